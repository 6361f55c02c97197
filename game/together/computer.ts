import { type Situation, situationOf } from "../coach/situation.ts";
import { bestFirst } from "../coach/solver.ts";
import type { Position } from "../coach/types.ts";
import type { Code } from "../rules/rules.ts";
import type { Level } from "./levels.ts";

/** Gives a number from 0 up to but not including 1, as `Math.random` does. */
export type Random = () => number;

/** How many guesses a forgetful player thinks of before choosing one. */
const IDEAS = 4;

const PLAYERS: Record<Level, (position: Position, random: Random) => Code> = {
  rookie: forgetful(1 / 8),
  regular: forgetful(1 / 3),
  champion,
};

/**
 * The computer's next guess in a game that is not over. It sees the clues, never the secret.
 * Throws a Refusal if no secret fits them.
 *
 * @example
 * computerGuess({ mode: "baseball", tries: 9, guesses: [] }, "rookie"); // such as "472"
 */
export function computerGuess(
  position: Position,
  level: Level,
  random: Random = Math.random,
): Code {
  return PLAYERS[level](position, random);
}

/** Plays the coach's guess. So that its games differ, it opens at random if that is as good. */
function champion(position: Position, random: Random): Code {
  const situation = situationOf(position);
  const { solver, used } = situation;
  const best = solver.best(situation);
  if (used > 0) return best.guess;
  const other = solver.rate(situation, anyCandidate(situation, random), best);
  return bestFirst(other, best) <= 0 ? other.guess : best.guess;
}

/**
 * A player who remembers only the latest clues, and guesses a number that fits those. A larger
 * game needs more clues, so each doubling of the number of secrets adds `memory` clues.
 * In baseball, that makes one clue for the rookie and three for the regular.
 */
function forgetful(memory: number): (position: Position, random: Random) => Code {
  return (position, random) => {
    const whole = situationOf(position);
    const { rules, hard, turns } = whole;
    const clues = Math.max(1, Math.round(memory * Math.log2(rules.size)));
    const seen = hard ? whole : situationOf({ ...position, guesses: turns.slice(-clues) });
    const ideas = Array.from({ length: IDEAS }, () => anyCandidate(seen, random))
      // It forgets its older clues, but not which guesses it has made.
      .filter((guess) => !turns.some((turn) => turn.guess === guess))
      .map((guess) => ({ guess, mostLeft: Math.max(0, ...seen.solver.partSizes(guess)) }));
    return ideas.sort((a, b) => a.mostLeft - b.mostLeft)[0]?.guess ?? anyCandidate(whole, random);
  };
}

function anyCandidate({ solver }: Situation, random: Random): Code {
  return solver.candidateAt(Math.floor(random() * solver.count));
}
