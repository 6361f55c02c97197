import type { Page } from "playwright-core";
import { bytesToFirstClue, WAYS_IN, wholeApp } from "../../test/support/weight.ts";
import { createWorld } from "../../test/support/world.ts";
import { launchChromium } from "../support/chromium.ts";
import { report, type Table } from "../support/figures.ts";

const world = await createWorld();
const origin = await world.listen();
const browser = await launchChromium();

interface Visitor {
  locale: string;
  before(page: Page): void;
}

async function visit(path: string, { locale, before }: Visitor): Promise<Page> {
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  before(page);
  await page.goto(`${origin}/#/${path}`);
  return page;
}

const table: Table = {};
const heaviest = { ...WAYS_IN["a room code"], locale: "ko-KR" };
for (const [name, way] of Object.entries({ ...WAYS_IN, "a room code, in Korean": heaviest })) {
  table[name] = { kB: (await bytesToFirstClue(world, visit, way)) / 1000 };
}
for (const language of ["en", "ko"]) {
  const { bytes, files } = wholeApp(language);
  table[`the whole app, ${language}`] = { kB: bytes / 1000, files };
}
await browser.close();
await world.close();
report(
  "Gzipped, up to the first clue. Targets: an English game 25, other ways in 35, the whole app 90.",
  table,
);
