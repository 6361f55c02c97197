import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase, tidy } from "./server/database.ts";
import { localApi } from "./server/gateway.ts";
import { listener } from "./server/http.ts";
import { lanAddresses } from "./server/lan.ts";
import { site } from "./server/site.ts";
import { type LocalSettings, localSettings, pageFolder } from "./settings.ts";
import { Failure, onStop } from "./shell.ts";

export interface ServeOptions extends Partial<LocalSettings> {
  port: number;
  host: string;
  data: string;
}

const TIDY_EVERY_MS = 60 * 60 * 1000;

const REASONS: Record<string, string> = {
  EADDRINUSE: "it is in use",
  EACCES: "this user may not",
  EADDRNOTAVAIL: "that is not an address of this computer",
  ENOTFOUND: "there is no such host",
};

/** The whole game in one process: the built page, the real handlers and an embedded database. */
export async function serve(options: ServeOptions): Promise<void> {
  // Every request is written before it is answered, so there is nothing to wait for.
  onStop(() => process.exit(0));
  const { allowedOrigins, ...settings } = localSettings(options);
  const database = await openDatabase(join(options.data, "server"));
  const server = await listen(options);
  const bound = server.address() as AddressInfo;
  const isWildcard = ["0.0.0.0", "::"].includes(bound.address);
  const [lan = "127.0.0.1", ...others] = isWildcard ? lanAddresses(networkInterfaces()) : [];
  // The page puts this in its links and QR codes, in place of the address that it was opened at.
  const origin = isWildcard ? `http://${lan}:${bound.port}` : undefined;
  const page = site(pageFolder(), { ...settings, origin });
  server.on("request", listener(localApi(database, allowedOrigins), page));

  console.log(`NumBaseBall is at ${origin ?? originOf(bound)}`);
  if (others.length > 0) {
    console.log(`If other devices cannot reach it, try --host ${others.join(" or ")}.`);
  }
  console.log(`Games are kept in ${options.data}. Press Ctrl-C to stop.`);

  // A failed disk cuts the wait short, and then `tidy` throws its Failure.
  for (;;) {
    await tidy(database);
    await sleep(TIDY_EVERY_MS, undefined, { signal: database.health }).catch(() => undefined);
  }
}

async function listen({ port, host }: ServeOptions): Promise<Server> {
  const server = createServer();
  await once(server.listen(port, host), "listening").catch(({ code }) => {
    const reason = REASONS[code] ?? code;
    throw new Failure(
      `Cannot listen on ${host} port ${port}: ${reason}. Try another --port or --host.`,
    );
  });
  return server;
}

function originOf({ address, family, port }: AddressInfo): string {
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
