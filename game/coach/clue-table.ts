import type { Code, Rules } from "../rules/rules.ts";

/** Secrets or guesses, by their index in `Rules.secretAt`. */
export type Indexes = readonly number[];

/** The clue number of a guess that is the secret. */
export const HIT = 0;

/** The work of finding one guess's leader. All work is counted in look-ups of a known clue. */
export const LEADER_WORK = 30;

/** A position as the search sees it, with indexes in place of codes. */
export interface Spot {
  candidates: Indexes;
  /** The guesses so far, each one once. */
  played: Indexes;
  triesLeft: number;
  hard: boolean;
}

/**
 * A rule set with its secrets, guesses and clues all numbered, which is the form that the search
 * works in. This class asks `Rules` for each clue, so it suits any family. A subclass can be faster.
 */
export class ClueTable {
  /** Clue numbers are below this, so a guess can have at most 255 different misses. */
  readonly clueCount: number = 256;
  /** The work of judging one guess against one secret. */
  readonly clueWork: number = 200;
  readonly all: Indexes;

  constructor(readonly rules: Rules) {
    this.all = Array(rules.size)
      .fill(0)
      .map((_, index) => index);
  }

  indexOf(code: Code): number {
    return this.rules.secrets().indexOf(code);
  }

  /** Writes the number of each secret's clue for this guess into `clues`, from `start` on. */
  writeClues(guess: number, secrets: Indexes, clues: Uint8Array, start: number): void {
    const codes = this.rules.secrets();
    const seen = [""];
    for (const [at, secret] of secrets.entries()) {
      const clue = this.rules.judge(codes[secret] as Code, codes[guess] as Code);
      const text = secret === guess ? "" : JSON.stringify(clue);
      if (!seen.includes(text)) seen.push(text);
      clues[start + at] = seen.indexOf(text);
    }
  }

  /**
   * The leader of each guess. Guesses that are sure to be equally good form a group, and the first
   * of them, its leader, is searched for all. Here every guess is a group of its own.
   */
  leaders(_spot: Spot, guesses: Indexes): Indexes {
    return guesses;
  }

  /** A guess's score, if it was worked out beforehand. */
  storedScore(
    _spot: Pick<Spot, "played" | "triesLeft">,
    _secret: number,
    _guess: number,
  ): number | undefined {
    return undefined;
  }

  legalGuesses({ hard, candidates }: Spot): Indexes {
    return hard ? candidates : this.all;
  }

  /** One legal guess from each group of equally good ones. */
  distinctGuesses(spot: Spot): Indexes {
    const guesses = this.legalGuesses(spot);
    return this.leaders(spot, guesses).filter((leader, at) => leader === guesses[at]);
  }

  /** How many of these secrets give each clue to a guess, by clue number. */
  tally(guess: number, secrets: Indexes, clues = new Uint8Array(secrets.length)): number[] {
    this.writeClues(guess, secrets, clues, 0);
    const sizes: number[] = Array(this.clueCount).fill(0);
    for (let at = 0; at < secrets.length; at++) (sizes[clues[at] as number] as number)++;
    return sizes;
  }
}

export function withGuess(played: Indexes, guess: number): Indexes {
  return played.includes(guess) ? played : [...played, guess];
}
