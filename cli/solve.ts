import { adviseOnPaper, type PaperAdvice, suggest } from "../game/coach/explain.ts";
import { readGame, withoutRepeats } from "../game/coach/notation.ts";
import type { Position } from "../game/coach/types.ts";
import { parseTries } from "../game/input.ts";
import { coachWords as words } from "../game/messages/en/coach.ts";
import { rulesOf } from "../game/rules/modes.ts";
import type { Mode } from "../game/rules/rules.ts";
import { explainer, turnLine, wrapped } from "./play/reports.ts";
import { Failure } from "./shell.ts";

export interface SolveOptions {
  mode: Mode;
  tries?: string;
  hard?: boolean;
  json?: boolean;
}

export function solve(text: string[], { mode, tries, hard, json }: SolveOptions): void {
  const { turns, unread } = readGame(mode, text.join(" "));
  if (unread) {
    throw new Failure(`Cannot read “${unread.text}” in ${mode}. ${unread.refusal.message}`);
  }
  const guesses = withoutRepeats(mode, turns);
  const position = { mode, tries: parseTries(rulesOf(mode), tries), hard, guesses };
  const answer = adviseOnPaper(position);
  const lines = [
    ...guesses.map((turn, index) => `${index + 1}. ${turnLine(turn)}`),
    ...(guesses.length < turns.length ? [words.repeated] : []),
    ...(answer.kind === "slip" ? [] : explainer.paper(answer)),
  ];
  console.log(json ? inJson(position, answer) : lines.flatMap(wrapped).join("\n"));
  if (answer.kind === "slip") throw new Failure(explainer.slip(answer.slip).join(" "));
}

/** Unlike the text, the JSON has no best guess once the tries are used up. */
function inJson(position: Position, answer: PaperAdvice): string {
  const { guesses } = position;
  if (answer.kind === "slip") return JSON.stringify({ ...answer.slip, guesses });
  const isOn = answer.kind === "open" && !answer.isExtra;
  const { count, few: _, ...advice } = isOn ? answer.advice : suggest(position);
  return JSON.stringify({ candidates: count, ...advice, guesses });
}
