import type { Code } from "../rules/rules.ts";
import { candidatesOf, isOver, type Situation, situationOf } from "./situation.ts";
import { bestFirst } from "./solver.ts";
import type { Advice, Analysis, GuessChance, Position } from "./types.ts";

/**
 * What is still possible, and the best guess. Throws a Refusal if no secret fits the clues.
 * There can be a million `candidates`, so they are listed only when they are read.
 *
 * @example
 * analyse({ mode: "baseball", tries: 5, guesses: [] }).wins; // 470
 */
export function analyse(position: Position): Analysis {
  const situation = situationOf(position);
  let listed: Code[] | undefined;
  return {
    get candidates() {
      listed ??= candidatesOf(situation.solver);
      return listed;
    },
    ...adviceIn(situation),
  };
}

/** Every legal guess with how many candidates it still finds in time, the best first. */
export function chances(position: Position): GuessChance[] {
  const situation = situationOf(position);
  if (isOver(situation)) return [];
  const outlooks = situation.solver.rateAll(situation).sort(bestFirst);
  return outlooks.map(({ guess, wins }) => ({ guess, wins }));
}

/** An analysis without the list of candidates. */
export function adviceIn(situation: Situation): Advice {
  const { count } = situation.solver;
  if (isOver(situation)) return { count, wins: Number(situation.won), exact: true };
  const { guess, wins, exact } = situation.solver.best(situation);
  return { count, wins, best: guess, exact };
}
