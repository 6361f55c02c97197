import { describe, expect, test, vi } from "vitest";
import { Game, MODES, Refusal, RULES, rulesOf, SecretDrawer } from "../../game/index.ts";
import { parseName } from "../../game/names.ts";
import { nameKey } from "../../game/together/room.ts";

const drawer = new SecretDrawer();

/** Counts through the numerals, which shares nothing with the way that the rules list them. */
function numerals(length, pattern, repeats = false) {
  return Array.from({ length: 10 ** length }, (_, value) => String(value).padStart(length, "0"))
    .filter((numeral) => pattern.test(numeral))
    .filter((numeral) => repeats || new Set(numeral).size === length);
}

/** A digit is in common as often as the one with fewer has it. Those not in place are balls. */
function byTheBook(secret, guess) {
  const times = (code, digit) => code.split(digit).length - 1;
  const shared = (digit) => Math.min(times(secret, digit), times(guess, digit));
  const common = [...new Set(guess)].reduce((sum, digit) => sum + shared(digit), 0);
  const strikes = [...guess].filter((digit, place) => secret[place] === digit).length;
  return `${strikes}S${common - strikes}B`;
}

describe.each([
  { mode: "baseball", all: numerals(3, /^[1-9]+$/), count: 504, stride: 1 },
  { mode: "bulls-and-cows", all: numerals(4, /./), count: 5040, stride: 101 },
  { mode: "4x1-6r", all: numerals(4, /^[1-6]+$/, true), count: 1296, stride: 37 },
  { mode: "5x0-4", all: numerals(5, /^[0-4]+$/), count: 120, stride: 1 },
  { mode: "2x0-9r", all: numerals(2, /./, true), count: 100, stride: 1 },
])("$mode", ({ mode, all, count, stride }) => {
  test(`has ${count} secrets`, () => {
    expect(all).toHaveLength(count);
    expect(rulesOf(mode).secrets()).toEqual(all);
  });

  test(`judges every guess by the book, against ${Math.ceil(count / stride)} secrets`, () => {
    const secrets = all.filter((_, index) => index % stride === 0);
    const rules = rulesOf(mode);
    const misjudged = secrets.flatMap((secret) =>
      all.filter((guess) => {
        const { strikes, balls } = rules.judge(secret, guess);
        return `${strikes}S${balls}B` !== byTheBook(secret, guess);
      }),
    );
    expect(misjudged).toEqual([]);
  });
});

test("with repeats, each digit of the secret answers once, strikes first", () => {
  expect(rulesOf("4x0-9r").judge("1123", "0111")).toEqual({ strikes: 1, balls: 1 });
});

test.each([
  ["3x1-9", "baseball", 5],
  ["4x0-9", "bulls-and-cows", 10],
  ["1-30", "higher-lower", 10],
  [" Baseball ", "baseball", 5],
  ["4 × 1–6 R", "4x1-6r", 10],
  ["３ｘ１～９ｒ", "3x1-9r", 10],
  ["1-1023", "1-1023", 10],
  ["1-1024", "1-1024", 11],
  ["1-1,000,000", "1-1000000", 20],
])("%j is the mode %s, with %i tries", (written, mode, tries) => {
  expect(Game.start({ mode: written }, drawer).state).toMatchObject({ mode, tries });
});

test.each([
  ...["chess", "", "constructor", "4x", "-5", undefined].map((mode) => [mode, "bad-field"]),
  ...["1x1-9", "6x0-9", "99999999999x0-9"].map((mode) => [mode, "bad-length"]),
  ...["3x2-9", "3x1-3", "3x1-10"].map((mode) => [mode, "bad-digits"]),
  ["5x1-4", "too-few-digits"],
  ...["1-1", "1-1000001", "0-100", "2-50"].map((mode) => [mode, "bad-range"]),
])("the mode %j is refused as %s", (mode, code) => {
  const start = () => Game.start({ mode }, drawer);
  expect(start).toThrow(Refusal);
  expect(start).toThrow(expect.objectContaining({ code }));
});

