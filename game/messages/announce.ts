import type { GameView } from "../api/games.ts";
import { POLICY } from "../play/kinds.ts";
import { describe } from "./describe.ts";
import { en } from "./en/game.ts";
import { count } from "./en/problems.ts";
import { resultWords } from "./en/result.ts";

type Announced = Omit<GameView, "message">;

/** What to tell the player about a game as it stands, in English, as the API and the terminal do. */
export function announce(game: Announced, totalPoints?: number): string {
  if (game.status !== "playing") return announceEnd(resultWords, game, totalPoints);
  const last = game.guesses.at(-1);
  return last ? describe(en, game.mode).feedback(last) : opening(game.tries);
}

export function opening(tries: number): string {
  return `Play ball! You have ${count(tries, "try", "tries")}.`;
}

/** How a game ended: the same words on screen, aloud and in JSON. */
export function announceEnd(
  words: typeof resultWords,
  { kind, status, guesses, points, secret }: Announced,
  totalPoints?: number,
): string {
  const sentences =
    status === "won"
      ? [
          words.won(secret ?? "", guesses.length),
          points !== undefined && words.scored(points, totalPoints),
        ]
      : [
          words.lost(secret, guesses.length > 0 || POLICY[kind].counts !== "none"),
          points !== undefined && words.scored(points),
          points !== undefined && POLICY[kind].repeatable && words.pressStart,
        ];
  return sentences.filter(Boolean).join(" ");
}
