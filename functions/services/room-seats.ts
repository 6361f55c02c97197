import type { GameRecord } from "../../game/play/record.ts";
import { Refusal } from "../../game/refusal.ts";
import { MAX_PUPILS, nameKey } from "../../game/together/room.ts";
import type { Room, Seat } from "../../game/together/room-state.ts";
import type { Context } from "../context.ts";
import { derivedId } from "../ids.ts";
import type { Key } from "../store/item.ts";
import { type NameClaim, type Place, roomKeys } from "../store/room-keys.ts";
import { found, wellFormed } from "./checks.ts";
import { dropCode } from "./room-codes.ts";

// Who sits where, in a room or a challenge. Nothing here lists the seats, so the last player to
// join costs no more than the first.

export const SEAT_ID_LENGTH = 12;
const MAX_ENTRIES = 1000;
/** Longer than a function can run, so a request that began this long ago is over. */
export const REQUEST_MS = 30_000;

interface PlaceKind {
  /** The kind of the pointer that leads from a player to such a seat, for export and deletion. */
  pointer: string;
  maxSeats: number;
  full(): Refusal;
  /** Whether a player who has lost must wait for the round's end to see the secret. */
  keepsSecret: boolean;
  /** Whether someone who has been removed may finish their game, unseen. */
  removedMayFinish: boolean;
  /** The game's id and kind, and where it is played. `keeperOf` goes by the id's first letter. */
  identify(
    id: string,
    seat: string,
    round: number,
  ): Pick<GameRecord, "id" | "kind" | "challenge" | "room" | "round">;
}

/** All that differs between a seat in a room and one in a challenge. */
export const PLACES: Record<Place["kind"], PlaceKind> = {
  room: {
    pointer: "seat",
    maxSeats: MAX_PUPILS,
    full: () => new Refusal("room-full", { max: MAX_PUPILS }),
    keepsSecret: true,
    removedMayFinish: false,
    identify: (room, seat, round) => ({
      id: `r${room}${seat}${round}`,
      kind: "round",
      room,
      round,
    }),
  },
  challenge: {
    pointer: "entry",
    maxSeats: MAX_ENTRIES,
    full: () => new Refusal("challenge-full", { max: MAX_ENTRIES }),
    keepsSecret: false,
    removedMayFinish: true,
    identify: (challenge, seat) => ({ id: `c${challenge}${seat}`, kind: "challenge", challenge }),
  },
};

export async function loadRoom({ store }: Context, place: Place): Promise<Room> {
  wellFormed(place.id);
  const room = await store.get(roomKeys.room(place));
  return found(isStanding(room) && room);
}

/** A room that is being taken down is gone already, as far as anyone can see. */
export function isStanding(room: Room | undefined): room is Room {
  return room !== undefined && !room.deleting;
}

/** The id of the seat that a player gets at first. It is public, and tells nothing of the player. */
function firstSeatId(playerId: string, place: Place): string {
  return derivedId(SEAT_ID_LENGTH, playerId, place.id);
}

export function sitsIn({ playerId }: Context, place: Place, id: string, seat: Seat): boolean {
  // An entry of the first release does not name its player, but its id follows from theirs.
  return seat.player ? seat.player === playerId : id === firstSeatId(playerId, place);
}

/** The caller's seat. If they have none, `id` is the one that a new seat of theirs would get. */
export async function findSeat(
  context: Context,
  place: Place,
): Promise<{ id: string; seat?: Seat }> {
  const { store, playerId } = context;
  const noted = await store.get(roomKeys.seatOf(place, playerId));
  let id = noted?.seat ?? firstSeatId(playerId, place);
  for (;;) {
    const seat = await store.get(roomKeys.seat(place, id));
    if (!seat || sitsIn(context, place, id, seat)) return { id, seat };
    // The teacher has moved that seat to another device, so this player needs a fresh id.
    id = derivedId(SEAT_ID_LENGTH, playerId, id);
  }
}

/**
 * Records the caller's seat where `findSeat` could not derive it. Call it before the seat is written,
 * so that there is never a seat that deletion cannot find.
 */
export async function noteSeat(
  { store, playerId }: Context,
  place: Place,
  room: Room,
  id: string,
): Promise<void> {
  const key = roomKeys.seatOf(place, playerId);
  if (id !== firstSeatId(playerId, place) || (await store.get(key))) {
    await store.put(key, { seat: id, expiresAt: room.expiresAt });
  }
}

/** Gives the caller a new seat, or the one that another request of theirs has just made. */
export async function takeSeat(
  context: Context,
  place: Place,
  room: Room,
  { id, ...start }: { id: string } & Pick<Seat, "name" | "plays">,
): Promise<Seat> {
  const { store, playerId: player, now } = context;
  const { expiresAt, rounds } = room;
  const { maxSeats, full } = PLACES[place.kind];
  if (!(await store.countUp(roomKeys.roster(place), maxSeats, expiresAt))) {
    const raced = await store.get(roomKeys.seat(place, id));
    if (raced) return raced;
    await releaseName(context, place, id, start.name);
    throw full();
  }
  const made = { ...start, player, joinedAt: now, joinedIn: rounds.length, expiresAt };
  const seat = await store.update(roomKeys.seat(place, id), (raced) => raced ?? made);
  if (seat !== made) await store.countDown(roomKeys.roster(place));
  // If the room was taken down just before this seat was written, nothing else would remove the seat.
  if (isStanding(await store.get(roomKeys.room(place)))) return seat;
  await leaveSeat(context, place);
  await store.remove(roomKeys.roster(place));
  throw new Refusal("not-found", {});
}

/** Takes out the caller's seat with its name and games, and frees the place. */
export async function leaveSeat(caller: Context, place: Place): Promise<void> {
  const store = caller.store.withExpired();
  const context = { ...caller, store };
  const { id, seat } = await findSeat(context, place);
  if (seat) {
    await releaseName(context, place, id, seat.name);
    await dropCode(store, place, seat.code);
    await store.remove(roomKeys.seat(place, id));
    await store.countDown(roomKeys.roster(place));
  }
  await store.remove(roomKeys.seatOf(place, context.playerId));
}

/** Holds the name for this seat, unless another seat has it or is about to. */
export async function claimName(
  { store, now }: Context,
  place: Place,
  { expiresAt }: Room,
  seat: string,
  name: string,
): Promise<boolean> {
  // A request can fail between claiming a name and using it, which must not block the name for good.
  const isInUse = async (claim: NameClaim): Promise<boolean> =>
    now - claim.claimedAt < REQUEST_MS ||
    nameKey((await store.get(roomKeys.seat(place, claim.seat)))?.name ?? "") === nameKey(name);
  const claim = await store.update(claimKey(place, name), async (other) =>
    other && other.seat !== seat && (await isInUse(other))
      ? other
      : { seat, claimedAt: now, expiresAt },
  );
  return claim.seat === seat;
}

export async function releaseName(
  { store }: Context,
  place: Place,
  seat: string,
  name = "",
): Promise<void> {
  const key = claimKey(place, name);
  if ((await store.get(key))?.seat === seat) await store.remove(key);
}

function claimKey(place: Place, name: string): Key<NameClaim> {
  return roomKeys.name(place, derivedId(16, place.id, nameKey(name)));
}
