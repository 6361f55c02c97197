import { Refusal } from "../refusal.ts";
import { isHit } from "../rules/clues.ts";
import type { DigitRules } from "../rules/digits.ts";
import { rulesOf } from "../rules/modes.ts";
import type { RangeRules } from "../rules/range.ts";
import type { Code, Family, Rules, Turn } from "../rules/rules.ts";
import { ClueTable } from "./clue-table.ts";
import { DigitTable } from "./digit-table.ts";
import { ListSolver } from "./list-solver.ts";
import { RangeSolver } from "./range-solver.ts";
import type { Solver, Terms } from "./solver.ts";
import type { Position } from "./types.ts";

/** The families that have a faster solver than the one that works from `Rules` alone. */
const SOLVERS: Partial<Record<Family, (rules: Rules) => Solver>> = {
  digits: (rules) => new ListSolver(new DigitTable(rules as DigitRules)),
  range: (rules) => new RangeSolver(rules as RangeRules),
};

/** A solver is slow to make and never changes, so the latest one is kept for the next question. */
let latest: { mode: string; solver: Solver } | undefined;

export function solverFor(rules: Rules): Solver {
  if (latest?.mode !== rules.mode) {
    const solver = SOLVERS[rules.family]?.(rules) ?? new ListSolver(new ClueTable(rules));
    latest = { mode: rules.mode, solver };
  }
  return latest.solver;
}

/** A position, worked out: the secrets that its clues leave, and the tries left to find one. */
export interface Situation extends Terms {
  rules: Rules;
  solver: Solver;
  /** Each guess is as the rules write it, since a caller may give 123 for "123". */
  turns: readonly Turn[];
  won: boolean;
}

export function situationOf(position: Position): Situation {
  return position.guesses.reduce(advance, openingOf(position));
}

export function openingOf({ mode, tries, hard = false }: Omit<Position, "guesses">): Situation {
  const rules = rulesOf(mode);
  const max = rules.maxTries;
  if (!Number.isInteger(tries) || tries < 1 || tries > max) throw new Refusal("bad-tries", { max });
  const solver = solverFor(rules);
  return { rules, solver, hard, turns: [], used: 0, triesLeft: tries, effort: 1, won: false };
}

/** The situation after one more turn. Past the last try, clues count but a hit is no win. */
export function advance(before: Situation, given: Turn): Situation {
  const { rules, used, triesLeft } = before;
  const turn = { ...given, guess: rules.parse(given.guess) };
  const solver = before.solver.after(turn);
  if (solver.count === 0) throw new Refusal("impossible-clue", { clue: turn });
  const won = before.won || (triesLeft > 0 && isHit(rules, turn));
  const turns = [...before.turns, turn];
  return { ...before, solver, turns, used: used + 1, triesLeft: Math.max(0, triesLeft - 1), won };
}

export function isOver({ won, triesLeft }: Situation): boolean {
  return won || triesLeft === 0;
}

/** The candidates as a list. It is empty if there are more than `most`. */
export function candidatesOf(solver: Solver, most = Infinity): Code[] {
  const length = solver.count <= most ? solver.count : 0;
  return Array.from({ length }, (_, index) => solver.candidateAt(index));
}
