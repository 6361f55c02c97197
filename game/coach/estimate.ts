import { type ClueTable, HIT, type Indexes, LEADER_WORK, type Spot } from "./clue-table.ts";
import { hitScore, likelyScore, type Scored, WIN } from "./score.ts";

/** Fewer candidates than this say too little about how a guess splits the rest. */
const SMALLEST_SAMPLE = 600;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * Judges guesses without a search, by the sizes of the parts that their clues leave.
 * Where the work does not cover every candidate, a sample of them stands in.
 */
export function estimate(
  table: ClueTable,
  { candidates, triesLeft }: Spot,
  guesses: Indexes,
  work: number,
): Scored[] {
  const affordable = Math.floor(work / guesses.length / (table.clueWork + 1));
  // Each one sampled stands for `scale` candidates: a whole number, so rounding favours no guess.
  const scale = Math.max(1, Math.round(candidates.length / Math.max(affordable, table.clueCount)));
  const secrets = sample(candidates, Math.floor(candidates.length / scale));
  const narrowing = narrowingOf(table);
  const clues = new Uint8Array(secrets.length);
  const likely = new Float64Array(secrets.length + 1);
  const sampledHit = hitScore(triesLeft) + likelyScore(scale - 1, triesLeft - 1, narrowing);
  return guesses.map((guess) => {
    const sizes = table.tally(guess, secrets, clues);
    let score = (sizes[HIT] as number) * sampledHit;
    for (let clue = HIT + 1; clue < sizes.length; clue++) {
      const size = sizes[clue] as number;
      if (size === 0) continue;
      likely[size] ||= likelyScore(size * scale, triesLeft - 1, narrowing);
      score += likely[size] as number;
    }
    // A few candidates are left over by that, and are taken to be won as often as the rest.
    const unsampled = candidates.length / (secrets.length * scale) - 1;
    score += WIN * Math.round(Math.floor(score / WIN) * unsampled);
    return { guess, score, exact: false };
  });
}

/**
 * The guess with the best estimate. If there are too many to try, it takes a sample. Half of that
 * is drawn from the candidates, because only they can win at once.
 */
export function bestEstimate(table: ClueTable, spot: Spot, work: number): Scored {
  const legal = table.legalGuesses(spot);
  const guesses = legal.length * LEADER_WORK <= work ? table.distinctGuesses(spot) : legal;
  const clues = Math.min(spot.candidates.length, SMALLEST_SAMPLE);
  const most = Math.ceil(work / (clues * (table.clueWork + 1) + 8 * table.clueCount));
  const half = Math.ceil(most / 2);
  const tried =
    guesses.length <= most ? guesses : [...sample(spot.candidates, half), ...sample(guesses, half)];
  const { guess } = estimate(table, spot, tried, work).reduce((best, next) =>
    next.score > best.score ? next : best,
  );
  return estimate(table, spot, [guess], Infinity)[0] as Scored;
}

const narrowings = new WeakMap<ClueTable, number>();

/**
 * About how many times fewer candidates a good guess leaves in this rule set: 5 in baseball.
 * It is measured on a few first guesses, from the entropy of their clues.
 */
export function narrowingOf(table: ClueTable): number {
  let narrowing = narrowings.get(table);
  if (narrowing) return narrowing;
  const secrets = sample(table.all, SMALLEST_SAMPLE);
  const entropies = sample(table.all, 12).map((guess) => {
    const shares = table.tally(guess, secrets).map((size) => size / secrets.length);
    return shares.reduce((sum, share) => sum - (share && share * Math.log(share)), 0);
  });
  // Later guesses split more evenly than first ones.
  narrowing = 1.1 * Math.exp(Math.max(...entropies));
  narrowings.set(table, narrowing);
  return narrowing;
}

/**
 * At most `length` items, always the same ones. The steps are uneven, because taking every tenth
 * code, say, would give only codes that end in the same digit.
 */
function sample(items: Indexes, length: number): Indexes {
  if (items.length <= length) return items;
  const stride = items.length / length;
  return Array.from({ length }, (_, at) => {
    return items[Math.floor((at + ((at * at * GOLDEN_RATIO) % 1)) * stride)] as number;
  });
}
