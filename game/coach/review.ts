import { isHit } from "../rules/clues.ts";
import type { Turn } from "../rules/rules.ts";
import { advance, isOver, openingOf, type Situation } from "./situation.ts";
import type { Outlook } from "./solver.ts";
import type { Position, Review, ReviewedGuess, Verdict } from "./types.ts";

// A guess's regret is how much it gave up against the best one, as a share: see docs/coach.md.

/** A guess is a mistake or a blunder from these regrets up. */
const MISTAKE = 0.05;
const BLUNDER = 0.25;
/** A whole try wasted is a mistake, even where the win stays certain. */
const REGRET_OF_A_TRY = 0.2;
/** A review may do the work of this many hints. Only a game of many wasted guesses needs more. */
const HINTS_A_REVIEW = 6;
/** Once a review has done that much, each further position gets this share of a hint's work. */
const LEAST_EFFORT = 1 / 50;

/** A position with its best guess. It remembers each turn that was graded in it, as a `Step`. */
interface Stage {
  situation: Situation;
  /** Absent once the game is over. */
  best?: Outlook;
  /** How many hints' work is left for the rest of the game. */
  allowance: number;
  steps: Map<string, Step>;
}

interface Step {
  graded: ReviewedGuess;
  regret: number;
  next: Stage;
}

/**
 * Grades each guess of a game, finished or not. Guesses after its end are left out.
 *
 * @example
 * review({ mode: "1-100", tries: 7, guesses: [{ guess: 50, result: "too-low" }] }).skill; // 100
 */
export function review(position: Position): Review {
  return reviewer(position)(position.guesses);
}

/**
 * Gives a function that reviews many games under the same rules. Games that begin with the same
 * turns share the work on those, and no review depends on which others came before it. An `effort`
 * below 1 is quicker in large games, but more of the grades are estimates.
 */
export function reviewer(
  terms: Omit<Position, "guesses">,
  effort = 1,
): (turns: readonly Turn[]) => Review {
  const opening = stageOf({ ...openingOf(terms), effort }, HINTS_A_REVIEW * effort);
  return (turns) => reviewFrom(opening, turns);
}

function reviewFrom(opening: Stage, turns: readonly Turn[]): Review {
  const steps: Step[] = [];
  let stage = opening;
  for (const turn of turns) {
    if (!stage.best) break;
    const key = JSON.stringify(turn);
    const step = stage.steps.get(key) ?? grade(stage, stage.best, turn);
    stage.steps.set(key, step);
    steps.push(step);
    stage = step.next;
  }
  const guesses = steps.map(({ graded }) => graded);
  const faults = steps.map(({ regret }) => Math.min(1, regret / BLUNDER));
  return {
    guesses,
    // Rounded down, so that only a flawless game has 100.
    skill: Math.floor(100 * (1 - (mean(faults) ?? 0))),
    luck: Math.round(mean(guesses.map(({ luck }) => luck)) ?? 50),
    exact: guesses.every(({ exact }) => exact) && stage.best?.exact !== false,
  };
}

function stageOf(situation: Situation, allowance: number): Stage {
  const terms = withinAllowance(situation, allowance);
  const best = isOver(situation) ? undefined : situation.solver.best(terms);
  return { situation, best, allowance: allowance - (best?.effort ?? 0), steps: new Map() };
}

function withinAllowance(situation: Situation, allowance: number): Situation {
  return { ...situation, effort: Math.min(situation.effort, Math.max(allowance, LEAST_EFFORT)) };
}

function grade({ situation: before, allowance }: Stage, best: Outlook, turn: Turn): Step {
  const after = advance(before, turn);
  const { count } = before.solver;
  const guess = before.rules.parse(turn.guess);
  const chosen = before.solver.rate(withinAllowance(before, allowance), guess, best);
  const next = stageOf(after, allowance - (chosen.effort ?? 0));
  const triesLost = Math.max(0, best.spare - chosen.spare) / count;
  const pointsLost = best.points === undefined ? undefined : best.points - (chosen.points ?? 0);
  const paceLost =
    pointsLost === undefined ? triesLost * REGRET_OF_A_TRY : pointsLost / (best.points || 1);
  const regret = Math.max(1 - chosen.wins / best.wins, paceLost);
  const graded: ReviewedGuess = {
    turn,
    candidatesBefore: count,
    candidatesAfter: after.solver.count,
    // A guess that is as good as the best is itself shown as the best.
    best: regret === 0 ? guess : best.guess,
    bestChance: best.wins / count,
    chance: chosen.wins / count,
    chanceAfter: next.best ? next.best.wins / after.solver.count : Number(after.won),
    triesLost,
    ...(pointsLost !== undefined && { pointsLost: pointsLost / count }),
    verdict: verdictFor(regret),
    luck: Math.round(luckOf(before, { ...turn, guess }, after.solver.count)),
    exact: chosen.exact,
  };
  return { graded, regret, next };
}

function verdictFor(regret: number): Verdict {
  if (regret === 0) return "best";
  if (regret < MISTAKE) return "good";
  return regret < BLUNDER ? "mistake" : "blunder";
}

/**
 * How kind the clue was: the percentage of the candidates whose clue would have left more to do,
 * with ties counted as half. `balance` is those that would have left more, less those with less.
 */
function luckOf({ rules, solver, triesLeft }: Situation, turn: Turn, countAfter: number): number {
  // On the last try every miss is as bad as any other.
  const workLeft = (size: number): number => (triesLeft === 1 ? 1 : size);
  const actual = isHit(rules, turn) ? 0 : workLeft(countAfter);
  let [hits, balance] = [solver.count, 0];
  for (const size of solver.partSizes(turn.guess)) {
    hits -= size;
    balance += size * Math.sign(workLeft(size) - actual);
  }
  return 50 + (50 * (balance - hits * Math.sign(actual))) / solver.count;
}

function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}
