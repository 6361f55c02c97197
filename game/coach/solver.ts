import type { Code, Turn } from "../rules/rules.ts";

/** The terms under which the next guess is made. */
export interface Terms {
  hard: boolean;
  /** How many tries are gone. */
  used: number;
  triesLeft: number;
  /** How much work may be spent, where a hint gets 1. */
  effort: number;
}

/** What a guess leads to with the best play after it, summed over all the candidates. */
export interface Outlook {
  guess: Code;
  /** How many candidates are found in time. */
  wins: number;
  /** How many tries those wins leave unused. It decides between equal `wins`. */
  spare: number;
  /** What those wins score, in a game that keeps points. */
  points?: number;
  exact: boolean;
  /** How much work it took, on the scale of `Terms.effort`. Absent if there was no search. */
  effort?: number;
}

/** The secrets that the clues leave (the candidates), and how to play against them. */
export interface Solver {
  readonly count: number;
  /** The candidates are numbered from 0, in ascending order. */
  candidateAt(index: number): Code;
  /** The solver for what is left after one more clue. */
  after(turn: Turn): Solver;
  /** For each clue that a miss with this guess can get, how many candidates give it. */
  partSizes(guess: Code): number[];
  best(terms: Terms): Outlook;
  /** A guess's outlook, in figures that can be compared with those of `best`. */
  rate(terms: Terms, guess: Code, best: Outlook): Outlook;
  /** The outlook of every legal guess. */
  rateAll(terms: Terms): Outlook[];
}

export function bestFirst(a: Outlook, b: Outlook): number {
  return b.wins - a.wins || b.spare - a.spare;
}
