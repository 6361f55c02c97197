import type { GameView } from "../api/games.ts";
import type { CalendarDate } from "../calendar.ts";
import { announce } from "../messages/announce.ts";
import { Game, type GameState } from "./game.ts";
import { type Kind, POLICY } from "./kinds.ts";

/** A game as it is kept: its state, and what it is played for. */
export interface GameRecord extends GameState {
  id: string;
  kind: Kind;
  startedAt: number;
  daily?: CalendarDate;
  challenge?: string;
  room?: string;
  round?: number;
}

export function isOver(record: GameRecord): boolean {
  return Game.from(record).isOver;
}

interface ViewOptions {
  /** The player's points so far, for the message of a win. */
  totalPoints?: number;
  /** Others are still playing this secret, so a loss does not give it away. */
  keepsSecret?: boolean;
}

/** What the player may see. The only place where a game's secret is let out. */
export function viewGame(record: GameRecord, options: ViewOptions = {}): GameView {
  const game = Game.from(record);
  const { id, kind, mode, tries, hard, forfeited, daily, challenge, room, round } = record;
  const { showsSecret } = POLICY[kind];
  const isRevealed = options.keepsSecret ? game.status === "won" : game.isOver;
  const view = {
    id,
    kind,
    mode,
    status: game.status,
    tries,
    triesLeft: game.triesLeft,
    guesses: game.turns,
    secret: isRevealed || showsSecret ? record.secret : undefined,
    points: game.points,
    hard,
    forfeited,
    practice: showsSecret || undefined,
    daily,
    challenge,
    room,
    round,
    startedAt: new Date(record.startedAt).toISOString(),
  };
  return { ...view, message: announce(view, options.totalPoints) };
}
