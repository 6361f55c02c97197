import { join } from "node:path";
import { Client, type ClientOptions } from "../../client/client.ts";
import { readSettings } from "../../functions/site.ts";
import type { Settings } from "../../game/api/settings.ts";
import { isRefusal } from "../../game/refusal.ts";
import { request } from "../request.ts";
import { defaultSettings, localSettings } from "../settings.ts";
import { KeyFile } from "./key-file.ts";

/** Where the games are played. */
export interface Host {
  connection: ClientOptions;
  keyFile: KeyFile;
  settings: Settings;
}

/** The terminal has a database of its own, so it never waits for a server to let go of one. */
export async function ownHost(data: string, flags: Partial<Settings>): Promise<Host> {
  const { embeddedFetch } = await import("./embedded.ts");
  return {
    // With no network in between, a request that failed would fail again.
    connection: { fetch: embeddedFetch(join(data, "terminal")), attempts: 1 },
    keyFile: new KeyFile(data, "terminal"),
    settings: localSettings(flags),
  };
}

export async function remoteHost(data: string, { origin }: URL): Promise<Host> {
  const page = await request(new URL(origin));
  const host = { connection: { url: origin }, keyFile: new KeyFile(data, origin) };
  try {
    return { ...host, settings: { ...defaultSettings(), ...readSettings(page.text) } };
  } catch {
    // The API's own address has no page.
    return { ...host, settings: defaultSettings() };
  }
}

/** A client with the latest key that the host accepts, or else one that will make a new player. */
export async function signIn({ connection, keyFile }: Host): Promise<Client> {
  // The seed is read before the keys. Another terminal saves its key and then deletes the seed, so
  // in this order one of the two is sure to be found.
  const seed = keyFile.sharedSeed();
  for (const key of keyFile.keys()) {
    const client = new Client({ ...connection, key });
    try {
      await client.getPlayer();
      keyFile.keep(key);
      return client;
    } catch (error) {
      if (!isRefusal(error, "unknown-key")) throw error;
    }
  }
  return new Client({ ...connection, seed, onKey: (key) => keyFile.keep(key) });
}
