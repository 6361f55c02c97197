import type { Report } from "../api/rooms.ts";
import { Game, type GameState } from "../play/game.ts";
import type { Naming, Ranking } from "./room.ts";

// A room has rounds, and a seat for each pupil. A challenge is a room with one round that never
// ends, so that everyone can play it in their own time.

export interface Room {
  /** The teacher, or the challenge's maker. A challenge outlives its maker's deletion. */
  maker?: string;
  /** The maker's name, on a challenge. */
  name?: string;
  title?: string;
  code?: string;
  ranking?: Ranking;
  naming?: Naming;
  locked?: boolean;
  closed?: boolean;
  rounds: Round[];
  /** How often a pupil has been renamed, removed, restored or moved. */
  seatChanges?: number;
  /** Set while the room is being taken down. */
  deleting?: true;
  expiresAt: number;
}

export interface Round {
  /** The game as every pupil gets it, before any guess. */
  game: GameState;
  /** The maker chose the secret. */
  chosen?: boolean;
  /** When the timer runs out, or when the teacher ended the round. */
  endsAt?: number;
}

export interface Seat {
  /** Who sits here. Absent from a challenge's seats that were stored in format 1. */
  player?: string;
  name?: string;
  joinedAt: number;
  /** How many rounds had begun by then. */
  joinedIn: number;
  /** Hidden by the maker, who can undo it. */
  removed?: boolean;
  /** The latest code for moving this seat to another device. It is kept for deletion to find. */
  code?: string;
  isCodeUsed?: boolean;
  /** By the round's number. */
  plays: Record<number, Play>;
  expiresAt: number;
}

/** A pupil's moves in one round. The rules and the secret are in the round. */
export interface Play extends Pick<GameState, "guesses" | "forfeited"> {
  startedAt: number;
  movedAt: number;
}

/** A round ends by the clock, so no job has to run when its timer does. */
export function hasEnded({ endsAt = Infinity }: Round, now: number): boolean {
  return endsAt <= now;
}

/** A timer is sent as a length of time, because a pupil's clock may be wrong. */
export function secondsLeftIn({ endsAt = 0 }: Round, now: number): number | undefined {
  return endsAt > now ? Math.ceil((endsAt - now) / 1000) : undefined;
}

export function withRoundEnded(room: Room, now: number): Room {
  const last = room.rounds.at(-1);
  if (!last || hasEnded(last, now)) return room;
  return { ...room, rounds: [...room.rounds.slice(0, -1), { ...last, endsAt: now }] };
}

/** An open game reads as lost once its round has ended, so ending a round writes to no seat. */
export function gameOf(round: Round, { guesses, forfeited }: Play, now: number): Game {
  const game = Game.from({ ...round.game, guesses, forfeited });
  return hasEnded(round, now) ? game.forfeit() : game;
}

export function pupilOf(seat: Seat & { id: string }): Report["pupils"][number] {
  const { id, name = "", joinedIn, removed } = seat;
  return { id, name, late: joinedIn || undefined, removed: removed || undefined };
}
