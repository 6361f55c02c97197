import type { ModeStats } from "../../game/api/games.ts";
import { explain, hint, type Position, suggest } from "../../game/coach/index.ts";
import { Explainer } from "../../game/messages/advice.ts";
import { coachWords as words } from "../../game/messages/en/coach.ts";
import { en } from "../../game/messages/en/game.ts";
import { resultWords } from "../../game/messages/en/result.ts";
import type { Turn } from "../../game/rules/rules.ts";

const WIDTH = 79;
const INDENT = "   ";

export const explainer: Explainer = new Explainer(words, en.clue);

export function turnLine(turn: Turn): string {
  return `${turn.guess}: ${en.clue(turn)}`;
}

export function statsLine({ played, wins, winPercent, points }: ModeStats): string {
  return [
    `${resultWords.played}: ${played}`,
    `${resultWords.wins}: ${wins}`,
    `${resultWords.winPercent}: ${winPercent}%`,
    ...(points === undefined ? [] : [`${resultWords.points}: ${points}`]),
  ].join("   ");
}

/** In each turn the first hint is a fact with its proof. Asking again gives the best guess. */
export function hintLines(position: Position, asked: number): string[] {
  if (asked > 0) return explainer.advice(suggest(position)).flatMap(wrapped);
  const known = hint(position);
  const left = known.fact.kind === "count" ? [] : [explainer.left(known)];
  return [...left, `${explainer.hint(known)} ${words.askAgain}`].flatMap(wrapped);
}

export function reviewLines(game: Position & { forfeited?: boolean }): string[] {
  const { guesses, skill, luck, exact } = explain(game);
  const steps = guesses.flatMap((step, index) => {
    const { turn, verdict, few, candidatesBefore, candidatesAfter } = step;
    const narrowed = words.narrowed(candidatesBefore, candidatesAfter);
    const left = few.length > 1 ? [`${words.wereLeft} ${few.join(" ")}`] : [];
    return [
      `${index + 1}. ${turnLine(turn)}   ${words.verdicts[verdict]}   ${narrowed}`,
      ...[...left, ...explainer.verdict(step)].flatMap(indented),
    ];
  });
  const scores = `${words.skill}: ${skill}/100   ${words.luck}: ${luck}/100`;
  return [
    ...steps,
    ...(game.forfeited ? [`${words.givenUp}.`] : []),
    guesses.length > 0 ? scores : words.noGuesses,
    ...(exact ? [] : [words.estimate]),
  ];
}

/** A paragraph in lines that fit 80 columns. */
export function wrapped(text: string): string[] {
  return inLines(text, WIDTH);
}

function indented(text: string): string[] {
  return inLines(text, WIDTH - INDENT.length).map((line) => INDENT + line);
}

function inLines(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)`, "g")) ?? [];
}
