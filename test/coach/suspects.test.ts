import fc from "fast-check";
import { expect, test } from "vitest";
import { findSlip, readGame } from "../../game/coach/index.ts";
import { candidates } from "../../game/rules/clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";

const slipIn = (mode, text) => findSlip({ mode, guesses: readGame(mode, text).turns });

test("an early slip is named, though the clues only clash later", () => {
  expect(slipIn("baseball", "123:1S 145:1B 467:1S1B")).toBeUndefined();
  expect(slipIn("baseball", "123:1S 145:1B 467:1S1B 426:1S1B").suspects).toContainEqual({
    index: 0,
    turn: { guess: "123", strikes: 1, balls: 0 },
    corrections: expect.arrayContaining([{ strikes: 0, balls: 1 }]),
  });
});

test.each([
  ["1-1000000", "500000:low 750000:high 499999:high 600000:low", [2]],
  ["1-1000000", "1000000:low", [0]],
  ["5x0-9r", "00000:0 11111:0 01234:5S", [2]],
  ["baseball", "123:3S 456:3S 789:3S", []],
])("in %s, the suspects of %s are rows %j", (mode, text, rows) => {
  expect(slipIn(mode, text).suspects.map(({ index }) => index)).toEqual(rows);
});

test.each(["baseball", "3x0-4r", "2x1-4", "1-2", "1-40"])("%s agrees with brute force", (mode) => {
  const rules = rulesOf(mode);
  const code = fc.nat(rules.size - 1).map((index) => rules.secretAt(index));
  const turn = fc.tuple(code, code).map(([guess, by]) => ({ guess, ...rules.judge(by, guess) }));
  const leftBy = (turns) => candidates(rules, turns);
  const agrees = fc.property(fc.array(turn, { maxLength: 5 }), (guesses) => {
    const slip = findSlip({ mode, guesses });
    expect(!slip).toBe(leftBy(guesses).length > 0);
    if (!slip) return;
    guesses.forEach(({ guess }, index) => {
      const due = leftBy(guesses.toSpliced(index, 1)).map((secret) => rules.judge(secret, guess));
      const named = slip.suspects.find((suspect) => suspect.index === index)?.corrections ?? [];
      expect(new Set(named.map(rules.writeClue))).toEqual(new Set(due.map(rules.writeClue)));
    });
    if (slip.suspects.length > 0) return;
    expect(leftBy(slip.clash)).toEqual([]);
    for (const index of slip.clash.keys())
      expect(leftBy(slip.clash.toSpliced(index, 1))).not.toEqual([]);
  });
  fc.assert(agrees, { seed: 11, numRuns: 100 });
});
