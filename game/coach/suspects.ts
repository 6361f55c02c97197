import { rulesOf } from "../rules/modes.ts";
import type { Clue, Code, Rules, Turn } from "../rules/rules.ts";
import { solverFor } from "./situation.ts";
import type { Solver } from "./solver.ts";
import type { Position } from "./types.ts";

/** A clue that may be the wrong one: some secret fits all the others. */
export interface Suspect {
  /** Its place among the position's guesses, from 0. */
  index: number;
  turn: Turn;
  /** What it would have to be instead. */
  corrections: Clue[];
}

/** What is wrong with clues that no secret fits. */
export interface Slip {
  /** Empty if more than one clue must be wrong. */
  suspects: Suspect[];
  /** If there is no suspect: a few clues that cannot all be true. */
  clash: Turn[];
}

/**
 * Finds every clue whose correction would make the rest fit. Gives nothing if they fit already.
 *
 * @example
 * const guesses = readGame("baseball", "123:out 124:2S").turns;
 * findSlip({ mode: "baseball", guesses })?.suspects.map(({ index }) => index); // [0, 1]
 */
export function findSlip(position: Pick<Position, "mode" | "guesses">): Slip | undefined {
  const rules = rulesOf(position.mode);
  const turns = position.guesses.map((turn) => ({ ...turn, guess: rules.parse(turn.guess) }));
  let before = solverFor(rules);
  const suspects: Suspect[] = [];
  for (const [index, turn] of turns.entries()) {
    const byOthers = narrowed(before, turns.slice(index + 1));
    if (byOthers.count > 0) {
      if (byOthers.after(turn).count > 0) return undefined;
      suspects.push({ index, turn, corrections: cluesFor(rules, byOthers, turn.guess) });
    }
    before = before.after(turn);
  }
  if (before.count > 0) return undefined;
  const clash = suspects.length > 0 ? [] : proof(rules, turns, (left) => left.count === 0);
  return { suspects, clash };
}

/** Picks enough of the clues to prove a claim about the numbers left, and no needless one. */
export function proof(
  rules: Rules,
  turns: readonly Turn[],
  claim: (left: Solver) => boolean,
): Turn[] {
  const isEnough = (some: Turn[]): boolean => claim(narrowed(solverFor(rules), some));
  const single = turns.find((turn) => isEnough([turn]));
  if (single) return [single];
  let needed = [...turns];
  for (const turn of [...turns].reverse()) {
    const others = needed.filter((other) => other !== turn);
    if (isEnough(others)) needed = others;
  }
  return needed;
}

function narrowed(from: Solver, turns: readonly Turn[]): Solver {
  return turns.reduce((left, turn) => (left.count > 0 ? left.after(turn) : left), from);
}

/** Each clue that the numbers left can give this guess. */
function cluesFor(rules: Rules, left: Solver, guess: Code): Clue[] {
  const clues = new Map<string, Clue>();
  for (let index = 0; index < left.count; index++) {
    const clue = rules.judge(left.candidateAt(index), guess);
    clues.set(rules.writeClue(clue), clue);
  }
  return [...clues].sort(([a], [b]) => a.localeCompare(b)).map(([, clue]) => clue);
}
