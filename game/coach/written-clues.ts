// Each family's clues as people write them. Only games that are played elsewhere have clues to
// read, so this is kept apart from the rules, which every visit to the page loads.

import type { DigitClue, DigitRules } from "../rules/digits.ts";
import { type RangeClue, RESULTS } from "../rules/range.ts";
import type { Clue, Family, Rules } from "../rules/rules.ts";

interface Notation {
  example: string;
  read(rules: Rules, text: string, game: string): Clue | undefined;
}

/** A family without a row here has its clues read in their short form only. */
const NOTATIONS: Partial<Record<Family, Notation>> = {
  digits: { example: "1S1B", read: readCalls },
  range: { example: "too-high", read: readDirection },
};

/**
 * Reads a clue from folded, lower-case text. Gives nothing if the text is not one. `game` is the
 * text of the whole game, which can settle a doubt: `1B` is a ball, but a bull if `2C` is near.
 */
export function readClue(rules: Rules, text: string, game = text): Clue | undefined {
  return (NOTATIONS[rules.family]?.read ?? readShortForm)(rules, text, game);
}

export function exampleClue(rules: Rules): string {
  return (
    NOTATIONS[rules.family]?.example ??
    rules.writeClue(rules.judge(rules.secretAt(0), rules.secretAt(1)))
  );
}

function readShortForm(rules: Rules, text: string): Clue | undefined {
  // It takes a few guesses to meet every clue: the lowest of a range, say, is never too high.
  const guesses = [0, rules.size >> 1, rules.size - 1].map((index) => rules.secretAt(index));
  return guesses
    .flatMap((guess) => rules.secrets().map((secret) => rules.judge(secret, guess)))
    .find((clue) => rules.writeClue(clue).toLowerCase() === text);
}

/**
 * What strikes, outs and balls are called, here and in the games that share these clues. Balls come
 * last, so that the B of "bulls" or "bagels" is not taken for one.
 */
const CALLS = {
  strikes: "strikes?|bulls?|hits?|eats?|blacks?|fermi|스트라이크|스|ヒット|[sahe]",
  outs: "outs?|bagels?|nothing|none|아웃|낫싱|o",
  balls: "balls?|cows?|blows?|bites?|whites?|pico|볼|ブロー|[bcw]",
};
type Call = keyof typeof CALLS;

function readCalls(rules: Rules, text: string, game: string): DigitClue | undefined {
  const { length } = rules as DigitRules;
  if (/^(correct|home ?run|홈런|정답)$/.test(text)) return { strikes: length, balls: 0 };
  if (/^(0|x|-)$/.test(text)) return { strikes: 0, balls: 0 };
  const [, first, second] = /^\+?(\d)[\s,/:-]*(\d)$/.exec(text) ?? [];
  if (first) return { strikes: Number(first), balls: Number(second) };
  // B is a ball, except in a game with C for cows or W for white, where it is a bull or black.
  const isBull = /(\b|\d)b*[cw]+(\b|\d)/.test(game) && !/[sa]/.test(text);
  const counts = countCalls(text, isBull);
  if (!counts) return undefined;
  const { strikes = 0, balls = 0, outs = 0 } = counts;
  // Outs are either the digits that are left over, or a mark that nothing was right.
  const right = strikes + balls;
  const addsUp = !outs || right + outs === length || (right === 0 && outs === 1);
  return addsUp ? { strikes, balls } : undefined;
}

/** Reads counts before their names (`1S 2B`), after them (`S:1 B:2`), or a name for each (`SBB`). */
function countCalls(text: string, isBull: boolean): Partial<Record<Call, number>> | undefined {
  // A dash after a name is a separator. Any other is a minus sign, and stays so that it is refused.
  const compact = text
    .replace(/\bno\b/g, "0")
    .replace(/\band\b|[\s,、:=/+&|]|(?<=\p{L})[-_.]/gu, "");
  const names = `(?<strikes>${CALLS.strikes})|(?<outs>${CALLS.outs})|(?<balls>${CALLS.balls})`;
  const form = /^\D.*\d/.test(compact) ? `(?:${names})\\d` : `\\d?(?:${names})`;
  const calls = new RegExp(form, "g");
  if (compact.length < 2 || compact.replace(calls, "")) return undefined;
  const counts: Partial<Record<Call, number>> = {};
  for (const { 0: written, groups = {} } of compact.matchAll(calls)) {
    const named = Object.keys(CALLS).find((call) => groups[call]) as Call;
    const call = isBull && groups.balls === "b" ? "strikes" : named;
    const count = /\d/.exec(written)?.[0];
    if (count && call in counts) return undefined;
    counts[call] = (counts[call] ?? 0) + Number(count ?? 1);
  }
  return counts;
}

/** A bare "higher" is not among these, because it could describe the guess or the secret. */
const DIRECTIONS = {
  "too-high": /^((too)?(high|big|large)|down|(go|try|guess)lower|다운|너무커요)$/,
  "too-low": /^((too)?(low|small)|up|(go|try|guess)higher|업|너무작아요)$/,
  correct: /^(correct|right|정답)$/,
};

function readDirection(_: Rules, text: string): RangeClue | undefined {
  const result = RESULTS.find((known) => DIRECTIONS[known].test(text.replace(/[\s_-]/g, "")));
  return result && { result };
}
