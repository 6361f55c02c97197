import { LINK_LIFETIME } from "../../game/calendar.ts";
import type { Context } from "../context.ts";
import { keys, type Pointer } from "../store/keys.ts";
import { enrol, loadPlayer, undoIfDeleted } from "./players.ts";

/** How to export and how to delete a player's part in a room, challenge or duel. */
export interface Part {
  /** The player's part, for their export. It is undefined once that has expired or been deleted. */
  show(context: Context, id: string): Promise<object | undefined>;
  /** Removes every trace of the player. It must be safe to run twice. */
  withdraw(context: Context, id: string): Promise<void>;
}

interface Joining<T> extends Pick<Pointer, "kind" | "id"> {
  /** The name that the player goes by from now on, if they gave one. */
  name: string | undefined;
  enter(): Promise<T>;
  withdraw(): Promise<unknown>;
}

/**
 * Gives the player a part in a room, challenge or duel. The pointer is written first, so that
 * deletion can always find the part. A new player's item is written last, so that a newcomer who is
 * turned away, and so gets no key, does not stay in the table.
 */
export function takePart<T>(context: Context, part: Joining<T>): Promise<T> {
  const { store, playerId, now } = context;
  const { kind, id } = part;
  const key = keys.pointer(playerId, kind, id);
  const work = async (): Promise<T> => {
    await store.put(key, { kind, id, expiresAt: now + LINK_LIFETIME });
    const result = await part.enter();
    await enrol(context, part.name);
    return result;
  };
  return undoIfDeleted(context, work, () => part.withdraw().then(() => store.remove(key)));
}

/** Pointers are not kept in order of time, so the latest are picked from at most this many. */
const MOST_SEARCHED = 1000;

/** The ids of the things of this kind that the caller last took part in, newest first. */
export async function latestIds(context: Context, kind: string, max: number): Promise<string[]> {
  await loadPlayer(context);
  const listed = await context.store.list(keys.pointer(context.playerId, kind), MOST_SEARCHED);
  const latest = listed.map(([, pointer]) => pointer).sort((a, b) => b.expiresAt - a.expiresAt);
  return latest.slice(0, max).map(({ id }) => id);
}
