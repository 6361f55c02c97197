import type { GameView, StartRequest } from "../../game/api/games.ts";
import { Game } from "../../game/play/game.ts";
import type { GameRecord } from "../../game/play/record.ts";
import type { Code } from "../../game/rules/rules.ts";
import type { Context } from "../context.ts";

export interface Started {
  game: GameView;
  /** False where the game existed already. */
  isNew: boolean;
}

export type Start = (context: Context, request: StartRequest) => Promise<Started>;

/** A start can bring the first guess. A game that has a guess already, or is over, stays as it is. */
export function withFirstGuess(record: GameRecord, guess: Code | undefined): GameRecord {
  const game = Game.from(record);
  const isUnplayed = record.guesses.length === 0 && !game.isOver;
  return guess !== undefined && isUnplayed ? game.guess(guess).state : record;
}

/** A guess, or giving up. It returns the game that it was given if nothing changes. */
export type Move = (game: Game<GameRecord>) => Game<GameRecord>;

/** Finds and changes the games that are stored in one way: with the player, alone, or in a seat. */
export interface Keeper {
  find(context: Context, id: string): Promise<GameView>;
  move(context: Context, id: string, move: Move): Promise<GameView>;
}
