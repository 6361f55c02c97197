import type { MadeList } from "../../game/api/rooms.ts";
import { LINK_LIFETIME } from "../../game/calendar.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { nameNumberer, withoutNumber } from "../../game/together/room-names.ts";
import { gameOf, hasEnded, type Room, type Seat } from "../../game/together/room-state.ts";
import type { Context } from "../context.ts";
import type { Key } from "../store/item.ts";
import { keys } from "../store/keys.ts";
import { type Place, roomKeys } from "../store/room-keys.ts";
import type { Store } from "../store/store.ts";
import { found, wellFormed } from "./checks.ts";
import { loadPlayer } from "./players.ts";
import { latestIds, takePart } from "./pointers.ts";
import { dropCode } from "./room-codes.ts";
import { isStanding, loadRoom, PLACES, REQUEST_MS } from "./room-seats.ts";

// What rooms and challenges have in common: making, listing, changing and deleting one.

const MAX_LISTED = 100;

export async function openRoom(
  context: Context,
  place: Place,
  start: Omit<Room, "maker" | "expiresAt">,
  makerName?: string,
): Promise<Room> {
  const { store, playerId, now } = context;
  const room = { ...start, maker: playerId, expiresAt: now + LINK_LIFETIME };
  await takePart(context, {
    ...place,
    name: makerName,
    enter: () => store.put(roomKeys.room(place), room),
    withdraw: () => takeDown(store, place),
  });
  return room;
}

/** To anyone but its maker, it is not found. */
export async function loadOwnRoom(context: Context, place: Place): Promise<Room> {
  await loadPlayer(context);
  const room = await loadRoom(context, place);
  return found(room.maker === context.playerId && room);
}

export async function changeOwnRoom(
  context: Context,
  place: Place,
  change: (room: Room) => Room | Promise<Room>,
): Promise<Room> {
  await loadPlayer(context);
  wellFormed(place.id);
  return context.store.update(roomKeys.room(place), (stored) =>
    change(found(isStanding(stored) && stored.maker === context.playerId && stored)),
  );
}

/** The rooms or challenges that the caller's pointers of these kinds lead to, newest first. */
export async function listRooms(
  context: Context,
  kind: Place["kind"],
  pointers: string[],
): Promise<MadeList> {
  const ids = new Set<string>();
  for (const pointer of pointers) {
    for (const id of await latestIds(context, pointer, MAX_LISTED)) ids.add(id);
  }
  const rows = await Promise.all(
    [...ids].map(async (id) => {
      const room = await context.store.get(roomKeys.room({ kind, id }));
      const maker = room?.maker === context.playerId;
      // A half-deleted room is still listed for its maker, so that they can delete it again.
      if (!room || (room.deleting && !maker)) return [];
      return {
        id,
        maker,
        title: room.title,
        mode: room.rounds.at(-1)?.game.mode,
        rounds: room.rounds.length,
        closed: Boolean(room.closed),
        createdAt: new Date(room.expiresAt - LINK_LIFETIME).toISOString(),
        expiresAt: new Date(room.expiresAt).toISOString(),
      };
    }),
  );
  const newestFirst = rows.flat().sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return { made: newestFirst.slice(0, MAX_LISTED) };
}

export interface ListedSeat extends Seat {
  id: string;
  name: string;
}

/** Every seat, removed ones too, in the order of joining. */
export async function listSeats({ store, now }: Context, place: Place): Promise<ListedSeat[]> {
  const prefix = roomKeys.seat(place);
  const seats = await store.list(prefix);
  // A join that fails halfway raises the count without adding a seat. Here the true number is known.
  await store.correctCount(roomKeys.roster(place), seats.length, now - REQUEST_MS);
  return seats
    .map(([{ sort }, seat]) => ({
      ...seat,
      id: sort.slice(prefix.sort.length),
      name: seat.name ?? "",
    }))
    .sort((a, b) => a.joinedAt - b.joinedAt);
}

/** Whether anyone can still play the latest round. */
export function isInPlay(room: Room, seats: Seat[], now: number): boolean {
  const round = room.rounds.at(-1);
  if (!round || hasEnded(round, now)) return false;
  const plays = seats.flatMap((seat) => seat.plays[room.rounds.length] ?? []);
  return !room.closed || plays.some((play) => !gameOf(round, play, now).isOver);
}

/**
 * The seats with names that are safe to show. Someone who joined during the round may know its
 * secret, and could give it away as their name, so a number in that name is hidden.
 */
export function withPublicNames(room: Room, seats: ListedSeat[], now: number): ListedSeat[] {
  const round = isInPlay(room, seats, now) ? room.rounds.at(-1) : undefined;
  const rules = round && rulesOf(round.game.mode);
  const numbered = nameNumberer();
  return seats.map((seat) => {
    const mayTell = rules && seat.joinedIn === room.rounds.length;
    return { ...seat, name: numbered(mayTell ? withoutNumber(seat.name, rules) : seat.name) };
  });
}

export async function changeSeat(
  { store }: Context,
  place: Place,
  id: string,
  change: Partial<Seat>,
): Promise<Seat> {
  return store.update(roomKeys.seat(place, wellFormed(id)), (seat) => ({
    ...found(seat),
    ...change,
  }));
}

export async function deleteOwnRoom(context: Context, place: Place): Promise<void> {
  const { store, playerId } = context;
  await loadPlayer(context);
  wellFormed(place.id);
  found((await store.get(roomKeys.room(place)))?.maker === playerId);
  await takeDown(store, place);
}

/**
 * Removes a room or challenge with all that is in it, and says whether there was one. It is first
 * marked as deleting, which stops play. Its own item goes after the rest, so that a retry finds it.
 */
export async function takeDown(from: Store, place: Place): Promise<boolean> {
  const store = from.withExpired();
  const room = await store.update(
    roomKeys.room(place),
    (stored) => stored && { ...stored, deleting: true as const },
  );
  if (!room) return false;
  const keysOf = async (prefix: Key): Promise<Key[]> =>
    (await store.list(prefix)).map(([key]) => key);
  const seats = await store.list(roomKeys.seat(place));
  for (const { code } of [room, ...seats.map(([, seat]) => seat)]) {
    await dropCode(store, place, code);
  }
  const { pointer } = PLACES[place.kind];
  await store.removeAll([
    ...(await keysOf(roomKeys.name(place))),
    ...(await keysOf(roomKeys.grades(place))),
    ...(await keysOf(roomKeys.seatOf(place))),
    ...seats.flatMap(([key, { player }]) =>
      player ? [key, keys.pointer(player, pointer, place.id)] : [key],
    ),
    roomKeys.roster(place),
  ]);
  await store.remove(roomKeys.room(place));
  if (room.maker) await store.remove(keys.pointer(room.maker, place.kind, place.id));
  return true;
}
