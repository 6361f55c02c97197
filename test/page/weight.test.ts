import { expect } from "vitest";
import { test } from "../support/browser.ts";
import { bytesToFirstClue, WAYS_IN, wholeApp } from "../support/weight.ts";

const ENGLISH_GAMES = ["baseball", "from Home", "higher-lower"];

test("each way in reaches its first clue within its gzipped size", async ({ visit, world }) => {
  for (const way of Object.keys(WAYS_IN)) {
    const bytes = await bytesToFirstClue(world, visit, way);
    expect.soft(bytes, way).toBeGreaterThan(10_000);
    expect.soft(bytes, way).toBeLessThanOrEqual(ENGLISH_GAMES.includes(way) ? 25_000 : 35_000);
  }
});

test("the whole app is within its gzipped size", () => {
  expect(wholeApp("en").bytes).toBeGreaterThan(50_000);
  expect(wholeApp("en").bytes).toBeLessThanOrEqual(90_000);
});
