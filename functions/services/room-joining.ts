import type { CodeView, JoinRequest, RoomRole } from "../../game/api/rooms.ts";
import { parseName } from "../../game/names.ts";
import { Refusal } from "../../game/refusal.ts";
import { parseCode } from "../../game/together/room.ts";
import { generatedName } from "../../game/together/room-names.ts";
import { pupilOf, type Room, type Seat } from "../../game/together/room-state.ts";
import type { Context } from "../context.ts";
import { derivedId } from "../ids.ts";
import { type Place, roomAt, roomKeys } from "../store/room-keys.ts";
import { found } from "./checks.ts";
import { loadPlayer } from "./players.ts";
import { takePart } from "./pointers.ts";
import {
  claimName,
  findSeat,
  isStanding,
  leaveSeat,
  loadRoom,
  noteSeat,
  PLACES,
  takeSeat,
} from "./room-seats.ts";
import { gamesIn, type Seated } from "./seat-games.ts";

// How a pupil joins. The room's code gives a new seat; a seat's code moves that seat to this device.

/** In a full room one generated name in five is taken, so this many draws all but surely find one. */
const NAME_DRAWS = 20;

/** Lets a pupil see whose room it is before they give a name. */
export async function readCode(context: Context, typed: string): Promise<CodeView> {
  const { place, room, offered } = await follow(context, parseCode(typed));
  const needsName = !offered && (room.naming ?? "typed") === "typed";
  return { id: place.id, title: room.title, needsName };
}

/** A pupil who has a seat already gets it back, under its own name and even in a locked room. */
export async function joinRoom(context: Context, request: JoinRequest): Promise<RoomRole> {
  await loadPlayer(context);
  const code = parseCode(request.code);
  const typedName = parseName(request.name ?? "");
  const { place, room, offered } = await follow(context, code);
  if (room.maker === context.playerId) throw new Refusal("own-secret", {});
  const own = await findSeat(context, place);
  const id = offered ?? own.id;
  const otherSeat = own.id === id ? undefined : own.seat;
  if (own.seat?.removed && !offered) throw new Refusal("pupil-removed", {});
  if (otherSeat && !otherSeat.removed) throw new Refusal("already-seated", {});

  async function enter(): Promise<Seat> {
    if (offered) return takeOver(context, place, room, { id, code, otherSeat });
    return own.seat ?? sitDown(context, place, room, id, typedName);
  }
  const seat = await takePart(context, {
    kind: PLACES.room.pointer,
    id: place.id,
    // The name is kept only on the seat, so that it is deleted with the room.
    name: undefined,
    enter,
    // `leaveSeat` finds the seat by its note. The player's deletion may have removed that already.
    withdraw: () => noteSeat(context, place, room, id).then(() => leaveSeat(context, place)),
  });
  return pupilRole({ place, room, id, seat }, context.now);
}

export async function roleInRoom(context: Context, place: Place): Promise<RoomRole> {
  await loadPlayer(context);
  const room = await loadRoom(context, place);
  if (room.maker === context.playerId) return { id: place.id, teacher: true, games: [] };
  const { id, seat } = await findSeat(context, place);
  return pupilRole({ place, room, id, seat: found(seat) }, context.now);
}

/** Where a code leads. `offered` is the id of the seat, if it is a seat's code. */
async function follow(
  { store }: Context,
  code: string,
): Promise<{ place: Place; room: Room; offered?: string }> {
  const target = await store.get(roomKeys.code(code));
  const room = target && (await store.get(roomKeys.room(roomAt(target.room))));
  if (!target || !isStanding(room)) throw new Refusal("unknown-code", {});
  return { place: roomAt(target.room), room, offered: target.seat };
}

async function sitDown(
  context: Context,
  place: Place,
  room: Room,
  id: string,
  typedName: string,
): Promise<Seat> {
  if (room.closed) throw new Refusal("room-closed", {});
  if (room.locked) throw new Refusal("room-locked", {});
  for (const name of namesToTry(room, id, typedName)) {
    if (!(await claimName(context, place, room, id, name))) continue;
    await noteSeat(context, place, room, id);
    return takeSeat(context, place, room, { id, name, plays: {} });
  }
  throw new Refusal("name-taken", {});
}

/** Generated names follow from the seat, so that a resend claims no second one. */
function namesToTry({ naming = "typed" }: Room, seat: string, typedName: string): string[] {
  if (naming !== "typed") {
    const draw = (turn: number): number => Number.parseInt(derivedId(8, seat, String(turn)), 16);
    return Array.from({ length: NAME_DRAWS }, (_, turn) => generatedName(naming, draw(turn)));
  }
  if (!typedName) throw new Refusal("name-needed", {});
  return [typedName];
}

/** One write uses the code up and moves the seat, so the old device loses it as the new one gains it. */
async function takeOver(
  context: Context,
  place: Place,
  room: Room,
  { id, code, otherSeat }: { id: string; code: string; otherSeat?: Seat },
): Promise<Seat> {
  const { store, playerId } = context;
  const key = roomKeys.seat(place, id);
  // Whoever has used the code may send it again, in case the reply was lost.
  const takenOver = (seat: Seat | undefined): Seat => {
    const isOnOffer = seat?.code === code && (!seat.isCodeUsed || seat.player === playerId);
    if (!isOnOffer) throw new Refusal("unknown-code", {});
    return { ...seat, player: playerId, isCodeUsed: true };
  };
  // A dry run: a stale code throws here, before anything has changed.
  takenOver(await store.get(key));
  // The pupil may have joined afresh on this device, in a seat that the teacher then removed.
  if (otherSeat) await leaveSeat(context, place);
  await noteSeat(context, place, room, id);
  const seat = await store.update(key, takenOver);
  await announceSeatChange(context, place);
  return seat;
}

/** Pupils poll only the room. When its `seatChanges` grows, they read their own seat again. */
export function announceSeatChange({ store }: Context, place: Place): Promise<Room> {
  return store.update(roomKeys.room(place), (stored) => ({
    ...found(stored),
    seatChanges: (stored?.seatChanges ?? 0) + 1,
  }));
}

function pupilRole(seated: Seated, now: number): RoomRole {
  const { place, id, seat } = seated;
  return {
    id: place.id,
    teacher: false,
    pupil: pupilOf({ ...seat, id }),
    games: gamesIn(seated, now),
  };
}
