import { parseName } from "../../game/names.ts";
import { catchUp, NEW_PLAYER, type Player } from "../../game/player/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Context } from "../context.ts";
import { keys, type StoredPlayer } from "../store/keys.ts";

export async function loadPlayer(context: Context): Promise<Player> {
  const stored = await context.store.get(keys.player(context.playerId));
  return catchUp(livingPlayer(context, stored), context.now);
}

/** Unlike `loadPlayer`, this does not call `catchUp`: `change` gets the player as stored. */
export function changePlayer(
  context: Context,
  change: (player: Player) => Player | Promise<Player>,
): Promise<Player> {
  const { store, playerId } = context;
  return store.update(keys.player(playerId), (stored) => change(livingPlayer(context, stored)));
}

/** Makes sure that the caller is a player, under the name given if there is one. */
export function enrol(context: Context, name: string | undefined): Promise<Player> {
  return changePlayer(context, (player) => renamed(player, name));
}

/** An empty name takes the old one away. */
export function renamed(player: Player, input: string | undefined): Player {
  const name = input === undefined ? player.name : parseName(input) || undefined;
  return name === player.name ? player : { ...player, name };
}

/**
 * For `work` that writes outside the player's item. If the player is being deleted at that moment,
 * the deletion can miss the write. So `work` must end by reading or changing the player, which then
 * throws, and `undo` takes the write back.
 */
export async function undoIfDeleted<T>(
  { store, playerId }: Context,
  work: () => Promise<T>,
  undo: () => Promise<unknown>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    // A database that has just failed is not asked again: the reply is late already.
    if ((error as Error).cause) throw error;
    const player = await store.get(keys.player(playerId));
    if (!player || player.deleting) await undo();
    throw error;
  }
}

function livingPlayer({ isNewcomer }: Context, player: StoredPlayer | undefined): Player {
  if (!player && isNewcomer) return NEW_PLAYER;
  if (!player || player.deleting) throw new Refusal("unknown-key", {});
  return player;
}
