// The solver's answers, each with its reason.

import { isHit } from "../rules/clues.ts";
import type { Code } from "../rules/rules.ts";
import { adviceIn } from "./analyse.ts";
import { fewOf, type Reason, reasonFor, reasonsAgainst } from "./reasons.ts";
import { review } from "./review.ts";
import { advance, openingOf, type Situation, situationOf } from "./situation.ts";
import { findSlip, proof, type Slip } from "./suspects.ts";
import type { Advice, Position, Review, ReviewedGuess } from "./types.ts";

export interface Suggestion extends Advice {
  /** The numbers that are left, if they are few. */
  few: Code[];
  /** Why `best` is the best guess. */
  reason?: Reason;
}

/** The best guess, with its reason. */
export function suggest(position: Position): Suggestion {
  const situation = situationOf(position);
  const advice = adviceIn(situation);
  const reason = advice.best === undefined ? undefined : reasonFor(situation, advice.best);
  return { ...advice, few: fewOf(situation.solver), reason };
}

export interface ExplainedGuess extends ReviewedGuess {
  /** The numbers that were left before it, if they were few. */
  few: Code[];
  /** Why it fell short. None, if it was a best guess. */
  faults: Reason[];
  /** Why `best` was a best guess. */
  merit: Reason;
}

export interface ExplainedReview extends Review {
  guesses: ExplainedGuess[];
}

/**
 * A review with a reason for each verdict and each best guess.
 *
 * @example
 * const guesses = readGame("baseball", "123:1B 456:1B 789:1B 124:1B").turns;
 * explain({ mode: "baseball", tries: 5, guesses }).guesses[3]?.faults[0]?.kind; // "contradicts"
 */
export function explain(position: Position): ExplainedReview {
  const graded = review(position);
  let situation = openingOf(position);
  const guesses = graded.guesses.map((step) => {
    const { turn, verdict, best } = step;
    const before = situation;
    situation = advance(before, turn);
    const guess = before.rules.parse(turn.guess);
    const faults = verdict === "best" ? [] : reasonsAgainst(before, guess, best);
    return { ...step, few: fewOf(before.solver), faults, merit: reasonFor(before, best) };
  });
  return { ...graded, guesses };
}

/** What there is to say about a game whose clues a person gave, and may have got wrong. */
export type PaperAdvice =
  | { kind: "slip"; slip: Slip }
  | { kind: "solved"; secret: Code }
  /** `isExtra` means that the tries are used up, so the advice is for playing on past the end. */
  | { kind: "open"; advice: Suggestion; isExtra: boolean };

export function adviseOnPaper(position: Position): PaperAdvice {
  const slip = findSlip(position);
  if (slip) return { kind: "slip", slip };
  const situation = situationOf(position);
  const { rules, turns } = situation;
  const hit = turns.find((turn) => isHit(rules, turn));
  if (hit) return { kind: "solved", secret: hit.guess };
  const isExtra = turns.length >= position.tries;
  const advice = suggest(isExtra ? withExtraTries(situation) : position);
  return { kind: "open", advice, isExtra };
}

/**
 * A position that leaves the same numbers, but has tries to spare. It takes the most tries that the
 * rules allow, and drops each clue that the others make needless.
 */
function withExtraTries({ rules, solver, turns, hard }: Situation): Position {
  const guesses = proof(rules, turns, (left) => left.count === solver.count);
  return { mode: rules.mode, tries: rules.maxTries, hard, guesses };
}
