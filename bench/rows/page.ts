import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import lighthouse, { type Result } from "lighthouse";
import { createWorld } from "../../test/support/world.ts";
import { startFloorPage } from "../rivals/floor-page.ts";
import { launchChromium } from "../support/chromium.ts";
import { startEdge } from "../support/edge.ts";
import { median, report, type Table } from "../support/figures.ts";

const RUNS = 7;
const CATEGORIES = ["performance", "accessibility", "best-practices"];

const world = await createWorld();
const origin = await world.listen();
const edge = await startEdge(origin);
const SCREENS = {
  home: `${edge}/`,
  baseball: `${edge}/#/baseball`,
  "higher-lower": `${edge}/#/higher-lower`,
  "floor: the same weight, doing nothing": `${await startEdge(await startFloorPage())}/`,
  "home, over the local server's HTTP/1.1": `${origin}/`,
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Lighthouse's defaults are a phone on slow 4G: 150 ms round trips, 1.6 Mbit/s, a 4 × slower CPU. */
async function audit(url: string): Promise<Result> {
  const port = await freePort();
  const browser = await launchChromium(
    `--remote-debugging-port=${port}`,
    "--ignore-certificate-errors",
  );
  const run = await lighthouse(url, { port, onlyCategories: CATEGORIES });
  await browser.close();
  if (!run || run.lhr.runtimeError) throw new Error(`Lighthouse could not load ${url}`);
  return run.lhr;
}

/** The screen is drawn, and answers a tap. */
function playableMs({ audits }: Result): number {
  const moments = ["largest-contentful-paint", "interactive"];
  return Math.max(...moments.map((name) => audits[name]?.numericValue ?? Number.NaN));
}

// The screens take turns, so a busy moment falls on all of them alike.
const results = Object.entries(SCREENS).map(([screen, url]) => ({
  screen,
  url,
  runs: [] as Result[],
}));
for (let round = 0; round < RUNS; round++) {
  for (const { url, runs } of results) runs.push(await audit(url));
}

const table: Table = {};
for (const { screen, runs } of results) {
  const score = (name: string): number =>
    Math.round(100 * median(runs.map(({ categories }) => categories[name]?.score ?? 0)));
  table[screen] = {
    ...Object.fromEntries(CATEGORIES.map((name) => [name, score(name)])),
    "playable ms": Math.round(median(runs.map(playableMs))),
  };
}
await world.close();
report("Lighthouse. Targets: 100 each, 1,000 ms.", table);
