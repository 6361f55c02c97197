import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, chances } from "../../game/coach/index.ts";
import { solverFor } from "../../game/coach/situation.ts";
import { candidates } from "../../game/rules/clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { Rules } from "../../game/rules/rules.ts";
import { anyPosition, DIGIT_MODES, followHints, partsLeft, SEEDED, sum } from "./positions.ts";

const WIN = 10_000;

/** Every line of play, with no bounds and no symmetry. A win counts WIN, plus the tries spared. */
function bruteForce(rules, { hard, tries, guesses }) {
  /** One object for each set of secrets, which keeps its splits and its score by tries left. */
  const sets = new Map();
  const setOf = (secrets) => {
    const key = String(secrets);
    if (!sets.has(key)) sets.set(key, { secrets, scores: [] });
    return sets.get(key);
  };
  const rateAll = (set, left) => {
    const { secrets } = set;
    set.splits ??= (hard ? secrets : rules.secrets()).map((guess) => ({
      guess,
      parts: partsLeft(rules, secrets, guess).map(setOf),
    }));
    return set.splits.map(({ guess, parts }) => {
      const hit = secrets.includes(guess) ? WIN + left - 1 : 0;
      return [guess, parts.reduce((score, part) => score + solve(part, left - 1), hit)];
    });
  };
  const solve = (set, left) => {
    if (left <= 1 || set.secrets.length === 1) return left && WIN + left - 1;
    set.scores[left] ??= Math.max(...rateAll(set, left).map(([, score]) => score));
    return set.scores[left];
  };
  return rateAll(setOf(candidates(rules, guesses)), tries - guesses.length);
}

function expectAgreement(position) {
  const scores = bruteForce(rulesOf(position.mode), position);
  expect(new Map(chances(position).map(({ guess, wins }) => [guess, wins]))).toEqual(
    new Map(scores.map(([guess, score]) => [guess, Math.floor(score / WIN)])),
  );
  const followed = sum(followHints(position).map((tryNumber) => WIN + position.tries - tryNumber));
  expect(followed).toBe(Math.max(...scores.map(([, score]) => score)));
  expect(analyse(position).exact).toBe(true);
}

test.each([
  { mode: "baseball", misses: 3, tries: 5, hard: false, numRuns: 30 },
  { mode: "baseball", misses: 2, tries: 5, hard: false, numRuns: 6 },
  { mode: "baseball", misses: 3, tries: 6, hard: false, numRuns: 10 },
  { mode: "baseball", misses: 2, tries: 6, hard: true, numRuns: 10 },
  { mode: "higher-lower", misses: 1, tries: 4, hard: false, numRuns: 20 },
  { mode: "higher-lower", misses: 1, tries: 5, hard: true, numRuns: 20 },
  { mode: "bulls-and-cows", misses: 2, tries: 4, hard: false, numRuns: 3 },
  { mode: "bulls-and-cows", misses: 1, tries: 3, hard: true, numRuns: 3 },
])(
  "the coach agrees with brute force: $mode, $misses of $tries tries used, hard $hard",
  ({ mode, misses, tries, hard, numRuns }) => {
    const agrees = fc.property(anyPosition(mode, misses), (random) =>
      expectAgreement({ ...random, tries, hard }),
    );
    fc.assert(agrees, { ...SEEDED, numRuns });
  },
);

test("and on small rule sets drawn at random, with any number of tries", () => {
  const anyMode = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...DIGIT_MODES.filter((m) => rulesOf(m).size <= 256)) },
    { weight: 1, arbitrary: fc.integer({ min: 2, max: 24 }).map((highest) => `1-${highest}`) },
  );
  const anyGame = fc
    .noBias(anyMode)
    .chain((mode) => anyPosition(mode, 0, 2))
    .filter(({ mode, guesses }) => candidates(rulesOf(mode), guesses).length <= 30);
  const anyTriesLeft = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 18 }));
  const agrees = fc.property(anyGame, anyTriesLeft, fc.boolean(), (game, left, hard) =>
    expectAgreement({ ...game, tries: game.guesses.length + left, hard }),
  );
  fc.assert(agrees, { ...SEEDED, numRuns: 40 });
});

/** A family that the coach has never heard of. Its judge treats secret and guess differently. */
class Remainders extends Rules {
  family = "remainders";
  mode = "remainders";
  size = 20;
  secretAt = (index) => index + 1;
  judge = (secret, guess) => ({ rest: secret === guess ? "hit" : Math.min(2, secret % guess) });
}

test.each([2, 3, 4, 8])("a new family gets exact play with %i tries from its rules", (tries) => {
  const rules = new Remainders();
  for (const hard of [false, true]) {
    for (const guesses of [[], [{ guess: 7, rest: 2 }]]) {
      const solver = guesses.reduce((before, turn) => before.after(turn), solverFor(rules));
      const terms = { hard, used: guesses.length, triesLeft: tries - guesses.length, effort: 1 };
      const scores = new Map(bruteForce(rules, { hard, tries, guesses }));
      const scoreOf = ({ guess, wins, spare }) => [guess, wins * WIN + spare];
      expect(new Map(solver.rateAll(terms).map(scoreOf))).toEqual(scores);
      expect(scores.get(solver.best(terms).guess)).toBe(Math.max(...scores.values()));
    }
  }
});
