import fc from "fast-check";
import { expect, test } from "vitest";
import { fact, hint } from "../../game/coach/index.ts";
import { candidates } from "../../game/rules/clues.ts";
import { MODES, rulesOf } from "../../game/rules/modes.ts";
import { anyPosition, position, SEEDED } from "./positions.ts";

const HOLDS = {
  in: ({ digit }, secret) => secret.includes(digit),
  out: ({ digit }, secret) => !secret.includes(digit),
  at: ({ digit, place }, secret) => secret[place - 1] === digit,
  "not-at": ({ digit, place }, secret) => secret[place - 1] !== digit,
  between: ({ low, high }, secret) => low <= secret && secret <= high,
  count: ({ count }, _, all) => count === all.length,
};

test.each(MODES)("a fact in %s is true, and follows from its proof but from no less", (mode) => {
  const isTrue = fc.property(anyPosition(mode, 0, 5), (random) => {
    const { fact: known, proof } = hint(random);
    const follows = (turns) => {
      const secrets = candidates(rulesOf(mode), turns);
      return secrets.every((secret) => HOLDS[known.kind](known, secret, secrets));
    };
    expect(follows(random.guesses)).toBe(true);
    if (known.kind === "count") return;
    expect(follows(proof)).toBe(true);
    for (const spared of proof.keys()) expect(follows(proof.toSpliced(spared, 1))).toBe(false);
  });
  fc.assert(isTrue, { ...SEEDED, numRuns: 100 });
});

test.each([
  ["baseball", "", { kind: "count", count: 504 }],
  ["baseball", "123:0", { kind: "out", digit: "1" }],
  ["baseball", "123:0 127:1S", { kind: "at", digit: "7", place: 3 }],
  ["baseball", "123:0 127:1B", { kind: "in", digit: "7" }],
  ["baseball", "123:1B 456:2B", { kind: "out", digit: "7" }],
  ["baseball", "123:1S 145:1B", { kind: "out", digit: "1" }],
  ["higher-lower", "", { kind: "count", count: 30 }],
  ["higher-lower", "10:low 20:high", { kind: "between", low: 11, high: 19 }],
  ["bulls-and-cows", "1234:0 1230:1B", { kind: "in", digit: "0" }],
])("in %s, “%s” gives the most telling fact", (mode, turns, expected) => {
  expect(fact(position(mode, turns))).toEqual(expected);
});
