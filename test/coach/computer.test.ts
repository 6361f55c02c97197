import { expect, test } from "vitest";
import { candidates, contradiction } from "../../game/rules/clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { computerGuess } from "../../game/together/computer.ts";
import { LEVELS } from "../../game/together/levels.ts";
import { played, position } from "./positions.ts";

const DUELS = 500;

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const anyOf = (items, random) => items[Math.floor(random() * items.length)];
const computer = (level) => (game, random) => computerGuess(game, level, random);

function remembersTwo({ mode, guesses }, random) {
  return anyOf(candidates(rulesOf(mode), guesses.slice(-2)), random);
}

/** Plays against a random secret, and gives the game with the inning of its win, if any. */
function play(player, opening, random) {
  const rules = rulesOf(opening.mode);
  const secret = rules.secretAt(Math.floor(random() * rules.size));
  let game = opening;
  while (game.guesses.length < game.tries) {
    game = played(game, player(game, random), secret);
    if (game.guesses.at(-1).guess === secret) return { ...game, inning: game.guesses.length };
  }
  return { ...game, inning: Infinity };
}

/** The sides of a duel do not affect each other, so each game of one meets each of the other. */
function duel(first, second) {
  const random = seeded(913);
  const opening = position("baseball", "", { tries: 9 });
  const [own, rival] = [first, second].map((player) =>
    Array.from({ length: DUELS }, () => play(player, opening, random).inning),
  );
  const share = (test) => own.flatMap((a) => rival.filter((b) => test(a, b))).length / DUELS ** 2;
  return { won: share((a, b) => a < b), lost: share((a, b) => a > b) };
}

test.each([
  ["regular", "rookie"],
  ["champion", "regular"],
])("in nine innings, %s beats %s in at least 60% of decided duels", (stronger, weaker) => {
  const { won, lost } = duel(computer(stronger), computer(weaker));
  expect(won / (won + lost)).toBeGreaterThanOrEqual(0.6);
});

test("a player who remembers two clues beats the rookie more often than not", () => {
  expect(duel(remembersTwo, computer("rookie")).won).toBeGreaterThan(0.5);
});

test.each([
  ["rookie", 1],
  ["regular", 3],
])("in baseball, the %s heeds the latest %i of its clues, and no more", (level, memory) => {
  const random = seeded(7);
  const games = Array.from({ length: 40 }, () =>
    play(computer(level), position("baseball", "", { tries: 9 }), random),
  );
  const heeds = (count) =>
    games.every(({ guesses }) =>
      guesses.every(
        ({ guess }, at) =>
          !contradiction(rulesOf("baseball"), guess, guesses.slice(0, at).slice(-count)),
      ),
    );
  expect([heeds(memory), heeds(memory + 1)]).toEqual([true, false]);
});

test.each(["1-2", "1-100", "1-1000000", "2x1-4", "4x1-6r", "5x0-9r"])(
  "in %s, every level makes legal guesses and repeats none",
  (mode) => {
    for (const level of LEVELS) {
      const { guesses } = play(computer(level), position(mode, "", { tries: 20 }), seeded(5));
      const made = guesses.map(({ guess }) => guess);
      expect([...new Set(made.map((guess) => rulesOf(mode).parse(guess)))]).toEqual(made);
    }
  },
);

test.each(LEVELS)("the %s notices a clue that contradicts an old one", (level) => {
  const told = position("baseball", "123:0 456:1B 456:1B 456:1B 124:2S", { tries: 9 });
  expect(() => computerGuess(told, level)).toThrow(
    expect.objectContaining({ code: "impossible-clue" }),
  );
});

test("the champion varies its opening only among the best", () => {
  const random = seeded(3);
  const openings = (mode) =>
    new Set(Array.from({ length: 40 }, () => computerGuess(position(mode), "champion", random)));
  expect(openings("baseball").size).toBeGreaterThan(30);
  expect([...openings("1-15")]).toEqual([8]);
});
