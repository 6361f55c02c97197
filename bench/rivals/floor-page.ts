import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { LOOPBACK } from "../support/certificate.ts";

/**
 * Serves the least that a page of this weight can do: its script only writes a heading, and the
 * rest of its bytes are a comment. Gives the server's address.
 */
export async function startFloorPage(): Promise<string> {
  const [main] = readFileSync("dist/web/index.html", "utf8").match(/\/assets\/[\w-]+\.js/) ?? [];
  const padding = randomBytes(readFileSync(`dist/web${main}.gz`).length).toString("base64");
  const script = gzipSync(`document.body.innerHTML = "<h1>Play ball!</h1>"; // ${padding}`);
  const html = `<!doctype html><html lang="en"><title>Floor</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script type="module" src="/main.js"></script>`;

  const server = createServer(({ url }, response) => {
    if (url === "/main.js") {
      response.writeHead(200, { "content-type": "text/javascript", "content-encoding": "gzip" });
      response.end(script);
    } else {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
    }
  });
  await once(server.listen(0, LOOPBACK).unref(), "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
