import { fold } from "../input.ts";
import { Refusal } from "../refusal.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Clue, Mode, Rules, Turn } from "../rules/rules.ts";
import { exampleClue, readClue } from "./written-clues.ts";

/** Room for 100 turns, as in the programming exercises that are set on this game. */
const MAX_GAME_LENGTH = 2000;
/** As in `1 2 3 4 5 : 1 strike , 2 balls and 2 outs`. */
const MOST_WORDS_IN_A_TURN = 16;

/**
 * Reads a clue as people write it, or throws a Refusal with an example.
 *
 * @example
 * parseClue("baseball", "1 ball, 2 strikes"); // { strikes: 2, balls: 1 }
 */
export function parseClue(mode: Mode, text: string): Clue {
  const rules = rulesOf(mode);
  const clue = readClue(rules, bareText(text));
  if (!clue) throw new Refusal("bad-clue", { example: exampleClue(rules) });
  return clue;
}

/** Reads a guess with its clue, such as `561:0S1B`, `561 0 1` or `15 too high`. */
export function parseTurn(mode: Mode, text: string): Turn {
  const rules = rulesOf(mode);
  const turn = readTurn(rules, bareText(text));
  if (!turn) throw faultIn(rules, bareText(text));
  return turn;
}

/** The turns at the start of a game's text, and what follows if it is not a turn. */
export interface Reading {
  turns: Turn[];
  unread?: { text: string; refusal: Refusal };
}

/** Reads a whole game, whatever separates its turns, by taking the longest turn at each point. */
export function readGame(mode: Mode, text: string): Reading {
  if (text.length > MAX_GAME_LENGTH) throw new Refusal("too-long", { max: MAX_GAME_LENGTH });
  const rules = rulesOf(mode);
  const game = text.split(/\s+/).map(bareText).join(" ").trim();
  // A comma or slash with no space after it can end a turn too, as in `123:1S,456:2B`.
  const words = game.match(/\S+?(?:\s+|$|(?<=\p{L}[,/])|(?<=:\S*[,/])(?=\d+:))/gu) ?? [];
  const turns: Turn[] = [];
  while (words.length > 0) {
    let length = Math.min(words.length, MOST_WORDS_IN_A_TURN) + 1;
    let turn: Turn | undefined;
    while (!turn && --length > 0) {
      const endsBeforeGuess = /^\d/.test(words[length] ?? "0");
      if (endsBeforeGuess) turn = readTurn(rules, words.slice(0, length).join(""), game);
    }
    if (!turn) {
      // Only the bad turn is quoted, so the text is cut where the next guess seems to start.
      const [text = ""] = words.join("").split(/\s(?=\d\d)/);
      return { turns, unread: { text, refusal: faultIn(rules, text) } };
    }
    turns.push(turn);
    words.splice(0, length);
  }
  return { turns };
}

/** Plain lower-case text, with a colon for each arrow, and no brackets, quotes or full stop. */
function bareText(text: string): string {
  return fold(text)
    .toLowerCase()
    .replace(/[-=]+>|[→⇒]/g, ":")
    .replace(/[()[\]{}"“”!;]/g, " ")
    .replace(/[\s.]+$/, "")
    .trim();
}

/** Tries each gap as the end of the guess: `123 1 1` is either 123 and `1 1`, or `123 1` and 1. */
function readTurn(rules: Rules, text: string, game?: string): Turn | undefined {
  for (const { index, 0: gap } of text.matchAll(/(?<=\d)[\s:=,|/-]+/g)) {
    const clue = readClue(rules, text.slice(index + gap.length).replace(/[\s,/]+$/, ""), game);
    const guess = text.slice(0, index);
    if (clue && !faultInGuess(rules, guess)) return { guess: rules.parse(guess), ...clue };
  }
  return undefined;
}

/** Blames the guess if it is at fault, and otherwise the clue. */
function faultIn(rules: Rules, text: string): Refusal {
  const [guess = ""] = text.split(/[:=]/.test(text) ? /[:=]/ : /\s/);
  const example = `${rules.secretAt(rules.size >> 1)}:${exampleClue(rules)}`;
  return (/\d/.test(guess) && faultInGuess(rules, guess)) || new Refusal("bad-clue", { example });
}

function faultInGuess(rules: Rules, text: string): Refusal | undefined {
  try {
    rules.parse(text);
    return undefined;
  } catch (error) {
    return error as Refusal;
  }
}

/** A row that is written twice says nothing new, and so takes no try. */
export function withoutRepeats(mode: Mode, turns: readonly Turn[]): Turn[] {
  const rules = rulesOf(mode);
  const keyOf = (turn: Turn): string => `${turn.guess}:${rules.writeClue(turn)}`;
  return [...new Map(turns.map((turn) => [keyOf(turn), turn])).values()];
}
