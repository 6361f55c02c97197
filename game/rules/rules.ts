import type { DigitClue, DigitRules } from "./digits.ts";
import type { RangeClue, RangeRules } from "./range.ts";

/** A preset such as `baseball`, or a rule set written out, such as `4x1-6r` or `1-100`. */
export type Mode = string;

/** A secret or a guess: text in the digit games, where a leading zero matters, else a number. */
export type Code = string | number;

export type Family = (DigitRules | RangeRules)["family"];
export type Clue = DigitClue | RangeClue;

/** A guess with the clue that it got. */
export type Turn = { guess: Code } & Clue;

export const MAX_TRIES = 20;

/**
 * One rule set. Each family of games extends this, and everything else (state, storage, API, page,
 * coach) is written against it.
 */
export abstract class Rules<C extends Code = Code, K extends Clue = Clue> {
  /** What a table of boards, words or solvers is looked up by. */
  abstract readonly family: Family;
  /**
   * The one name that replies, addresses and statistics use for this rule set. Unless it is a
   * preset's, it starts with a digit, which is how the page tells it from the name of a screen.
   */
  abstract readonly mode: Mode;
  /** How many secrets there are. */
  abstract readonly size: number;
  /** How many tries a game has, unless the player chooses. */
  readonly tries: number = 10;
  readonly maxTries: number = MAX_TRIES;
  /** The score of a win on the given try, in games that keep one. */
  readonly points?: (tryNumber: number) => number;
  private all?: C[];

  /** The secrets are numbered from 0, in ascending order. The legal guesses are the same. */
  abstract secretAt(index: number): C;
  /** Reads a guess or secret as people type it, or throws a Refusal that names the cause. */
  abstract parse(input: Code): C;
  abstract judge(secret: C, guess: C): K;
  /** The short form of a clue, such as `1S2B`. */
  abstract writeClue(clue: K): string;

  /** Every secret. There can be a million, so only the coach asks for them. */
  secrets(): readonly C[] {
    this.all ??= Array.from({ length: this.size }, (_, index) => this.secretAt(index));
    return this.all;
  }
}
