// Puts what the screens offer into sentences for the ear.

import type { GameView } from "../../game/api/games.ts";
import type { Position } from "../../game/coach/types.ts";
import { describe } from "../../game/messages/describe.ts";
import { voiceWords } from "../../game/messages/en/voice.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Code, Family, Mode, Turn } from "../../game/rules/rules.ts";
import { endingOf } from "../play/ending.ts";
import { inLanguage, t } from "../state/language.ts";
import { microphone, type Offer, offers } from "./offers.ts";

export const words: typeof voiceWords = inLanguage(
  voiceWords,
  () => import("../../game/messages/ko/voice.ts"),
);

const ALOUD: Partial<Record<Family, (code: Code) => string>> = {
  digits: (code) => [...String(code)].join(" "),
};

/** The rule set that was last explained, so that a second game starts without the lecture. */
let explained: Mode | undefined;

/** All that is on offer. Where two parts offer the same thing, the newer one has it. */
export function onOffer(): Offer {
  const fields = [...offers].flatMap(({ current }) => Object.entries(current));
  return Object.fromEntries(fields.filter(([, value]) => value));
}

/** What has happened between two offers of one part of the screen. */
export function news(before: Offer, now: Offer): string[] {
  const { position, rival, result } = now;
  const said: string[] = [];
  if (position && isSameGame(before, now)) {
    const mine = position.guesses.slice(before.position?.guesses.length);
    said.push(...mine.map((turn) => turnAloud(position.mode, turn)));
    if (mine.length > 0 && !result) said.push(triesLeft(position));
    for (const turn of rival?.guesses.slice(before.rival?.guesses.length) ?? []) {
      said.push(words.rivalGuessed(rival?.name ?? "", turnAloud(position.mode, turn)));
    }
  } else if (position && !result) said.push(...opening(position));

  return [...said, ...newResult(before, now)];
}

/** What one part of the screen has begun to wait for. */
export function newPrompts(before: Offer, { status, call, question }: Offer): string[] {
  return prompts({
    status: status === before.status ? undefined : status,
    call: call?.guess === before.call?.guess ? undefined : call,
    question: question?.text === before.question?.text ? undefined : question,
  });
}

/** How the game ended, if it has just done so. */
export function newResult(before: Offer, now: Offer): string[] {
  return now.result && !before.result && isSameGame(before, now) ? [resultAloud(now.result)] : [];
}

function resultAloud(result: GameView | string): string {
  return typeof result === "string" ? result : endingOf(result).message;
}

/** A game has no id until it starts, which may be with its first guess. */
function isSameGame({ position: before }: Offer, { position: now }: Offer): boolean {
  if (!before || !now || before.mode !== now.mode) return false;
  const added = now.guesses.length - before.guesses.length;
  return added >= 0 && (before.id ? before.id === now.id : added <= 1);
}

/** The game from its beginning, for a player who has only now begun to listen. */
export function introduction(): string[] {
  const offer = onOffer();
  const { position, result } = offer;
  if (!position) return prompts(offer);
  return [...(result ? [resultAloud(result)] : opening(position)), ...prompts(offer)];
}

/** The clues so far, and what the game is waiting for. */
export function recap(): string[] {
  const offer = onOffer();
  const { position, result } = offer;
  if (!position) return [words.noClues, ...prompts(offer)];
  return [
    ...clues(position),
    result ? resultAloud(result) : triesLeft(position),
    ...prompts(offer),
  ];
}

export function rulesAloud({ mode, hard }: Position): string[] {
  const rules = rulesOf(mode);
  const told = words.families[rules.family]?.rules(rules) ?? describe(t, mode).howTo;
  explained = mode;
  return [told, ...(hard ? [words.hard] : [])];
}

function opening(position: Position): string[] {
  const { mode, tries, guesses } = position;
  const rules = mode === explained ? [] : rulesAloud(position);
  if (guesses.length === 0) return [...rules, words.opening(tries)];
  return [...rules, ...clues(position), triesLeft(position)];
}

function prompts({ status, call, question }: Offer): string[] {
  const all = onOffer();
  const mode = all.position?.mode;
  return [
    !all.call && status,
    call && mode && words.whatIsTheClue(codeAloud(mode, call.guess)),
    question && withCodesAloud(question.text),
    question && microphone.isOn && words.yesOrNo,
  ].filter((text) => typeof text === "string");
}

function clues({ mode, guesses }: Position): string[] {
  return guesses.length > 0 ? guesses.map((turn) => turnAloud(mode, turn)) : [words.noClues];
}

function triesLeft({ tries, guesses }: Position): string {
  return words.triesLeft(tries - guesses.length);
}

function turnAloud(mode: Mode, turn: Turn): string {
  return `${codeAloud(mode, turn.guess)}: ${t.clue(turn)}.`;
}

export function codeAloud(mode: Mode, code: Code): string {
  return ALOUD[rulesOf(mode).family]?.(code) ?? String(code);
}

/**
 * A hint or a refusal with its guesses spelled out. A number is a guess if it was played, or if it
 * is as long as a secret and ends a clause, as in "Best guess: 123." The 120 of "120 numbers" is not.
 */
export function withCodesAloud(text: string): string {
  const { position } = onOffer();
  if (!position) return text;
  const { length } = String(rulesOf(position.mode).secretAt(0));
  return text.replace(/\d+(?=([.,:?](?!\d)|$)?)/g, (number, clauseEnd?: string) => {
    const wasPlayed = position.guesses.some(({ guess }) => guess === number);
    const isGuess = wasPlayed || (clauseEnd !== undefined && number.length === length);
    return isGuess ? codeAloud(position.mode, number) : number;
  });
}
