/**
 * A score ranks guesses with one number: each win counts `WIN`, and each try that it leaves
 * unused counts 1. One win outweighs all the spare tries of 100,000 secrets.
 */
export const WIN = 2 ** 22;

/** A guess, by its index, with its score. */
export interface Scored {
  guess: number;
  score: number;
  exact: boolean;
}

/** The score of hitting a secret with the next try. */
export function hitScore(triesLeft: number): number {
  return triesLeft > 0 ? WIN + triesLeft - 1 : 0;
}

/**
 * Scores that no play can beat, for 0 to `most` candidates. The next try finds one secret at most.
 * If a miss gets one of 8 clues (`mostMisses`), the try after finds 8 at most, then 64, and so on.
 */
export function ceilings(most: number, triesLeft: number, mostMisses: number): Float64Array {
  const scores = new Float64Array(most + 1);
  let [left, width, found] = [triesLeft, 1, 0];
  for (let count = 1; count <= most; count++) {
    scores[count] = (scores[count - 1] as number) + hitScore(left);
    if (++found === width) [left, width, found] = [left - 1, width * Math.max(1, mostMisses), 0];
  }
  return scores;
}

/**
 * The score that good play is likely to reach, when each guess leaves `narrowing` times fewer
 * candidates. The constants were chosen to match games that are solved exactly.
 */
export function likelyScore(count: number, triesLeft: number, narrowing: number): number {
  if (count === 0) return 0;
  if (triesLeft <= 1) return hitScore(triesLeft);
  // About how many candidates the tries could find, if there were plenty.
  const reach = 1.7 * narrowing ** (triesLeft - 1);
  // The smaller of count and reach, with a soft corner between them.
  const wins = Math.round((count * reach) / Math.hypot(count, reach));
  const triesNeeded = Math.max(2 - 1 / count, 1 + Math.log(count) / Math.log(narrowing));
  // Sixty-fourths add up exactly, so equal splits score the same in any order of adding.
  return wins * WIN + Math.round(64 * wins * Math.max(0, triesLeft - triesNeeded)) / 64;
}
