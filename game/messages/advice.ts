import type { ExplainedGuess, PaperAdvice, Suggestion } from "../coach/explain.ts";
import type { Hint } from "../coach/fact.ts";
import type { Reason } from "../coach/reasons.ts";
import type { Slip } from "../coach/suspects.ts";
import type { Fact } from "../coach/types.ts";
import type { Clue, Turn } from "../rules/rules.ts";
import type { coachWords } from "./en/coach.ts";

/** A share as a whole percentage, where 0 and 100 are kept for the impossible and the certain. */
export function percent(share: number): number {
  return share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;
}

/** With more ways than this to mend a clue, naming them does not help. */
const MOST_CORRECTIONS = 3;

/** Puts what the coach has worked out into sentences, the same on the page and in the terminal. */
export class Explainer {
  constructor(
    private readonly words: typeof coachWords,
    private readonly wordClue: (clue: Clue) => string,
  ) {}

  reason(reason: Reason): string {
    return this.words.reasons[reason.kind](reason as never, this.clue);
  }

  fact(fact: Fact): string {
    return this.words.facts[fact.kind](fact as never, this.clue);
  }

  count(count: number): string {
    return this.fact({ kind: "count", count });
  }

  /** How many numbers are left, and which, if they are few. */
  left({ count, few }: Pick<Hint, "count" | "few">): string {
    return sentences(this.count(count), few.join(" "));
  }

  /** The fact, and the clues that prove it. */
  hint({ fact, proof }: Hint): string {
    return sentences(
      this.fact(fact),
      proof.length > 0 && this.words.provedBy(proof.map(this.turn)),
    );
  }

  /** The best guess with its chance, then its reason. Nothing, once the game is over. */
  advice({ best, wins, count, exact, reason }: Suggestion, hasChance = true): string[] {
    if (best === undefined || !reason) return [];
    const { bestGuess, winChance, estimate } = this.words;
    const outlook = exact ? hasChance && winChance(percent(wins / count)) : estimate;
    return [sentences(bestGuess(best), outlook), this.reason(reason)];
  }

  /** A headline, then a line for each clue that may be the wrong one. */
  slip({ suspects, clash }: Slip): string[] {
    if (suspects.length === 0) return [this.words.severalWrong(clash.map(this.turn))];
    const rows = suspects.map(({ index, turn, corrections }) => {
      const named = corrections.length <= MOST_CORRECTIONS ? corrections : [];
      const instead = named.map((clue) => `“${this.clue(clue)}”`);
      return this.words.suspectRow(index + 1, turn.guess, this.clue(turn), instead);
    });
    return [this.words.impossible(suspects.length), ...rows];
  }

  paper(answer: PaperAdvice): string[] {
    if (answer.kind === "slip") return this.slip(answer.slip);
    if (answer.kind === "solved") return [this.words.solved(answer.secret)];
    const { advice, isExtra } = answer;
    return [
      ...this.advice(advice, !isExtra),
      this.left(advice),
      ...(isExtra ? [this.words.extraTries] : []),
    ];
  }

  /** Why a guess got its verdict. If it fell short, then what that cost and what was better. */
  verdict(step: ExplainedGuess): string[] {
    const { faults, merit, best, pointsLost = 0 } = step;
    if (faults.length === 0) return [this.reason(merit)];
    const [kept, most] = [percent(step.chance), percent(step.bestChance)];
    const [points, tries] = [pointsLost.toFixed(1), step.triesLost.toFixed(1)];
    return [
      sentences(...faults.map((fault) => this.reason(fault))),
      sentences(
        kept < most && this.words.chanceKept(kept, most),
        kept >= most && !pointsLost && Number(tries) > 0 && this.words.triesLost(tries),
        Number(points) > 0 && this.words.pointsLost(points),
      ),
      sentences(this.words.bestGuess(best), this.reason(merit)),
    ].filter(Boolean);
  }

  /** A guess with its clue, inside a sentence. */
  readonly turn = (turn: Turn): string => `${turn.guess} (${this.clue(turn)})`;

  private readonly clue = (clue: Clue): string => this.wordClue(clue).toLowerCase();
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}
