import type { DuelView } from "../../game/api/duels.ts";
import { describe } from "../../game/messages/describe.ts";
import { duelWords } from "../../game/messages/en/duel.ts";
import { en } from "../../game/messages/en/game.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Code, Mode } from "../../game/rules/rules.ts";
import { ownGame } from "../../game/together/duel.ts";
import { reviewLines, turnLine } from "./reports.ts";
import { Departure, type Terminal } from "./terminal.ts";
import { means, words } from "./words.ts";

// What the terminal asks and says in any duel, whoever holds the other seat.

export const DUEL_COMMANDS = "Type “leave” to give the duel up, or “quit” to stop for now.";

/** Acts on “quit” and “hint”, which mean the same in every duel. Says if it was one of them. */
export function answeredAside(terminal: Terminal, answer: string): boolean {
  if (means(answer, "quit")) throw new Departure();
  if (!means(answer, "hint")) return false;
  terminal.say("There are no hints in a duel.");
  return true;
}

/** Gives nothing for a blank answer, so that a secret is drawn. */
export function parseSecret(mode: Mode, answer: string): Code | undefined {
  return answer ? rulesOf(mode).parse(answer) : undefined;
}

export function secretPrompt(mode: Mode, choices = "Enter draws one"): string {
  return `Your secret, ${describe(en, mode).blurb.toLowerCase()} [${choices}]:`;
}

export function guessPrompt({ tries, you }: DuelView): string {
  return words.guessPrompt(tries - (you?.guesses.length ?? 0));
}

/** The guesses that `duel` has and `before` had not, inning by inning. */
export function newTurns(duel: DuelView, before?: DuelView): string[] {
  const sides = (["you", "rival"] as const).map((side) => ({
    name: side === "you" ? duelWords.you : (duel.rival?.name ?? duelWords.rival),
    turns: duel[side]?.guesses ?? [],
    told: before?.[side]?.guesses.length ?? 0,
  }));
  // A view does not say who bats first. It is the side with more guesses, or else the one at bat.
  const lead = (sides[1]?.turns.length ?? 0) - (sides[0]?.turns.length ?? 0);
  if (lead > 0 || (lead === 0 && duel.status === "their-turn")) sides.reverse();
  return Array.from({ length: duel.tries }).flatMap((_, row) =>
    sides.flatMap(({ name, turns, told }) => {
      const turn = row >= told && turns[row];
      return turn ? `${name} · ${turnLine(turn)}` : [];
    }),
  );
}

export function closingPrompt({ rematch }: DuelView): string {
  const isOver = rematch?.status === "gone" || rematch?.status === "declined";
  return `${isOver ? "" : `[y] ${duelWords.rematch}  `}[n] Stop  [r] Review:`;
}

/** Acts on an answer to the closing prompt, and says whether it asks for a rematch. */
export function wantsRematch(terminal: Terminal, duel: DuelView, answer: string): boolean {
  if (means(answer, "yes")) return true;
  if (means(answer, "no") || means(answer, "quit")) throw new Departure();
  terminal.say(...(means(answer, "review") ? reviewLines(ownGame(duel)) : [words.chooseAgain]));
  return false;
}
