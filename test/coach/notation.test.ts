import { expect, test } from "vitest";
import { parseClue, parseTurn, readGame } from "../../game/coach/notation.ts";
import { readClue } from "../../game/coach/written-clues.ts";
import { en } from "../../game/messages/en/game.ts";
import ko from "../../game/messages/ko/game.ts";
import { MODES, rulesOf } from "../../game/rules/modes.ts";

test.each([
  [1, 1, ["1S1B", "1s 1b", "1b1s", "1A1B", "1s-1b", "１Ｓ１Ｂ", "1볼 1스트라이크", "1스 1볼"]],
  [1, 2, ["1 bull 2 cows", "2 Balls, 1 Strike!", "1s and 2b"]],
  [1, 2, ["1B2C", "B1C2", "bcc", "1B2W", "black: 1 white: 2", "1 hit, 2 blow", "1EAT-2BITE"]],
  [1, 2, ["1 2", "12", "1,2", "(1, 2)", "1-2", "+1 -2", "S1 B2", "Strike : 1, Ball : 2", "۱S۲B"]],
  [1, 2, ["SBB", "Fermi Pico Pico", "2 Pico, 1 Fermi", "1H2B", "1 ヒット、2 ブロー"]],
  [1, 1, ["1S 1B 1O", "1S 1B 0O", "1 strike, 1 ball, 1 out.", "1스트라이크 1볼 1아웃"]],
  [0, 0, ["3O", "0S 0B 1O", "0S 0B OUT", "Bagels", "0 0", "X"]],
  [3, 0, ["홈런!", "Home run", "correct"]],
  [0, 1, ["1b", "0S1B", "no strikes, 1 ball"]],
  [2, 0, ["2s", "2A", "2 bulls"]],
  [0, 0, ["OUT", "0", "nothing", "낫싱", "아웃", " 0s0b "]],
])("%i strikes and %i balls can be written %j", (strikes, balls, texts) => {
  for (const text of texts) expect(parseClue("baseball", text), text).toEqual({ strikes, balls });
});

test.each([
  ["too-high", ["too-high", "Too High", "high", "too big", "DOWN", "다운", "go lower"]],
  ["too-low", ["too_low", "LOW", "Too small!", "up", "업"]],
  ["correct", ["Correct!"]],
])("%s can be written %j", (result, texts) => {
  for (const text of texts) expect(parseClue("higher-lower", text), text).toEqual({ result });
});

test.each([...MODES, "2x1-4", "5x1-4r"])("every clue that %s words can be read back", (mode) => {
  const rules = rulesOf(mode);
  const clues = rules.secrets().map((secret) => rules.judge(secret, rules.secretAt(1)));
  for (const [short, clue] of new Map(clues.map((clue) => [rules.writeClue(clue), clue]))) {
    for (const text of [short, en.clue(clue), ko.clue(clue)]) {
      expect(parseClue(mode, text), text).toEqual(clue);
    }
  }
});

test.each([
  [
    "baseball",
    ["", "1", "111", "-1 -1", "1S1B2O", "1s2s", "11s", "-1s", "1.5s", "s", "1s1bx", "high"],
  ],
  ["higher-lower", ["", "higher", "lower", "0", "1S1B"]],
])("%s refuses %j", (mode, texts) => {
  for (const text of texts) expect(() => parseClue(mode, text), text).toThrow("Write the clue");
});

test.each([
  ["baseball", "561:0S1B", { guess: "561", strikes: 0, balls: 1 }],
  ["baseball", "５ ６ １ ： out", { guess: "561", strikes: 0, balls: 0 }],
  ["bulls-and-cows", "0123=1A2B", { guess: "0123", strikes: 1, balls: 2 }],
  ["higher-lower", "15:high", { guess: 15, result: "too-high" }],
])("a turn of %s can be written %s", (mode, text, turn) => {
  expect(parseTurn(mode, text)).toEqual(turn);
});

test.each([
  ["561", "Write the clue like 561:1S1B."],
  ["561:", "Write the clue like 561:1S1B."],
  ["551:1S", "5 is repeated"],
  ["12 1S 1B", "Enter 3 digits, not 2"],
  ["-1.24:1S", "Use digits only"],
  ["12²:1S", "Use digits only"],
])("the turn %s is refused with its cause", (text, cause) => {
  expect(() => parseTurn("baseball", text)).toThrow(cause);
});

test.each([
  ["baseball", "123:1S1B 356:1S0B", "123 1 1 356 1 0"],
  ["baseball", "123:1S1B 356:1S0B", "[[123, 1, 1], [356, 1, 0]]"],
  ["baseball", "123:1S1B 356:1S0B", "[[123,1,1],[356,1,0]]"],
  ["baseball", "123:1S1B 356:1S0B", "123 1S 1B 1O\n356 1S 0B 2O\n"],
  ["baseball", "123:1S1B 356:0S0B", "123 -> 1볼 1스트라이크; 356 → 낫싱"],
  ["baseball", "123:1S1B 356:0S0B", "۱۲۳:۱s۱b,356:0,"],
  ["baseball", "123:0S0B 456:1S0B", "1 2 3 : out 4 5 6 : 1 strike"],
  ["baseball", "123:1S1B 356:0S1B", "123 (1S, 1B) 356 - 1B"],
  ["bulls-and-cows", "1234:1S2B 5678:1S0B 9012:1S1B", "1234 1B2C 5678 1B 9012 1S1B"],
  ["2x1-4", "12:0S1B 34:1S0B", "12 0 1 34 10"],
  ["higher-lower", "15:too-high 7:too-low 9:correct", "15 too high 7 UP 9=correct"],
  ["1-1000000", "500000:too-low 750000:too-high", "500,000 low, 750 000: too big"],
])("in %s, the game %s can be written %j", (mode, expected, text) => {
  const { turns, unread } = readGame(mode, text);
  const written = turns.map((turn) => `${turn.guess}:${rulesOf(mode).writeClue(turn)}`);
  expect([written.join(" "), unread]).toEqual([expected, undefined]);
});

test("a game is read up to the first text that is no turn, and overlong text not at all", () => {
  expect(readGame("baseball", "123 1s 335 1b 456 out")).toEqual({
    turns: [{ guess: "123", strikes: 1, balls: 0 }],
    unread: { text: "335 1b", refusal: expect.objectContaining({ code: "repeated-digit" }) },
  });
  expect(readGame("baseball", "123 1 1 ".repeat(100)).turns).toHaveLength(100);
  expect(() => readGame("baseball", " ".repeat(60_000))).toThrow("over 2000 characters");
});

test("a family with no notation of its own reads the short form of its clues", () => {
  const rules = Object.create(rulesOf("1-30"), { family: { value: "another" } });
  expect(readClue(rules, "too-high")).toEqual({ result: "too-high" });
  expect(readClue(rules, "down")).toBeUndefined();
});
