import type { Parts } from "../../game/api/players.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Context } from "../context.ts";
import type { Key } from "../store/item.ts";
import { keys } from "../store/keys.ts";
import { type Place, roomKeys } from "../store/room-keys.ts";
import { pageOf } from "./cursor.ts";
import { duelPart } from "./duels.ts";
import type { Part } from "./pointers.ts";
import { findSeat, leaveSeat, PLACES } from "./room-seats.ts";
import { takeDown } from "./rooms.ts";
import { gamesIn } from "./seat-games.ts";

// A player's "part" is what they have outside their own partition: a room that they made, a seat in
// one, a side of a duel. Each leaves a pointer with the player, which export and deletion follow.

/** By the kind of the pointer. */
const PARTS: Record<string, Part> = {
  // Only its teacher can read or delete a room, so it is deleted with the teacher.
  room: makerPart("room", ({ store }, place) => takeDown(store, place)),
  challenge: makerPart("challenge", disown),
  [PLACES.room.pointer]: seatPart("room"),
  [PLACES.challenge.pointer]: seatPart("challenge"),
  duel: duelPart,
};

const SWEEP_SIZE = 500;

export async function listParts(context: Context, from: string | undefined): Promise<Parts> {
  const { values, cursor } = await pageOf(context, keys.pointer(context.playerId), from);
  const parts = await Promise.all(
    values.map(async ({ kind, id }) => ({
      kind,
      id,
      detail: await PARTS[kind]?.show(context, id),
    })),
  );
  return { parts: parts.filter(({ detail }) => detail), cursor };
}

/**
 * First marks the player as deleting, which refuses their other requests. Their own item is removed
 * last, so after a fault the same key can ask again, and the deletion goes on.
 */
export async function deletePlayer(context: Context): Promise<void> {
  const { store, playerId } = context;
  await store.update(keys.player(playerId), (player) => {
    if (!player) throw new Refusal("unknown-key", {});
    return player.deleting ? player : { ...player, deleting: true as const };
  });
  await sweep(context, keys.pointer(playerId), ({ kind, id }) =>
    PARTS[kind]?.withdraw(context, id),
  );
  await sweep(context, keys.practice(playerId));
  await sweep(context, keys.finished(playerId));
  await sweep(context, keys.tally(playerId));
  await store.remove(keys.player(playerId));
}

/** Removes every item under a prefix, running `first` on each one before it goes. */
async function sweep<T>(
  { store }: Context,
  prefix: Key<T>,
  first?: (value: T) => unknown,
): Promise<void> {
  // Where each item needs work, pages are small, so that a retry after a timeout redoes little.
  const size = first ? 25 : SWEEP_SIZE;
  for (;;) {
    const page = await store.list(prefix, size);
    if (page.length === 0) return;
    await Promise.all(page.map(([, value]) => first?.(value)));
    await store.removeAll(page.map(([key]) => key));
  }
}

function makerPart(
  kind: Place["kind"],
  withdraw: (context: Context, place: Place) => Promise<unknown>,
): Part {
  return {
    async show({ store }, id) {
      const room = await store.get(roomKeys.room({ kind, id }));
      // A drawn secret is not the maker's to see: they may have yet to play it.
      const rounds = room?.rounds.map(({ game: { mode, tries, secret }, chosen }) => ({
        mode,
        tries,
        secret: chosen ? secret : undefined,
      }));
      return room && { title: room.title, name: room.name, rounds };
    },
    async withdraw(context, id) {
      await withdraw(context, { kind, id });
    },
  };
}

function seatPart(kind: Place["kind"]): Part {
  return {
    async show(context, placeId) {
      const place = { kind, id: placeId };
      const room = await context.store.get(roomKeys.room(place));
      const { id, seat } = await findSeat(context, place);
      if (!room || !seat) return undefined;
      const games = gamesIn({ place, room, id, seat }, context.now);
      return { title: room.title, name: seat.name, games };
    },
    withdraw: (context, id) => leaveSeat(context, { kind, id }),
  };
}

/** A challenge outlives its maker, because the other players' results are theirs. */
function disown({ store }: Context, place: Place): Promise<unknown> {
  return store
    .withExpired()
    .update(roomKeys.room(place), (room) =>
      room?.maker ? { ...room, maker: undefined, name: undefined, title: undefined } : room,
    );
}
