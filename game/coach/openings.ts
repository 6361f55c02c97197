import type { DigitRules } from "../rules/digits.ts";
import type { Spot } from "./clue-table.ts";
import { OPENINGS } from "./opening-table.ts";
import { WIN } from "./score.ts";
import { ordersOf } from "./symmetry.ts";

/** With more tries left than this, the best play is the same. Each win only has more to spare. */
export const AMPLE_TRIES = 6;

/**
 * A second guess's score, if it is stored. Searching for it would keep a player waiting.
 * `secret` is any of the candidates: it is only there to tell the first guess's clue.
 */
export function openingScore(
  rules: DigitRules,
  { played, triesLeft }: Pick<Spot, "played" | "triesLeft">,
  secret: number,
  guess: number,
): number | undefined {
  const opening = OPENINGS[rules.mode];
  if (!opening || played.length !== 1) return undefined;
  const first = rules.secretAt(played[0] as number);
  // Every first guess is like any other, so only its clue and the tries left matter.
  const clue = rules.writeClue(rules.judge(rules.secretAt(secret), first));
  const row = opening.scores[`${Math.min(triesLeft, AMPLE_TRIES)} ${clue}`];
  if (!row) return undefined;
  const column = opening.seconds.split(" ").indexOf(standardSecond(first, rules.secretAt(guess)));
  const [wins, spare] = String(row.split(" ")[column]).split("+").map(Number) as [number, number];
  return wins * (WIN + Math.max(0, triesLeft - AMPLE_TRIES)) + spare;
}

/**
 * What a second guess becomes when places and digits are shuffled to make the first one 123.
 * After 958, the guess 917 keeps one digit in its place and tries two new ones, so it is 145.
 */
export function standardSecond(first: string, second: string): string {
  const forms = ordersOf(first.length).map((order) => {
    const both = [first, second].flatMap((code) => order.map((place) => code[place]));
    const seen = [...new Set(both)];
    return both.map((digit) => seen.indexOf(digit) + 1).join("");
  });
  return String(forms.sort()[0]).slice(first.length);
}
