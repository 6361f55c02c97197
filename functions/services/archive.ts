import type { History } from "../../game/api/games.ts";
import { type GameRecord, isOver, viewGame } from "../../game/play/record.ts";
import type { Player } from "../../game/player/player.ts";
import { gamesPlayed } from "../../game/player/tally.ts";
import { tallyName } from "../../game/player/variant.ts";
import { Refusal } from "../../game/refusal.ts";
import { isPreset } from "../../game/rules/modes.ts";
import type { Context } from "../context.ts";
import type { Key } from "../store/item.ts";
import { keys } from "../store/keys.ts";
import { cursorAfter, readCursor } from "./cursor.ts";
import { loadPlayer } from "./players.ts";

// What has left the player's item: finished games, and the tallies of rule sets that are not in play.
// Each is copied out before it is removed. A fault in between leaves it in both places, and readers
// merge the two.

export const MAX_VARIANTS = 1000;

/**
 * Gets the player's item ready for a new game. Finished games and idle tallies move out, which keeps
 * the item small. The new game's tally moves in, so that no guess needs a second item. Each key that
 * is written is added to `written`, for the caller to undo.
 */
export async function archiveBefore(
  context: Context,
  stored: Player,
  game: GameRecord,
  written: Key[],
): Promise<Player> {
  const { store, playerId } = context;
  const player = await withTallyOf(context, stored, game);
  const name = tallyName(game);
  if (!isPreset(name) && !player.tallies[name] && (player.variants ?? 0) >= MAX_VARIANTS) {
    throw new Refusal("too-many-variants", { max: MAX_VARIANTS });
  }

  for (const finished of player.games.filter(isOver)) {
    const key = keys.finished(playerId, finished.id);
    written.push(key);
    await store.put(key, finished);
  }
  const games = player.games.filter((other) => !isOver(other));

  const inPlay = [game, ...games].map(tallyName);
  const tallies = { ...player.tallies };
  for (const [idle, tally] of Object.entries(tallies)) {
    if (isPreset(idle) || inPlay.includes(idle)) continue;
    const key = keys.tally(playerId, idle);
    written.push(key);
    // A slow request can arrive with an old tally, which must not replace a later one.
    await store.update(key, (apart) => (gamesPlayed(apart) >= gamesPlayed(tally) ? apart : tally));
    delete tallies[idle];
  }
  return { ...player, games, tallies };
}

/** The player with the tally that this game counts in, fetched if it is stored apart. */
export async function withTallyOf(
  { store, playerId }: Context,
  player: Player,
  game: GameRecord,
): Promise<Player> {
  const name = tallyName(game);
  if (!player.variants || isPreset(name) || player.tallies[name]) return player;
  const tally = await store.get(keys.tally(playerId, name));
  return tally ? { ...player, tallies: { ...player.tallies, [name]: tally } } : player;
}

export async function withAllTallies(
  { store, playerId }: Context,
  player: Player,
): Promise<Player> {
  const held = Object.keys(player.tallies).filter((name) => !isPreset(name));
  if (held.length === (player.variants ?? 0)) return player;
  const prefix = keys.tally(playerId);
  const apart = (await store.list(prefix)).map(([{ sort }, tally]) => [
    sort.slice(prefix.sort.length),
    tally,
  ]);
  return { ...player, tallies: { ...Object.fromEntries(apart), ...player.tallies } };
}

export async function listHistory(
  context: Context,
  limit: number,
  cursor: string | undefined,
): Promise<History> {
  const { store, playerId } = context;
  // The player first: a game that moves to the history in between is then seen twice, not missed.
  const player = await loadPlayer(context);
  const before = readCursor(context, cursor);
  const from = before ? keys.finished(playerId, before) : undefined;
  const archived = await store.list(keys.finished(playerId), limit + 1, from);
  const held = player.games.filter((game) => isOver(game) && (!before || game.id < before));
  const byId = new Map(
    [...archived.map(([, game]) => game), ...held].map((game) => [game.id, game]),
  );
  const games = [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
  const last = games.length > limit ? games[limit - 1] : undefined;
  return {
    games: games.slice(0, limit).map((game) => viewGame(game)),
    cursor: last && cursorAfter(context, last.id),
  };
}
