import { type ClueTable, HIT, type Indexes } from "./clue-table.ts";
import { narrowingOf } from "./estimate.ts";
import { ceilings, hitScore, likelyScore } from "./score.ts";

/** Some of the candidates that a search began with, and the tries that are left to find them. */
export interface Part {
  /** The candidates, by their place in the list that the search began with. */
  members: number[];
  triesLeft: number;
  /** A guess that misses can get at most this many different clues, now or on a later try. */
  mostMisses: number;
}

/** A guess before it is searched, with the most that it could score and its likely score. */
export interface Option {
  guess: number;
  ceiling: number;
  likely: number;
}

/** Tells a search how guesses split its candidates. It works out each clue only once. */
export class Splitter {
  /** The clues that the candidates give, for one guess after another. */
  private readonly clues: Uint8Array;
  /** Where each guess's clues start, or −1 until they are needed. */
  private readonly starts: Int32Array;
  private filled = 0;
  private readonly ceilingTables: Float64Array[][] = [];
  private readonly likelyTables: Float64Array[] = [];

  constructor(
    private readonly table: ClueTable,
    private readonly candidates: Indexes,
    mostWork: number,
    private readonly spend: (work: number) => void,
  ) {
    const { size } = table.rules;
    this.clues = new Uint8Array(Math.min(size * candidates.length, mostWork / table.clueWork));
    this.starts = new Int32Array(size).fill(-1);
  }

  /** The members that a guess misses, in parts by their clue, the largest first. */
  split(members: number[], guess: number): { hit: boolean; parts: number[][] } {
    this.fill([guess]);
    const start = this.starts[guess] as number;
    const byClue: number[][] = [];
    for (const member of members) {
      const clue = this.clues[start + member] as number;
      byClue[clue] ??= [];
      byClue[clue].push(member);
    }
    const parts = byClue.filter((_, clue) => clue !== HIT).sort((a, b) => b.length - a.length);
    return { hit: HIT in byClue, parts };
  }

  /**
   * The guesses that could score more than `floor`, and `mostMisses` as measured on these members.
   * Most of a search's time is spent here.
   */
  options(part: Part, guesses: Indexes, floor: number): { options: Option[]; mostMisses: number } {
    const { members, triesLeft } = part;
    const { clueCount } = this.table;
    this.spend(guesses.length * (members.length + 3 * clueCount));
    this.fill(guesses);
    const { clues, starts } = this;
    const ceilings = this.ceilings(triesLeft - 1, part.mostMisses);
    const likelyScores = this.likelyScores(triesLeft - 1);
    const sizes = new Int32Array(clueCount);
    const options: Option[] = [];
    let mostMisses = 0;
    for (let at = 0; at < guesses.length; at++) {
      const guess = guesses[at] as number;
      const start = starts[guess] as number;
      for (let index = 0; index < members.length; index++) {
        (sizes[clues[start + (members[index] as number)] as number] as number)++;
      }
      const hits = sizes[HIT] as number;
      sizes[HIT] = 0;
      let ceiling = hits * hitScore(triesLeft);
      let likely = ceiling;
      let misses = 0;
      for (let clue = HIT + 1; clue < clueCount; clue++) {
        const size = sizes[clue] as number;
        sizes[clue] = 0;
        ceiling += ceilings[size] as number;
        likely += likelyScores[size] as number;
        // Adds 1 if the part is not empty. The sign bit is faster here than an `if`.
        misses += -size >>> 31;
      }
      if (misses > mostMisses) mostMisses = misses;
      const tellsSomething = hits + misses > 1;
      if (ceiling > floor && tellsSomething) options.push({ guess, ceiling, likely });
    }
    return { options, mostMisses };
  }

  /** Scores that no play can beat, by the number of candidates. */
  ceilings(triesLeft: number, mostMisses: number): Float64Array {
    this.ceilingTables[triesLeft] ??= [];
    const tables = this.ceilingTables[triesLeft];
    if (!tables[mostMisses]) {
      this.spend(10 * this.candidates.length);
      tables[mostMisses] = ceilings(this.candidates.length + 1, triesLeft, mostMisses);
    }
    return tables[mostMisses];
  }

  private likelyScores(triesLeft: number): Float64Array {
    if (!this.likelyTables[triesLeft]) {
      const length = this.candidates.length + 1;
      this.spend(100 * length);
      const narrowing = narrowingOf(this.table);
      const likely = (_: unknown, count: number): number =>
        likelyScore(count, triesLeft, narrowing);
      this.likelyTables[triesLeft] = Float64Array.from({ length }, likely);
    }
    return this.likelyTables[triesLeft];
  }

  /** Works out the clues of those guesses that are new to the search. */
  private fill(guesses: Indexes): void {
    const { table, candidates, starts } = this;
    if (this.filled === starts.length * candidates.length) return;
    const missing = guesses.filter((guess) => starts[guess] === -1);
    this.spend(4 * guesses.length + missing.length * (candidates.length + 4) * table.clueWork);
    for (const guess of missing) {
      table.writeClues(guess, candidates, this.clues, this.filled);
      starts[guess] = this.filled;
      this.filled += candidates.length;
    }
  }
}
