import type { History, StartRequest } from "../../game/api/games.ts";
import { DAY } from "../../game/calendar.ts";
import { Game } from "../../game/play/game.ts";
import { viewGame } from "../../game/play/record.ts";
import type { Context } from "../context.ts";
import { idForNonce } from "../ids.ts";
import type { Key } from "../store/item.ts";
import { keys, type UncountedGame } from "../store/keys.ts";
import { found, required, wellFormed } from "./checks.ts";
import { pageOf } from "./cursor.ts";
import { type Keeper, type Started, withFirstGuess } from "./keeper.ts";
import { enrol, loadPlayer, undoIfDeleted } from "./players.ts";

/** A practice game has an item to itself, which expires after a day. */
export const practiceGames: Keeper = {
  async find(context, id) {
    await loadPlayer(context);
    return viewGame(found(await context.store.get(keyOf(context, id))).game);
  },
  async move(context, id, move) {
    const key = keyOf(context, id);
    await loadPlayer(context);
    const { game } = await context.store.update(key, (stored) => {
      const before = found(stored);
      const next = move(Game.from(before.game)).state;
      return next === before.game ? before : { ...before, game: next, movedAt: context.now };
    });
    return viewGame(game);
  },
};

export async function startPractice(context: Context, request: StartRequest): Promise<Started> {
  const { store, drawer, playerId, now } = context;
  const { state } = Game.start({ ...request, mode: required(request, "mode") }, drawer);
  const id = `p${idForNonce(16, playerId, request.nonce)}`;
  const game = withFirstGuess({ id, ...state, kind: "practice", startedAt: now }, request.guess);
  const key = keyOf(context, id);
  await enrol(context, request.name);
  const keep = async (): Promise<UncountedGame> => {
    const made = { game, movedAt: now, expiresAt: now + DAY };
    const kept = await store.update(key, (resent) => resent ?? made);
    // This throws if the player has been deleted meanwhile, and the game is then removed.
    await loadPlayer(context);
    return kept;
  };
  const kept = await undoIfDeleted(context, keep, () => store.remove(key));
  return { game: viewGame(kept.game), isNew: kept.game === game };
}

export async function listPractice(context: Context, from: string | undefined): Promise<History> {
  const { values, cursor } = await pageOf(context, keys.practice(context.playerId), from);
  const live = values.filter(({ expiresAt }) => expiresAt > context.now);
  return { games: live.map(({ game }) => viewGame(game)), cursor };
}

function keyOf({ playerId }: Context, id: string): Key<UncountedGame> {
  return keys.practice(playerId, wellFormed(id));
}
