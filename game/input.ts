import { Refusal } from "./refusal.ts";
import type { Code, Rules } from "./rules/rules.ts";

/** Far above any guess, clue or spoken sentence, and low enough that no pattern can be slow. */
const MAX_TEXT_LENGTH = 500;

/**
 * Text as it was meant: full-width forms and the digits of every script become ASCII, and the
 * invisible characters that pasting brings are dropped.
 */
export function fold(input: Code): string {
  const text = String(input);
  if (text.length > MAX_TEXT_LENGTH) throw new Refusal("too-long", { max: MAX_TEXT_LENGTH });
  // Plain ASCII needs nothing, and the patterns below are slow to build on their first use.
  if (!/[^ -~]/.test(text)) return text.trim();
  // Normalising would turn 2² into 22, so number signs that are not digits are left as they are.
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/(?!\d)\p{Nd}/gu, asciiDigit)
    .replaceAll("−", "-")
    .trim();
}

/** Unicode lists each script's digits from 0 to 9. Some lists adjoin, hence the remainder. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

/** Folds an answer that may not be left blank. */
export function tidy(input: Code): string {
  const text = fold(input);
  if (!text) throw new Refusal("blank", {});
  return text;
}

/** Thousands may be set apart, as in 500,000. Not by points: 1.000 could be one or a thousand. */
export function wholeNumber(text: string): number | undefined {
  const isWhole = /^[+-]?(\d+|[1-9]\d{0,2}([, '’]\d{3})+)(\.0?)?$/.test(text);
  return isWhole ? Number(text.replace(/[, '’]/g, "")) : undefined;
}

export function parseTries(rules: Rules, input: Code | undefined): number {
  if (input === undefined) return rules.tries;
  const tries = wholeNumber(fold(input)) ?? 0;
  if (tries < 1 || tries > rules.maxTries) throw new Refusal("bad-tries", { max: rules.maxTries });
  return tries;
}
