import { figuresOf, withResult } from "../../client/visit-results.ts";
import type { GameView, ModeStats } from "../../game/api/games.ts";
import { announceEnd } from "../../game/messages/announce.ts";
import { resultWords } from "../../game/messages/en/result.ts";
import { inLanguage } from "../state/language.ts";
import { visit } from "../state/visit.ts";

export const words: typeof resultWords = inLanguage(
  resultWords,
  () => import("../../game/messages/ko/result.ts"),
);

/** What a player is told when their game ends, and the figures that it is now part of. */
export function endingOf(game: GameView): { message: string; figures?: ModeStats } {
  const figures = figuresOf(game, withResult(visit.value, game));
  return { message: announceEnd(words, game, figures?.points), figures };
}
