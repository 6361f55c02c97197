import type {
  ClassView,
  PupilRequest,
  RoomRequest,
  RoomSettings,
  RoomView,
  RoundRequest,
  SeatCode,
} from "../../game/api/rooms.ts";
import { DAY, LINK_LIFETIME } from "../../game/calendar.ts";
import { parseName } from "../../game/names.ts";
import { Game } from "../../game/play/game.ts";
import { Refusal } from "../../game/refusal.ts";
import { MAX_ROUNDS, nameKey, parseTitle } from "../../game/together/room.ts";
import {
  gameOf,
  hasEnded,
  pupilOf,
  type Room,
  secondsLeftIn,
  withRoundEnded,
} from "../../game/together/room-state.ts";
import type { Context } from "../context.ts";
import { randomId } from "../ids.ts";
import { LINK_ID_LENGTH } from "../routes/route.ts";
import { type Place, roomAt, roomKeys } from "../store/room-keys.ts";
import { found, wellFormed } from "./checks.ts";
import { loadPlayer } from "./players.ts";
import { drawCode, dropCode } from "./room-codes.ts";
import { announceSeatChange } from "./room-joining.ts";
import { claimName, releaseName } from "./room-seats.ts";
import {
  changeOwnRoom,
  changeSeat,
  listSeats,
  loadOwnRoom,
  openRoom,
  withPublicNames,
} from "./rooms.ts";

// What a teacher does in a lesson. Each change gives the room as it then stands.

const ROOM_CODE_MS = DAY;
const SEAT_CODE_MS = 10 * 60_000;
/** Past this many guesses a room starts no round, so that its report fits Lambda's 6 MB reply. */
const MAX_GUESSES = 40_000;

export async function createRoom(context: Context, request: RoomRequest): Promise<[Place, Room]> {
  await loadPlayer(context);
  const place = roomAt(randomId(LINK_ID_LENGTH));
  const title = parseTitle(request.title);
  const code = await drawCode(context.store, {
    room: place.id,
    expiresAt: context.now + ROOM_CODE_MS,
  });
  return [place, await openRoom(context, place, { ...request, title, code, rounds: [] })];
}

export function changeSettings(
  context: Context,
  place: Place,
  settings: RoomSettings,
): Promise<Room> {
  return changeOwnRoom(context, place, (room) => ({
    ...(settings.closed ? withRoundEnded(room, context.now) : room),
    ...settings,
    title: parseTitle(settings.title ?? room.title),
  }));
}

/** A round that is still on ends as the next begins. */
export async function startRound(
  context: Context,
  place: Place,
  request: RoundRequest,
): Promise<Room> {
  const { drawer, now } = context;
  const { seconds, number } = request;
  const round = {
    game: Game.start(request, drawer).state,
    chosen: request.secret !== undefined,
    endsAt: seconds && now + seconds * 1000,
  };
  return changeOwnRoom(context, place, async (room) => {
    const begun = room.rounds.length;
    const isResend = number !== undefined && number <= begun;
    if (isResend) return room;
    if (number !== undefined && number > begun + 1) throw new Refusal("too-early", {});
    if (room.closed) throw new Refusal("room-closed", {});
    if (begun >= MAX_ROUNDS || (await countGuesses(context, place)) >= MAX_GUESSES) {
      throw new Refusal("too-many-rounds", { max: begun });
    }
    return { ...room, rounds: [...withRoundEnded(room, now).rounds, round] };
  });
}

async function countGuesses(context: Context, place: Place): Promise<number> {
  const plays = (await listSeats(context, place)).flatMap((seat) => Object.values(seat.plays));
  return plays.reduce((sum, { guesses }) => sum + guesses.length, 0);
}

export function endRound(context: Context, place: Place, number: number): Promise<Room> {
  return changeOwnRoom(context, place, (room) => {
    found(room.rounds[number - 1]);
    return number === room.rounds.length ? withRoundEnded(room, context.now) : room;
  });
}

/** A removed pupil keeps their name and games, so that the teacher can undo it. */
export async function changePupil(
  context: Context,
  place: Place,
  id: string,
  request: PupilRequest,
): Promise<Room> {
  const room = await loadOwnRoom(context, place);
  const before = found(await context.store.get(roomKeys.seat(place, wellFormed(id))));
  const name = request.name === undefined ? undefined : parseName(request.name);
  if (name === "") throw new Refusal("name-needed", {});
  if (name && !(await claimName(context, place, room, id, name))) {
    throw new Refusal("name-taken", {});
  }
  await changeSeat(context, place, id, { ...request, ...(name && { name }) });
  if (name && nameKey(name) !== nameKey(before.name ?? "")) {
    await releaseName(context, place, id, before.name);
  }
  return announceSeatChange(context, place);
}

/** A new code for a seat replaces any earlier one. */
export async function createSeatCode(
  context: Context,
  place: Place,
  id: string,
): Promise<SeatCode> {
  await loadOwnRoom(context, place);
  const seat = found(await context.store.get(roomKeys.seat(place, wellFormed(id))));
  await dropCode(context.store, place, seat.code);
  const expiresAt = context.now + SEAT_CODE_MS;
  const code = await drawCode(context.store, { room: place.id, seat: id, expiresAt });
  await changeSeat(context, place, id, { code, isCodeUsed: false });
  return { code, expiresAt: new Date(expiresAt).toISOString() };
}

export function viewRoom(id: string, room: Room, now: number): RoomView {
  const { title, locked = false, closed = false, rounds, seatChanges = 0 } = room;
  const latest = rounds.at(-1);
  const round = latest && {
    number: rounds.length,
    mode: latest.game.mode,
    tries: latest.game.tries,
    ended: hasEnded(latest, now),
    secondsLeft: secondsLeftIn(latest, now),
  };
  return { id, title, locked, closed, round, seatChanges };
}

export async function viewClass(context: Context, place: Place, room: Room): Promise<ClassView> {
  const { now } = context;
  const { ranking = "tries", naming = "typed", rounds, expiresAt } = room;
  const round = rounds.at(-1);
  const pupils = withPublicNames(room, await listSeats(context, place), now).map((seat) => {
    const play = seat.plays[rounds.length];
    const status = round && play && gameOf(round, play, now).status;
    return { ...pupilOf(seat), status, triesUsed: play?.guesses.length ?? 0 };
  });
  const age = now - (expiresAt - LINK_LIFETIME);
  return {
    ...viewRoom(place.id, room, now),
    code: age < ROOM_CODE_MS ? room.code : undefined,
    ranking,
    naming,
    expiresAt: new Date(expiresAt).toISOString(),
    pupils,
  };
}
