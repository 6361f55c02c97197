import type { DigitClue } from "../../rules/digits.ts";
import type { RangeClue } from "../../rules/range.ts";
import type { Clue, Code, Turn } from "../../rules/rules.ts";

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/**
 * Sets a number's thousands apart. A row of digits is text, and so stays as it is. A small number
 * skips the locale data, which is slow to load.
 */
export function figure(value: Code): string {
  return Number(value) < 1000 ? String(value) : value.toLocaleString("en");
}

const RESULTS = { "too-high": "Too high", "too-low": "Too low", correct: "Correct" };

/** A clue of any family, told by the parts that it has. */
export function clue(given: Clue): string {
  const { strikes, balls, result }: Partial<DigitClue & RangeClue> = given;
  const parts = [
    strikes && count(strikes, "strike"),
    balls && count(balls, "ball"),
    result && RESULTS[result],
  ];
  return parts.filter(Boolean).join(" and ") || "No strike and no ball";
}

/** The refusals that the page can make by itself. all-problems.ts has the rest. */
export const problems = {
  blank: "Enter a number first.",
  "not-digits": "Use digits only.",
  "wrong-length": (p: { expected: number; actual: number }): string =>
    `Enter ${p.expected} digits, not ${p.actual}.`,
  "digit-not-allowed": (p: { digit: string; lowest: number; highest: number }): string =>
    `${p.digit} is not used: the digits are ${p.lowest} to ${p.highest}.`,
  "repeated-digit": (p: { digit: string }): string =>
    `The digits must all differ: ${p.digit} is repeated.`,
  "not-a-number": "Enter one number, in digits.",
  "not-whole": "Enter a whole number.",
  "out-of-range": (p: { max: number }): string => `The number must be from 1 to ${figure(p.max)}.`,
  "bad-tries": (p: { max: number }): string =>
    `The number of tries must be a whole number from 1 to ${p.max}.`,
  "bad-length": "A secret has 2 to 5 digits.",
  "bad-digits": "The digits must start at 0 or 1, and end at 4 to 9.",
  "too-few-digits": (p: { length: number; lowest: number; highest: number }): string =>
    `${p.lowest} to ${p.highest} has too few digits for ${p.length} different ones.`,
  "bad-range": (p: { max: number }): string =>
    `A range starts at 1, and ends at 2 to ${figure(p.max)}.`,
  "too-long": (p: { max: number }): string => `That is over ${p.max} characters.`,
  "long-name": (p: { max: number }): string => `A name can have up to ${p.max} characters.`,
  "contradicts-clue": (p: { guess: Code; clue: Turn }): string =>
    `${p.guess} does not fit the clue for ${p.clue.guess}: ${clue(p.clue).toLowerCase()}.`,
  "already-guessed": (p: { guess: Code }): string => `You have already tried ${p.guess}.`,
  "no-guess-heard": "No guess was heard in that.",
  "ambiguous-guess": (p: { guesses: Code[] }): string => `That could be ${p.guesses.join(" or ")}.`,
  "bad-clue": (p: { example: string }): string => `Write the clue like ${p.example}.`,
  "impossible-clue": (p: { clue: Turn }): string =>
    `Impossible: no secret gives “${clue(p.clue)}” for ${p.clue.guess} and fits the clues before it.`,
  "game-over": "This game is over.",
  "out-of-turn": (p: { next: number }): string => `The game has moved on to try ${p.next}.`,
  "code-length": (p: { expected: number }): string => `A code has ${p.expected} characters.`,
  "code-character": (p: { character: string }): string => `No code has “${p.character}” in it.`,
  "not-your-turn": "It is not your turn.",
  "too-early": "It is too early for that.",
  "bad-field": (p: { field: string; expected: string }): string =>
    `“${p.field}” must be ${p.expected}.`,
  "bad-transfer":
    "No player came with this link. Open it again, or make a new one on the other device.",
  busy: "The server is busy. Please try again.",
  unreachable: "The server cannot be reached. Please try again.",
  internal: "Something went wrong. Please try again.",
};
