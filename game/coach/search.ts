import { type ClueTable, type Indexes, LEADER_WORK, type Spot, withGuess } from "./clue-table.ts";
import { hitScore, type Scored } from "./score.ts";
import { type Option, type Part, Splitter } from "./splitter.ts";

/** How many guesses each pass tries in a position. The last tries all, and so is exact. */
const WIDTHS = [1, 3, Infinity];
/** The very next guess matters most, so a pass tries this many times as many guesses for it. */
const FIRST_WIDER = 5;
/** With fewer candidates, finding the symmetries costs more than it saves. */
const FEW = 12;

/** The work of these steps, where looking up one clue is 1. */
const WORK = { step: 3000, symmetries: 15_000, perMember: 60, sorting: 150 };
const OUT_OF_WORK = new Error("The search has used up its work");

type Branch = Part & { played: Indexes };

/** The best guess so far. Until there is one, `score` is what a guess has to beat. */
interface Best {
  guess?: number;
  score: number;
}

/**
 * Plays the game out by branch and bound, in passes that try ever more guesses, until one is exact
 * or the work is used up. Work is counted and not timed, so every machine gives the same answer.
 *
 * A `floor` is the score to beat, which the caller has already reached with another guess. A result
 * above the floor is a true score. Any other means only "no better", as the search stops early.
 * A `ceiling` is a score that no play can beat, so only guesses with one above the floor are tried.
 */
export class Search {
  spent = 0;
  private readonly root: Branch;
  private readonly splitter: Splitter;
  private readonly solved = new Map<string, { score: number; floor: number; width: number }>();
  private width = 1;
  /** How often this pass has left out a guess that might have been better. */
  private skips = 0;

  constructor(
    private readonly table: ClueTable,
    private readonly spot: Spot,
    private readonly mostWork: number,
  ) {
    const { candidates, played, triesLeft } = spot;
    const members = candidates.map((_, member) => member);
    this.root = { members, played, triesLeft, mostMisses: table.clueCount - 1 };
    this.splitter = new Splitter(table, candidates, mostWork, (work) => this.spend(work));
  }

  /** The best guess that was found. Nothing, if the work did not cover one whole line of play. */
  best(): Scored | undefined {
    const best: Best = { score: -1 };
    const exact = this.widen(() => this.improve(this.root, best, this.width * FIRST_WIDER));
    const { guess, score } = best;
    return guess === undefined ? undefined : { guess, score, exact };
  }

  /** The scores of these guesses, all from the same pass. Nothing, if no pass was finished. */
  rate(guesses: Indexes): Scored[] | undefined {
    let scores: number[] | undefined;
    const exact = this.widen(() => {
      scores = guesses.map((guess) => this.score(this.root, guess, -1));
    });
    return scores?.map((score, at) => ({ guess: guesses[at] as number, score, exact }));
  }

  /** Runs ever wider passes, and says whether one of them was exact. */
  private widen(pass: () => void): boolean {
    try {
      return WIDTHS.some((width) => {
        [this.width, this.skips] = [width, 0];
        pass();
        return this.skips === 0;
      });
    } catch (error) {
      if (error !== OUT_OF_WORK) throw error;
      return false;
    }
  }

  /**
   * A guess's score. Its clues split the candidates into parts. Each part is first taken to reach
   * its ceiling, and is then searched for its true score, until the sum falls to the floor.
   */
  private score(from: Branch, guess: number, floor: number): number {
    const { hard, candidates } = this.spot;
    const anySecret = candidates[from.members[0] as number] as number;
    const stored = hard ? undefined : this.table.storedScore(from, anySecret, guess);
    if (stored !== undefined) return stored;
    this.spend(WORK.step + WORK.perMember * from.members.length);
    const { hit, parts } = this.splitter.split(from.members, guess);
    const next = { ...from, triesLeft: from.triesLeft - 1, played: withGuess(from.played, guess) };
    const ceilings = this.splitter.ceilings(next.triesLeft, next.mostMisses);
    let score = hit ? hitScore(from.triesLeft) : 0;
    for (const members of parts) score += ceilings[members.length] as number;
    for (const members of parts) {
      // The ceiling is always reached with two candidates or with one try.
      if (score <= floor || members.length <= 2 || next.triesLeft <= 1) break;
      score -= ceilings[members.length] as number;
      score += this.solve({ ...next, members }, floor - score);
    }
    return score;
  }

