import type { DigitRules } from "../rules/digits.ts";
import type { Code } from "../rules/rules.ts";
import { ClueTable, type Indexes, type Spot } from "./clue-table.ts";
import { openingScore } from "./openings.ts";
import { leadersOf, PLACE_BITS } from "./symmetry.ts";

/** A 1 in each of five places. */
const ONES = 0b00001_00001_00001_00001_00001;

/**
 * The digit games with each code packed into bits, because a hint needs millions of clues.
 * `places` has five bits for each digit in turn. `copies` has a bit for "has a 7", another for
 * "has a second 7" and so on, so the bits that two codes share are their strikes plus balls.
 */
export class DigitTable extends ClueTable {
  override readonly clueCount: number;
  override readonly clueWork = 4;
  private readonly places: Int32Array;
  private readonly copies: Int32Array;
  /** The bits for a digit's fourth and fifth copy, which do not fit in `copies`. */
  private readonly lateCopies: Int32Array;

  constructor(override readonly rules: DigitRules) {
    super(rules);
    const { size, length, lowest, highest, repeats } = rules;
    this.clueCount = clueNumber(length, length) + 1;
    this.places = new Int32Array(size);
    this.copies = new Int32Array(size);
    this.lateCopies = new Int32Array(size);
    const used: number[] = Array(10).fill(0);
    let index = 0;
    // Tries each digit in each place in turn, which reaches the codes in the order of `secretAt`.
    const extend = (place: number, places: number, copies: number, lateCopies: number): void => {
      if (place === length) {
        this.places[index] = places;
        this.copies[index] = copies;
        this.lateCopies[index++] = lateCopies;
        return;
      }
      for (let digit = lowest; digit <= highest; digit++) {
        const copy = used[digit] as number;
        if (copy > 0 && !repeats) continue;
        const bit = 1 << ((copy % 3) * 10 + digit);
        const packed = places | (digit << (place * PLACE_BITS));
        used[digit] = copy + 1;
        if (copy < 3) extend(place + 1, packed, copies | bit, lateCopies);
        else extend(place + 1, packed, copies, lateCopies | bit);
        used[digit] = copy;
      }
    };
    extend(0, 0, 0, 0);
  }

  override indexOf(code: Code): number {
    const digits = [...String(code)].map(Number);
    return this.places.indexOf(digits.reduceRight((rest, digit) => (rest << PLACE_BITS) | digit));
  }

  override writeClues(guess: number, secrets: Indexes, clues: Uint8Array, start: number): void {
    const { places, copies, lateCopies } = this;
    const { length } = this.rules;
    const guessPlaces = places[guess] as number;
    const guessCopies = copies[guess] as number;
    const guessLate = lateCopies[guess] as number;
    for (let at = 0; at < secrets.length; at++) {
      const secret = secrets[at] as number;
      let shared = countBits((copies[secret] as number) & guessCopies);
      if (guessLate) shared += countBits((lateCopies[secret] as number) & guessLate);
      const wrong = countNonzeroPlaces((places[secret] as number) ^ guessPlaces);
      clues[start + at] = clueNumber(wrong, length - shared);
    }
  }

  override leaders({ played, candidates }: Spot, guesses: Indexes): Indexes {
    const [tried, possible] = [this.digitsIn(played), this.digitsIn(candidates)];
    const past = played.map((guess) => this.places[guess] as number);
    return leadersOf(guesses, this.places, { length: this.rules.length, past, tried, possible });
  }

  override storedScore(
    spot: Pick<Spot, "played" | "triesLeft">,
    secret: number,
    guess: number,
  ): number | undefined {
    return openingScore(this.rules, spot, secret, guess);
  }

  /** A bit for each digit that any of these codes has. */
  private digitsIn(codes: Indexes): number {
    let digits = 0;
    for (const code of codes) digits |= this.copies[code] as number;
    return digits & 0b11111_11111;
  }
}

/**
 * Numbers the clues 0, 1, 2 and so on. `wrong` places are no strike, and `absent` of those are no
 * ball either. In baseball a hit is 0, two strikes are 2, and no strike and no ball is 9.
 */
function clueNumber(wrong: number, absent: number): number {
  return ((wrong * (wrong + 1)) >> 1) + absent;
}

/** Adding 15 sets the top bit of every place that is not 0. Multiplying then sums those bits. */
function countNonzeroPlaces(places: number): number {
  const carries = ((places + 15 * ONES) >> 4) & ONES;
  return (Math.imul(carries, ONES) >> (4 * PLACE_BITS)) & 31;
}

/** Sums the bits in pairs, then in fours, then all at once. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
