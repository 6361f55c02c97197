import type { GameView, StartRequest } from "../../game/api/games.ts";
import { Game } from "../../game/play/game.ts";
import { type GameRecord, viewGame } from "../../game/play/record.ts";
import { Refusal } from "../../game/refusal.ts";
import {
  gameOf,
  hasEnded,
  type Play,
  type Room,
  type Seat,
} from "../../game/together/room-state.ts";
import type { Context } from "../context.ts";
import { LINK_ID_LENGTH } from "../routes/route.ts";
import { challengeAt, type Place, roomAt, roomKeys } from "../store/room-keys.ts";
import { found, required, wellFormed } from "./checks.ts";
import type { Keeper, Move, Started } from "./keeper.ts";
import { loadPlayer, renamed } from "./players.ts";
import { takePart } from "./pointers.ts";
import {
  findSeat,
  leaveSeat,
  loadRoom,
  PLACES,
  SEAT_ID_LENGTH,
  sitsIn,
  takeSeat,
} from "./room-seats.ts";

// The games of rooms and challenges. The room has the rules and the secret, and the seat the guesses.

/** One seat, with the room that it is in. */
export interface Seated {
  place: Place;
  room: Room;
  id: string;
  seat: Seat;
}

/** Finds and changes the games in rooms' seats, or those in challenges'. */
export function seatGames(kind: Place["kind"]): Keeper {
  return {
    find: (context, id) => moveInSeat(context, kind, id, (game) => game),
    move: (context, id, move) => moveInSeat(context, kind, id, move),
  };
}

/** A game's id is a letter, the room's id, the seat's id and, except in a challenge, the round. */
const GAME_ID = new RegExp(`^.(.{${LINK_ID_LENGTH}})(.{${SEAT_ID_LENGTH}})(\\d*)$`);

async function moveInSeat(
  context: Context,
  kind: Place["kind"],
  gameId: string,
  move: Move,
): Promise<GameView> {
  const { store, now } = context;
  const { name } = await loadPlayer(context);
  const [, placeId = "", id = "", digits] = found(GAME_ID.exec(wellFormed(gameId)) ?? undefined);
  const place = { kind, id: placeId };
  const number = Number(digits || 1);
  const room = await loadRoom(context, place);
  const seat = await store.update(roomKeys.seat(place, id), (stored) => {
    const seat = ownSeat(context, place, id, stored);
    const game = Game.from(recordOf({ place, room, id, seat }, number, now));
    // A game has one id: round 1 is not also round 01.
    found(game.state.id === gameId);
    const next = move(game);
    if (next === game) return seat;
    if (seat.removed && !PLACES[kind].removedMayFinish) throw new Refusal("pupil-removed", {});
    const { guesses, forfeited, startedAt } = next.state;
    const plays = { ...seat.plays, [number]: { guesses, forfeited, startedAt, movedAt: now } };
    // Someone who began without a name may have given one since.
    return { ...seat, name: seat.name ?? name, plays };
  });
  return viewIn({ place, room, id, seat }, number, now);
}

/** Another player's seat is not found. */
function ownSeat(context: Context, place: Place, id: string, stored: Seat | undefined): Seat {
  return found(stored && sitsIn(context, place, id, stored) && stored);
}

function recordOf({ place, room, id, seat }: Seated, number: number, now: number): GameRecord {
  const play = found(seat.plays[number]);
  const { state } = gameOf(found(room.rounds[number - 1]), play, now);
  const identity = PLACES[place.kind].identify(place.id, id, number);
  return { ...state, ...identity, startedAt: play.startedAt };
}

function viewIn(seated: Seated, number: number, now: number): GameView {
  const isOn = !hasEnded(found(seated.room.rounds[number - 1]), now);
  const keepsSecret = isOn && PLACES[seated.place.kind].keepsSecret;
  return viewGame(recordOf(seated, number, now), { keepsSecret });
}

/** A round that began after the room was read is left out. */
export function gamesIn(seated: Seated, now: number): GameView[] {
  return seated.room.rounds.flatMap((_, index) =>
    seated.seat.plays[index + 1] ? [viewIn(seated, index + 1, now)] : [],
  );
}

function newPlay(now: number): Play {
  return { guesses: [], startedAt: now, movedAt: now };
}

/** The pupil's game in the latest round. */
export async function enterRound(context: Context, request: StartRequest): Promise<Started> {
  const { store, now } = context;
  const place = roomAt(required(request, "room"));
  await loadPlayer(context);
  const room = await loadRoom(context, place);
  const { id } = await findSeat(context, place);
  const number = room.rounds.length;
  const play = newPlay(now);
  const seat = await store.update(roomKeys.seat(place, id), (stored) => {
    const seat = ownSeat(context, place, id, stored);
    if (seat.removed) throw new Refusal("pupil-removed", {});
    if (seat.plays[number]) return seat;
    const round = room.rounds.at(-1);
    if (!round || hasEnded(round, now)) throw new Refusal("no-round", {});
    return { ...seat, plays: { ...seat.plays, [number]: play } };
  });
  return {
    game: viewIn({ place, room, id, seat }, number, now),
    isNew: seat.plays[number] === play,
  };
}

/** In a challenge, one request takes a seat and starts the game. */
export async function enterChallenge(context: Context, request: StartRequest): Promise<Started> {
  const { store, playerId, now } = context;
  const place = challengeAt(required(request, "challenge"));
  const { name } = renamed(await loadPlayer(context), request.name);
  const room = await loadRoom(context, place);
  const { id, seat: earlier } = await findSeat(context, place);
  if (!earlier && room.closed) throw new Refusal("challenge-closed", {});
  if (!earlier && room.maker === playerId && room.rounds[0]?.chosen) {
    throw new Refusal("own-secret", {});
  }

  const play = newPlay(now);
  // Someone who began without a name can still give one.
  const named = (seat: Seat): Seat => (seat.name || !name ? seat : { ...seat, name });
  const seat = await takePart(context, {
    kind: PLACES.challenge.pointer,
    id: place.id,
    name: request.name,
    enter: () =>
      earlier
        ? store.update(roomKeys.seat(place, id), (stored) => named(found(stored)))
        : takeSeat(context, place, room, { id, name, plays: { 1: play } }),
    withdraw: () => leaveSeat(context, place),
  });
  return { game: viewIn({ place, room, id, seat }, 1, now), isNew: seat.plays[1] === play };
}