test.each([
  ["baseball", "۱۲۳", "123"],
  ["baseball", "१ २ ३", "123"],
  ["baseball", "𝟙𝟚𝟛", "123"],
  ["baseball", "1.2.4", "124"],
  ["1-1000000", "๕๐", 50],
  ["1-1000000", "500,000", 500_000],
])("in %s, %j is %j", (mode, typed, guess) => {
  expect(rulesOf(mode).parse(typed)).toBe(guess);
});

test.each([
  ["baseball", "-1.24", "not-digits"],
  ["baseball", "12³", "not-digits"],
  ["baseball", "1½", "not-digits"],
  ["higher-lower", "2²", "not-a-number"],
  ["1-1000000", "1.000", "not-whole"],
  ["1-1000000", "1,00", "not-whole"],
  ["baseball", `1${" ".repeat(600)}23`, "too-long"],
])("in %s, %j is refused as %s", (mode, typed, code) => {
  expect(() => rulesOf(mode).parse(typed)).toThrow(expect.objectContaining({ code }));
});

test("the largest games are drawn and judged without a list of their secrets", () => {
  const listed = vi.spyOn(Object.getPrototypeOf(rulesOf("1-2").constructor).prototype, "secrets");
  expect(Game.start({ mode: "5x0-9r" }, drawer).guess("00000").turns).toHaveLength(1);
  expect(Game.start({ mode: "1-1000000" }, drawer).guess(1).turns).toHaveLength(1);
  expect(listed).not.toHaveBeenCalled();
  listed.mockRestore();
});

test("a name with nothing to see is no name, and names that look alike are one", () => {
  expect(["\u200b", "\u3164", "\u2800 \ufe0f"].map(parseName)).toEqual(["", "", ""]);
  expect(new Set(["Min Jun", "minjun", "ＭＩＮ\u200bJUN"].map(nameKey)).size).toBe(1);
});

describe("higher-lower", () => {
  const missed = (count) =>
    Array(count)
      .fill(30)
      .reduce(
        (game, guess) => game.guess(guess),
        Game.start({ mode: "higher-lower", secret: 7 }, drawer),
      );

  test.each([81, 64, 49, 36, 25, 16, 9, 4, 1, 0].map((points, index) => [index + 1, points]))(
    "a win on try %i scores %i",
    (tryNumber, points) => {
      expect(missed(tryNumber - 1).guess(7)).toMatchObject({ status: "won", points });
    },
  );

  test("a loss scores 0, and an open game has no score", () => {
    expect(missed(10)).toMatchObject({ status: "lost", points: 0 });
    expect(missed(9)).toMatchObject({ status: "playing", points: undefined });
  });
});

test("a guess leaves the game that it was made in as it was", () => {
  const game = Game.start({ mode: "baseball", secret: "913" }, drawer);
  expect(game.guess("935").turns).toEqual([{ guess: "935", strikes: 1, balls: 1 }]);
  expect(game.turns).toEqual([]);
});

describe("the drawer", () => {
  function drawFrom(mode, values) {
    const generator = vi.spyOn(crypto, "getRandomValues");
    for (const value of values) generator.mockReturnValueOnce(Uint32Array.of(value));
    const secret = drawer.draw(RULES[mode]);
    generator.mockRestore();
    return secret;
  }

  test.each(MODES)("maps a run of random values onto each %s secret once", (mode) => {
    const secrets = RULES[mode].secrets();
    expect(secrets.map((_, value) => drawFrom(mode, [value]))).toEqual(secrets);
  });

  test("draws again on a value that would favour the first secrets", () => {
    const lastFair = 2 ** 32 - 17;
    expect(drawFrom("higher-lower", [lastFair, 4])).toBe(30);
    expect(drawFrom("higher-lower", [lastFair + 1, 4])).toBe(5);
  });
});
