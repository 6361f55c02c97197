import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, readGame, suggest } from "../../game/coach/index.ts";
import { Explainer } from "../../game/messages/advice.ts";
import { coachWords } from "../../game/messages/en/coach.ts";
import { en } from "../../game/messages/en/game.ts";
import koreanCoach from "../../game/messages/ko/coach.ts";
import ko from "../../game/messages/ko/game.ts";
import { candidates, fits } from "../../game/rules/clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";

const english = new Explainer(coachWords, en.clue);
const korean = new Explainer(koreanCoach, ko.clue);

function game(mode, text, tries = rulesOf(mode).tries) {
  return { mode, tries, guesses: readGame(mode, text).turns };
}

test.each([
  [
    game("baseball", "123 1B 456 1B 789 1B 124 1B"),
    "124 could not be the secret: the clue for 123 would be “2 strikes”, not “1 ball”.",
  ],
  [game("baseball", "865 out 856 out"), "All 120 numbers left would give 856 the same clue"],
  [
    game("higher-lower", "3 low"),
    /could leave 27 of them.*Points lost.*Best guess: 15.*at most 15/,
  ],
  [game("higher-lower", "15 low"), "cuts the 30 numbers in half"],
  [game("baseball", "123 2S 456 out 178 1S 129 1S1B 193 3S"), "It is the only number"],
])("the last verdict of game %# has its reason", (position, reason) => {
  expect(english.verdict(explain(position).guesses.at(-1)).join(" ")).toMatch(reason);
});

test("a best guess that cannot win says why it is worth a try", () => {
  const advice = suggest(game("baseball", "123 2S 124 2S"));
  expect(advice.few).toEqual(["125", "126", "127", "128", "129"]);
  expect(english.reason(advice.reason)).toMatch(/cannot win, but it is worth a try: .*5 numbers/);
});

test.each(["baseball", "higher-lower", "3x0-4r", "4x1-4", "1-1000"])(
  "every reason in %s is true",
  (mode) => {
    const rules = rulesOf(mode);
    const code = fc.nat(rules.size - 1).map((index) => rules.secretAt(index));
    const guesses = fc.uniqueArray(code, { minLength: 1, maxLength: 4 });
    const isTrue = fc.property(code, guesses, (secret, played) => {
      const turns = played.map((guess) => ({ guess, ...rules.judge(secret, guess) }));
      explain({ mode, tries: 4, guesses: turns }).guesses.forEach((step, index) => {
        const left = candidates(rules, turns.slice(0, index));
        const cluesFor = (guess) =>
          left.filter((other) => other !== guess).map((other) => rules.judge(other, guess));
        expect(step.faults.length > 0).toBe(step.verdict !== "best");
        expect(step.few).toEqual(left.length <= 20 ? left : []);
        for (const reason of [...step.faults, step.merit]) {
          const guess = reason.guess ?? reason.split?.guess;
          if (reason.clue) expect(fits(rules, guess, reason.clue)).toBe(false);
          else if (guess && reason.kind !== "no-news") expect(left).toContain(guess);
          if (reason.count) expect(reason.count).toBe(left.length);
          for (const split of [reason.split, reason.played, reason.best].filter((s) => s?.groups)) {
            const clues = cluesFor(split.guess).map(rules.writeClue);
            const sizes = [...new Set(clues)].map(
              (one) => clues.filter((clue) => clue === one).length,
            );
            expect(split).toMatchObject({ groups: sizes.length, largest: Math.max(...sizes) });
          }
          expect(english.reason(reason) + korean.reason(reason)).not.toMatch(
            /undefined|NaN|object/,
          );
        }
      });
    });
    fc.assert(isTrue, { seed: 12, numRuns: 30 });
  },
);
