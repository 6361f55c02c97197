import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { allProblems } from "../../game/messages/en/all-problems.ts";
import { problems } from "../../game/messages/en/problems.ts";
import { test } from "../support/browser.ts";
import { bytesToFirstClue, WAYS_IN, wholeApp } from "../support/weight.ts";

const ENGLISH_GAMES = ["baseball", "from Home", "higher-lower"];

test("each way in reaches its first clue within its gzipped size", async ({ visit, world }) => {
  for (const [name, way] of Object.entries(WAYS_IN)) {
    const bytes = await bytesToFirstClue(world, visit, way);
    expect.soft(bytes, name).toBeGreaterThan(10_000);
    expect.soft(bytes, name).toBeLessThanOrEqual(ENGLISH_GAMES.includes(name) ? 25_000 : 35_000);
  }
});

test("the whole app is within its gzipped size", () => {
  expect(wholeApp("en").bytes).toBeGreaterThan(50_000);
  expect(wholeApp("en").bytes).toBeLessThanOrEqual(90_000);
});

test("the wordings that the page leaves out are of refusals that only the server makes", () => {
  const code = readdirSync("dist/web/assets")
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(`dist/web/assets/${name}`, "utf8"))
    .join();
  const madeByPage = Object.keys(allProblems).filter((name) =>
    new RegExp(`new [\\w$]+\\(.${name}.,`).test(code),
  );
  expect(madeByPage).toContain("repeated-digit");
  expect(madeByPage.filter((name) => !(name in problems))).toEqual([]);
});
