import { fits } from "../rules/clues.ts";
import type { Code, Turn } from "../rules/rules.ts";
import { type ClueTable, HIT, type Indexes, type Spot, withGuess } from "./clue-table.ts";
import { bestEstimate, estimate } from "./estimate.ts";
import { hitScore, type Scored, WIN } from "./score.ts";
import { Search } from "./search.ts";
import type { Outlook, Solver, Terms } from "./solver.ts";

/** The work of a hint's search, in clues looked up: about a tenth of a second. */
const HINT_WORK = 40_000_000;
/** An estimate's work, as a share of the search that it replaces. */
const ESTIMATE_SHARE = 1 / 3;
/** Rating every guess may take this many times the work of a hint. */
const ALL_GUESSES = 10;

/** Keeps the candidates in a list. It searches as far as the work allows, and else estimates. */
export class ListSolver implements Solver {
  readonly count: number;

  constructor(
    private readonly table: ClueTable,
    private readonly candidates: Indexes = table.all,
    private readonly played: Indexes = [],
  ) {
    this.count = candidates.length;
  }

  candidateAt(index: number): Code {
    return this.table.rules.secretAt(this.candidates[index] as number);
  }

  after(turn: Turn): Solver {
    const guess = this.table.indexOf(turn.guess);
    const clues = new Uint8Array(this.count);
    // To find the number of the turn's clue, the rules judge one candidate of each clue number.
    const given = this.table.tally(guess, this.candidates, clues).findIndex((size, clue) => {
      return size > 0 && fits(this.table.rules, this.candidateAt(clues.indexOf(clue)), turn);
    });
    const left = this.candidates.filter((_, at) => clues[at] === given);
    return new ListSolver(this.table, left, withGuess(this.played, guess));
  }

  partSizes(guess: Code): number[] {
    const sizes = this.table.tally(this.table.indexOf(guess), this.candidates);
    return sizes.filter((size, clue) => size > 0 && clue !== HIT);
  }

  best(terms: Terms): Outlook {
    const { table, count } = this;
    const { triesLeft } = terms;
    // With two candidates or one try, nothing beats guessing a candidate.
    if (count <= 2 || triesLeft === 1) {
      const score = hitScore(triesLeft) + (count > 1 ? hitScore(triesLeft - 1) : 0);
      return this.outlook({ guess: this.candidates[0] as number, score, exact: true });
    }
    const [spot, work] = [this.spot(terms), HINT_WORK * terms.effort];
    const search = new Search(table, spot, work);
    const found = search.best();
    if (found) return { ...this.outlook(found), effort: search.spent / HINT_WORK };
    const effort = (search.spent + work * ESTIMATE_SHARE) / HINT_WORK;
    return { ...this.outlook(bestEstimate(table, spot, work * ESTIMATE_SHARE)), effort };
  }

  rate(terms: Terms, code: Code, best: Outlook): Outlook {
    const spot = this.spot(terms);
    const pair = [best.guess, code].map((guess) => this.table.indexOf(guess));
    const [leader, guess] = this.table.leaders(spot, pair) as [number, number];
    if (guess === leader) return { ...best, guess: code, effort: 0 };
    // Estimates can be compared only if they were made the same way, so the best guess is rated
    // again beside this one. The gap between the two is then taken off the best guess's outlook.
    const rated = this.outlooks(spot, best.exact ? [guess] : [guess, leader], terms.effort);
    const [own, rival = best] = rated as [Outlook, Outlook?];
    return {
      ...own,
      guess: code,
      wins: Math.max(0, best.wins - Math.max(0, rival.wins - own.wins)),
      spare: best.spare - (rival.spare - own.spare),
      exact: best.exact && own.exact,
    };
  }

  rateAll(terms: Terms): Outlook[] {
    const spot = this.spot(terms);
    const guesses = this.table.legalGuesses(spot);
    const leaders = this.table.leaders(spot, guesses);
    const distinct = [...new Set(leaders)];
    const rated = this.outlooks(spot, distinct, terms.effort * ALL_GUESSES);
    const byLeader = new Map(distinct.map((leader, at) => [leader, rated[at] as Outlook]));
    return guesses.map((guess, at) => ({
      ...(byLeader.get(leaders[at] as number) as Outlook),
      guess: this.table.rules.secretAt(guess),
    }));
  }

  private outlooks(spot: Spot, guesses: Indexes, effort: number): Outlook[] {
    const work = HINT_WORK * effort;
    const search = new Search(this.table, spot, work);
    const scores =
      search.rate(guesses) ?? estimate(this.table, spot, guesses, work * ESTIMATE_SHARE);
    return scores.map((scored) => ({ ...this.outlook(scored), effort: search.spent / HINT_WORK }));
  }

  private spot({ triesLeft, hard }: Terms): Spot {
    return { candidates: this.candidates, played: this.played, triesLeft, hard };
  }

  private outlook({ guess, score, exact }: Scored): Outlook {
    const wins = Math.floor(score / WIN);
    return { guess: this.table.rules.secretAt(guess), wins, spare: score % WIN, exact };
  }
}
