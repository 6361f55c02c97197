import type { DigitRules } from "../rules/digits.ts";
import type { RangeRules } from "../rules/range.ts";
import type { Code, Family, Turn } from "../rules/rules.ts";
import { fewOf } from "./reasons.ts";
import { candidatesOf, type Situation, situationOf, solverFor } from "./situation.ts";
import type { Solver } from "./solver.ts";
import { proof } from "./suspects.ts";
import type { Fact, Position } from "./types.ts";

/** A first hint: what the clues leave, and something that they prove. */
export interface Hint {
  count: number;
  /** The numbers that are left, if they are few. */
  few: Code[];
  fact: Fact;
  /** The clues that prove the fact. None of them can be spared. */
  proof: Turn[];
}

interface Claim {
  fact: Fact;
  holds(secret: Code): boolean;
}

/** The most useful thing that follows from the clues, short of the best guess. */
export function fact(position: Position): Fact {
  return hint(position).fact;
}

/** The same fact, with the clues that prove it. */
export function hint(position: Position): Hint {
  const situation = situationOf(position);
  const { rules, solver: left, turns } = situation;
  const { count } = left;
  const found = turns.length > 0 ? DEDUCTIONS[rules.family]?.(situation) : undefined;
  return { count, few: fewOf(left), ...(found ?? { fact: { kind: "count", count }, proof: [] }) };
}

type Deduction = (situation: Situation) => Pick<Hint, "fact" | "proof"> | undefined;

/** For a family without a row here, the only fact is how many numbers are left. */
const DEDUCTIONS: Partial<Record<Family, Deduction>> = {
  digits({ rules, solver, turns }) {
    const candidates = candidatesOf(solver);
    const follows = ({ holds }: Claim, left: Solver): boolean => {
      // If some of the clues leave as many numbers as all of them do, those are the same numbers.
      if (left.count === candidates.length) return true;
      for (let at = 0; at < left.count; at++) if (!holds(left.candidateAt(at))) return false;
      return true;
    };
    const proven = digitClaims(rules as DigitRules).filter(({ holds }) => candidates.every(holds));
    // What one clue proves is easy to see, so a fact that takes several makes a better hint.
    const byOneClue = turns.map((turn) => solverFor(rules).after(turn));
    const claim = proven.find((it) => !byOneClue.some((left) => follows(it, left))) ?? proven[0];
    return (
      claim && { fact: claim.fact, proof: proof(rules, turns, (left) => follows(claim, left)) }
    );
  },
  range({ rules, solver, turns }) {
    const fact: Fact = { kind: "between", ...(rules as RangeRules).bounds(turns) };
    return { fact, proof: proof(rules, turns, (left) => left.count === solver.count) };
  },
};

/** All that could be said of a digit, the most telling first. */
function digitClaims(rules: DigitRules): Claim[] {
  const digits = [...rules.digits];
  const places = Array.from({ length: rules.length }, (_, index) => index + 1);
  const presence = (kind: "in" | "out"): Claim[] =>
    digits.map((digit) => ({
      fact: { kind, digit },
      holds: (secret) => String(secret).includes(digit) === (kind === "in"),
    }));
  const placing = (kind: "at" | "not-at"): Claim[] =>
    digits.flatMap((digit) =>
      places.map((place) => ({
        fact: { kind, digit, place },
        holds: (secret) => (String(secret)[place - 1] === digit) === (kind === "at"),
      })),
    );
  // With four different digits from 1 to 4, "it has a 3" is only the rules, and so is no hint.
  const usesAll = !rules.repeats && rules.length === digits.length;
  return [
    ...placing("at"),
    ...(usesAll ? [] : presence("in")),
    ...presence("out"),
    ...placing("not-at"),
  ];
}
