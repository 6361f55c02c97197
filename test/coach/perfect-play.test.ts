import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DigitTable } from "../../game/coach/digit-table.ts";
import { analyse, chances, review } from "../../game/coach/index.ts";
import { ListSolver } from "../../game/coach/list-solver.ts";
import { OPENINGS } from "../../game/coach/opening-table.ts";
import { AMPLE_TRIES } from "../../game/coach/openings.ts";
import { DigitRules } from "../../game/rules/digits.ts";
import { RULES } from "../../game/rules/modes.ts";
import { openingRow, openingTableSource } from "../../scripts/openings.ts";
import { anyPosition, anySecret, followHints, position, SEEDED, sum } from "./positions.ts";

describe("baseball", () => {
  test.each([
    [1, 1],
    [2, 9],
    [3, 52],
    [4, 203],
    [5, 470],
    [6, 504],
    [20, 504],
  ])("within %i tries, the hints promise and find %i secrets", (tries, wins) => {
    const opening = position("baseball", "", { tries });
    expect(analyse(opening)).toMatchObject({ wins, exact: true });
    expect(followHints(opening)).toHaveLength(wins);
  });

  test("in hard mode they find 403, with guesses that all fit", () => {
    const opening = position("baseball", "", { hard: true });
    expect(analyse(opening).wins).toBe(403);
    expect(followHints(opening)).toHaveLength(403);
  });

  test.each([
    ["258:0S0B 923:2S0B", 4, 4],
    ["951:0S1B 576:1S1B 725:0S1B", 4, 4],
    ["625:0S0B 481:0S2B", 27, 27],
    ["614:0S0B 697:0S2B", 12, 12],
    ["981:0S0B 237:0S2B 726:1S0B", 6, 6],
    ["561:0S1B 179:0S0B", 48, 40],
    ["985:0S1B 451:1S1B", 15, 15],
    ["583:0S1B 931:1S0B", 32, 29],
    ["723:1S0B 853:0S0B 932:0S1B", 12, 7],
    ["243:0S0B 479:1S0B", 24, 23],
    ["367:0S1B 839:2S0B 879:1S0B", 8, 5],
    ["468:0S0B 379:2S0B", 9, 9],
    ["576:0S1B 985:0S1B 972:0S1B", 20, 9],
    ["958:0S1B", 180, 151],
    ["513:0S1B", 180, 151],
    ["687:0S0B 513:0S2B", 27, 27],
    ["925:1S0B 352:0S2B", 10, 10],
    ["365:2S0B", 18, 18],
    ["867:0S1B 634:2S0B", 9, 9],
    ["148:0S1B 826:1S0B 195:1S0B", 6, 6],
    ["341:1S0B 329:1S0B", 20, 20],
    ["475:0S0B 892:0S2B", 27, 27],
    ["942:0S1B 369:0S1B", 56, 39],
    ["841:0S2B 584:1S0B", 15, 14],
  ])("%s leaves %i candidates and wins %i", (turns, count, wins) => {
    const analysis = analyse(position("baseball", turns));
    expect(analysis.candidates).toHaveLength(count);
    expect(analysis.wins).toBe(wins);
  });

  test("the opening table is what the search generates", () => {
    const table = new URL("../../game/coach/opening-table.ts", import.meta.url);
    expect(readFileSync(table, "utf8")).toBe(openingTableSource());
  });

  test.each(["0S1B", "1S0B", "0S0B"])("after %s, more tries change no second guess", (clue) => {
    const extra = 19 - AMPLE_TRIES;
    const stored = OPENINGS.baseball.scores[`${AMPLE_TRIES} ${clue}`].replace(
      /(\d+)\+(\d+)/g,
      (_, wins, spare) => `${wins}+${Number(spare) + wins * extra}`,
    );
    expect(openingRow(19, clue)).toBe(stored);
  });

  test("the opening table gives any second guess what the search gives it", () => {
    const unnamed = new DigitTable(new DigitRules(3, 1, 9, false));
    const agrees = fc.property(
      anyPosition("baseball", 1),
      anySecret("baseball"),
      (early, guess) => {
        const terms = { hard: false, used: 1, triesLeft: 4, effort: 10 };
        const solver = new ListSolver(unnamed).after(early.guesses[0]);
        const { wins } = solver.rate(terms, guess, solver.best(terms));
        expect(chances(early)).toContainEqual({ guess, wins });
      },
    );
    fc.assert(agrees, SEEDED);
  });

  test("with nine tries every hint is exact, and they take 2,337 guesses in all", () => {
    const opening = position("baseball", "", { tries: 9 });
    expect(sum(followHints(opening))).toBe(2337);
    const isExact = fc.property(anyPosition("baseball", 0, 8), fc.boolean(), (game, hard) => {
      expect(review({ ...game, tries: 9, hard }).exact).toBe(true);
    });
    fc.assert(isExact, SEEDED);
  });
});

test.each([
  [1, 81],
  [2, 209],
  [3, 405],
  [4, 693],
  [5, 1068],
  [10, 1068],
])("in higher-lower with %i tries, the hints score %i over all secrets", (tries, points) => {
  const opening = position("higher-lower", "", { tries });
  const wins = followHints(opening);
  expect(sum(wins.map((tryNumber) => RULES["higher-lower"].points(tryNumber)))).toBe(points);
  expect(analyse(opening)).toMatchObject({ wins: wins.length, exact: true });
});

// The optima are 5,625 and 26,274. The best published one-step strategies take 5,668 and 26,409.
test.each([
  ["4x1-6r", 1296, 5625, 6],
  ["bulls-and-cows", 5040, 26_308, 7],
])("in %s, the hints find all %i in %i guesses, none after %i", (mode, size, total, longest) => {
  const opening = position(mode);
  const wins = followHints(opening);
  expect(analyse(opening)).toMatchObject({ wins: size, exact: false });
  expect(wins).toHaveLength(size);
  expect(sum(wins)).toBeLessThanOrEqual(total);
  expect(Math.max(...wins)).toBeLessThanOrEqual(longest);
});
