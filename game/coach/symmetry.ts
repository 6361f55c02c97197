import type { Indexes } from "./clue-table.ts";

/** A packed code has this many bits for each place, the first place lowest. */
export const PLACE_BITS = 5;

/** What the game so far says about its digits and places. */
interface History {
  length: number;
  /** The guesses so far, packed. */
  past: number[];
  /** A bit for each digit that has been guessed. */
  tried: number;
  /** A bit for each digit that some candidate has. */
  possible: number;
}

/** A new order for the places, and a new name for each digit. */
interface Shuffle {
  order: number[];
  names: number[];
}

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const ORDERS: number[][][] = [[[]]];
const NONE = -1;
/** Each pattern's leader. Making this anew is slow, so every call uses it and then empties it. */
const leaderOf = new Int32Array(10 ** 5).fill(NONE);

/**
 * Finds the guesses that are equally good, so that only the first of each group needs a search.
 * After 123, the guesses 145 and 167 are alike, because nothing tells untried digits apart, and
 * the same holds for digits that are ruled out. So are 145 and 425: swap the first two places,
 * and also the digits 1 and 2, and each turns into the other while 123 stays as it was.
 */
export function leadersOf(guesses: Indexes, packed: Int32Array, history: History): Indexes {
  const { length, tried, possible } = history;
  const untried = DIGITS.filter((digit) => possible & ~tried & (1 << digit));
  const ruledOut = DIGITS.find((digit) => !(possible & (1 << digit))) as number;
  const newNames = [...DIGITS];

  /** Shuffles a code, then renames its digits so that guesses which are alike come out equal. */
  const pattern = (code: number, { order, names }: Shuffle): number => {
    let key = 0;
    let seen = tried;
    let fresh = 0;
    for (let place = 0; place < length; place++) {
      const digit = names[digitAt(code, order[place] as number)] as number;
      const bit = 1 << digit;
      if (possible & bit & ~seen) newNames[digit] = untried[fresh++] as number;
      seen |= bit;
      key = key * 10 + (possible & bit ? (newNames[digit] as number) : ruledOut);
    }
    return key;
  };

  const shuffles = harmlessShuffles(history);
  const filled: number[] = [];
  const leaders = guesses.map((guess) => {
    const code = packed[guess] as number;
    const key = pattern(code, shuffles[0] as Shuffle);
    if (leaderOf[key] === NONE) {
      for (const shuffle of shuffles) {
        const alike = shuffle === shuffles[0] ? key : pattern(code, shuffle);
        leaderOf[alike] = guess;
        filled.push(alike);
      }
    }
    return leaderOf[key] as number;
  });
  for (const key of filled) leaderOf[key] = NONE;
  return leaders;
}

/** Every order of this many places, the unchanged one first. */
export function ordersOf(length: number): number[][] {
  ORDERS[length] ??= DIGITS.slice(0, length).flatMap((first) =>
    ordersOf(length - 1).map((rest) => [first, ...rest.map((at) => (at < first ? at : at + 1))]),
  );
  return ORDERS[length];
}

/** The shuffles that leave every past guess as it was. The first one changes nothing. */
function harmlessShuffles({ length, past }: History): Shuffle[] {
  return ordersOf(length).flatMap((order) => {
    const names: number[] = [];
    const isHarmless = past.every((code) =>
      order.every((from, to) => {
        const digit = digitAt(code, from);
        names[digit] ??= digitAt(code, to);
        return names[digit] === digitAt(code, to);
      }),
    );
    return isHarmless ? [{ order, names: DIGITS.map((digit) => names[digit] ?? digit) }] : [];
  });
}

function digitAt(code: number, place: number): number {
  return (code >> (place * PLACE_BITS)) & 15;
}