  /** The best guess's score. It is kept, since many lines of play leave the same candidates. */
  private solve(branch: Branch, floor: number): number {
    this.spend(WORK.step + WORK.perMember * branch.members.length);
    const key = `${branch.triesLeft} ${branch.members}`;
    let known = this.solved.get(key);
    // Search again if that was a narrower pass, or if it stopped at a floor above this one.
    if (!known || known.width < this.width || (known.score <= known.floor && known.score > floor)) {
      const { skips } = this;
      const best = { score: floor };
      this.improve(branch, best, this.width);
      known = { score: best.score, floor, width: this.skips > skips ? this.width : Infinity };
      this.solved.set(key, known);
    }
    if (known.width < Infinity) this.skips++;
    return known.score;
  }

  /** Searches up to `width` guesses, and updates `best` with any that beats it. */
  private improve(branch: Branch, best: Best, width: number): void {
    const { members, played, triesLeft } = branch;
    const candidates = members.map((member) => this.spot.candidates[member] as number);
    const spot = { candidates, played, triesLeft, hard: this.spot.hard };
    let guesses = this.table.legalGuesses(spot);
    if (members.length >= FEW) {
      this.spend(WORK.symmetries + LEADER_WORK * guesses.length);
      guesses = this.table.distinctGuesses(spot);
    } else if (this.settleAmong(candidates, branch, best, width)) return;
    const { options, mostMisses } = this.splitter.options(branch, guesses, best.score);
    this.tryOptions({ ...branch, mostMisses }, options, best, width);
  }

  /**
   * Tries the candidates themselves first, and says whether that settles it. With three left, one
   * that tells the other two apart can also win at once, so no other guess can do better.
   */
  private settleAmong(candidates: Indexes, branch: Branch, best: Best, width: number): boolean {
    const { members, triesLeft, mostMisses } = branch;
    // The most that another guess can score: the ceiling if it were a candidate too, less its hit.
    const ceiling = this.splitter.ceilings(triesLeft, mostMisses)[members.length + 1] as number;
    const withoutHit = ceiling - hitScore(triesLeft);
    const own: Best = { score: Math.max(best.score, withoutHit - 1) };
    const { options } = this.splitter.options(branch, candidates, own.score);
    this.tryOptions(branch, options, own, width);
    if (own.guess !== undefined) Object.assign(best, own);
    return best.score >= withoutHit;
  }

  /** Tries the most promising guess, and then those of the rest that could still beat it. */
  private tryOptions(branch: Branch, options: Option[], best: Best, width: number): void {
    if (options.length === 0) return;
    const attempt = ({ guess }: Option): void => {
      const score = this.score(branch, guess, best.score);
      if (score > best.score) Object.assign(best, { guess, score });
    };
    let last = options.reduce((top, next) => (next.likely > top.likely ? next : top));
    attempt(last);
    const rest = options.filter((option) => option !== last && option.ceiling > best.score);
    if (width > 1) {
      this.spend(WORK.sorting * rest.length);
      rest.sort((a, b) => b.likely - a.likely);
    }
    let tried = 1;
    for (const option of rest) {
      if (option.ceiling <= best.score) continue;
      // A narrow pass does not spend its few tries on guesses that split alike.
      if (tried >= width || (width < Infinity && option.likely === last.likely)) this.skips++;
      else {
        attempt(option);
        [last, tried] = [option, tried + 1];
      }
    }
  }

  private spend(work: number): void {
    if (this.spent + work > this.mostWork) throw OUT_OF_WORK;
    this.spent += work;
  }
}
