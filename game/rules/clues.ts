// What follows from clues, under any rules.

import type { Clue, Code, Rules, Turn } from "./rules.ts";

/** Whether this secret would have given this turn's clue. */
export function fits(rules: Rules, secret: Code, turn: Turn): boolean {
  const clue = rules.judge(secret, turn.guess);
  for (const part in clue) if (clue[part as keyof Clue] !== turn[part as keyof Clue]) return false;
  return true;
}

/** Whether this turn's clue says that its guess was the secret. */
export function isHit(rules: Rules, turn: Turn): boolean {
  return fits(rules, turn.guess, turn);
}

/** The first clue that rules this number out, if any. */
export function contradiction(rules: Rules, code: Code, turns: readonly Turn[]): Turn | undefined {
  return turns.find((turn) => !fits(rules, code, turn));
}

/** The secrets that fit every clue. */
export function candidates(rules: Rules, turns: readonly Turn[]): Code[] {
  return rules.secrets().filter((secret) => !contradiction(rules, secret, turns));
}
