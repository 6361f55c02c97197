import { contradiction } from "../rules/clues.ts";
import type { Clue, Code, Turn } from "../rules/rules.ts";
import { candidatesOf, type Situation } from "./situation.ts";
import type { Solver } from "./solver.ts";

/** What a guess's clue would do to the numbers that are left. */
export interface Split {
  guess: Code;
  /** How many different clues a miss can get. */
  groups: number;
  /** The most numbers that a clue can leave. */
  largest: number;
}

/** Why a guess is good or bad, as something that a player can check. `count` numbers are left. */
export type Reason =
  /** If `guess` were the secret, the earlier turn `clue` would have got `instead`. */
  | { kind: "contradicts"; guess: Code; clue: Turn; instead: Clue }
  | { kind: "no-news"; guess: Code; count: number }
  | { kind: "uneven"; played: Split; best: Split }
  | { kind: "fewer-groups"; played: Split; best: Split }
  | { kind: "harder"; guess: Code; best: Code }
  | { kind: "only"; guess: Code }
  | { kind: "last-try"; guess: Code; count: number }
  | { kind: "halves"; split: Split; count: number }
  | { kind: "splits"; split: Split; count: number }
  /**
   * The turn `clue` rules the guess out, but it splits the numbers well. If every number that is
   * still possible splits them worse, `otherwise` is how many the best of those might leave.
   */
  | { kind: "probe"; split: Split; count: number; clue: Turn; otherwise?: number };

/** A list longer than this teaches nothing. */
const FEW = 20;
/** With up to this many numbers left, it is quick to try each of them against all the others. */
const MOST_COMPARED = 200;

/** The numbers that are left, if they are few enough to show. */
export function fewOf(left: Solver): Code[] {
  return candidatesOf(left, FEW);
}

function splitOf(left: Solver, guess: Code): Split {
  const sizes = left.partSizes(guess);
  return { guess, groups: sizes.length, largest: Math.max(0, ...sizes) };
}

/** Why this is a best guess. */
export function reasonFor(situation: Situation, guess: Code): Reason {
  const { rules, solver: left, turns, triesLeft } = situation;
  const { count } = left;
  const split = splitOf(left, guess);
  const clue = contradiction(rules, guess, turns);
  if (clue) {
    const rivals = candidatesOf(left, MOST_COMPARED);
    const otherwise = Math.min(...rivals.map((rival) => splitOf(left, rival).largest));
    const isBetter = rivals.length > 0 && otherwise > split.largest;
    return { kind: "probe", split, count, clue, ...(isBetter && { otherwise }) };
  }
  if (count === 1) return { kind: "only", guess };
  if (triesLeft === 1) return { kind: "last-try", guess, count };
  const isHalved = split.groups <= 2 && split.largest === count >> 1 && count > 2;
  return { kind: isHalved ? "halves" : "splits", split, count };
}

/** Why a guess fell short of the best one, the plainest reason first. */
export function reasonsAgainst(situation: Situation, guess: Code, best: Code): Reason[] {
  const { solver: left, triesLeft } = situation;
  const ruledOut = contradictionOf(situation, guess);
  // With one number or one try left, only winning matters.
  if (ruledOut && (triesLeft === 1 || left.count === 1)) return [ruledOut];
  const weakness = weaknessOf(left.count, splitOf(left, guess), splitOf(left, best));
  const reasons = [ruledOut, weakness].filter((reason) => reason !== undefined);
  return reasons.length > 0 ? reasons : [{ kind: "harder", guess, best }];
}

function contradictionOf({ rules, turns }: Situation, guess: Code): Reason | undefined {
  const clue = contradiction(rules, guess, turns);
  return clue && { kind: "contradicts", guess, clue, instead: rules.judge(guess, clue.guess) };
}

function weaknessOf(count: number, played: Split, best: Split): Reason | undefined {
  if (played.largest === count) return { kind: "no-news", guess: played.guess, count };
  if (played.largest > best.largest) return { kind: "uneven", played, best };
  return played.groups < best.groups ? { kind: "fewer-groups", played, best } : undefined;
}
