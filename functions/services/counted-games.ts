import type { GameView, StartRequest } from "../../game/api/games.ts";
import { type CalendarDate, currentDates, DAY } from "../../game/calendar.ts";
import { Game } from "../../game/play/game.ts";
import { type GameRecord, isOver, viewGame } from "../../game/play/record.ts";
import { EMPTY_LOG, hasPassed } from "../../game/player/daily-log.ts";
import {
  advanceGame,
  beginGame,
  catchUp,
  gameAtStake,
  type Player,
  statsOf,
} from "../../game/player/player.ts";
import { statsFor } from "../../game/player/tally.ts";
import { Refusal } from "../../game/refusal.ts";
import { isPreset, MODES, rulesOf } from "../../game/rules/modes.ts";
import type { Code, Rules } from "../../game/rules/rules.ts";
import type { Context } from "../context.ts";
import { idForNonce } from "../ids.ts";
import type { Key } from "../store/item.ts";
import { keys } from "../store/keys.ts";
import { archiveBefore, withTallyOf } from "./archive.ts";
import { found, required, wellFormed } from "./checks.ts";
import { type Keeper, type Started, withFirstGuess } from "./keeper.ts";
import { changePlayer, loadPlayer, renamed, undoIfDeleted } from "./players.ts";

/** Counted games are in the player's own item, so a guess and its result are one write. */
export const countedGames: Keeper = {
  async find(context, id) {
    return view(context, await loadPlayer(context), id);
  },

  async move(context, id, move) {
    const stored = await changePlayer(context, async (before) => {
      const player = catchUp(before, context.now);
      const game = Game.from(await findGame(context, player, id));
      const next = move(game);
      return next === game ? before : advanceGame(player, next.state);
    });
    return view(context, catchUp(stored, context.now), id);
  },
};

export function startOrdinary(context: Context, request: StartRequest): Promise<Started> {
  const { state } = Game.start({ ...request, mode: required(request, "mode") }, context.drawer);
  return start(context, request, { ...state, kind: "ordinary" }, (player, game) =>
    request.resume ? gameAtStake(player, game)?.id : undefined,
  );
}

export async function startDaily(context: Context, request: StartRequest): Promise<Started> {
  const daily = required(request, "daily");
  const rules = rulesOf(required(request, "mode"));
  const secret = await dailySecret(context, daily, rules);
  const { state } = Game.start({ mode: rules.mode, secret }, context.drawer);
  return start(context, request, { ...state, kind: "daily", daily }, (player) => {
    const log = player.dailies[rules.mode] ?? EMPTY_LOG;
    if (hasPassed(log, daily)) throw new Refusal("game-over", {});
    return log.days[daily]?.id;
  });
}

/**
 * Starts a game, unless the player has one that answers the request: the one that this request made
 * when it was first sent, or the one whose id `existing` gives.
 */
async function start(
  context: Context,
  { name, guess, nonce }: StartRequest,
  state: Omit<GameRecord, "id" | "startedAt">,
  existing: (player: Player, game: GameRecord) => string | undefined,
): Promise<Started> {
  const { store, playerId, now } = context;
  const suffix = idForNonce(8, playerId, nonce);
  const archived: Key[] = [];
  let id = "";
  let isNew = false;

  const begin = async (stored: Player): Promise<Player> => {
    // Ids sort in the order of starting, which is the order of the history.
    const newId = `g${stored.started.toString(36).padStart(5, "0")}${suffix}`;
    const game = withFirstGuess({ id: newId, ...state, startedAt: now }, guess);
    const resent = stored.games.find((other) => other.id.endsWith(suffix));
    id = resent?.id ?? existing(stored, game) ?? newId;
    isNew = id === newId;
    if (isNew) {
      const player = await archiveBefore(context, renamed(stored, name), game, archived);
      return beginGame(catchUp(player, now), game);
    }
    const held = stored.games.find((other) => other.id === id);
    const guessed = held && withFirstGuess(held, guess);
    return guessed && guessed !== held ? advanceGame(stored, guessed) : stored;
  };
  const player = await undoIfDeleted(
    context,
    () => changePlayer(context, begin),
    () => Promise.all(archived.map((key) => store.remove(key))),
  );
  return { game: await view(context, player, id), isNew };
}

/** The first player of a date draws its secret. It is kept for longer than the date can last. */
async function dailySecret(context: Context, date: CalendarDate, rules: Rules): Promise<Code> {
  const { store, drawer, now } = context;
  if (!isPreset(rules.mode)) {
    const expected = `one of ${MODES.join(", ")} in a daily puzzle`;
    throw new Refusal("bad-field", { field: "mode", expected });
  }
  const dates = currentDates(now);
  if (!dates.includes(date)) throw new Refusal("bad-date", { dates });
  const { secret } = await store.update(
    keys.daily(date, rules.mode),
    (drawn) => drawn ?? { secret: drawer.draw(rules), expiresAt: now + 4 * DAY },
  );
  return secret;
}

async function findGame(context: Context, player: Player, id: string): Promise<GameRecord> {
  const held = player.games.find((game) => game.id === id);
  return held ?? found(await context.store.get(keys.finished(context.playerId, wellFormed(id))));
}

/** A finished game comes with the statistics, however the player learns of its end. */
async function view(context: Context, player: Player, id: string): Promise<GameView> {
  const game = await findGame(context, player, id);
  if (!isOver(game)) return viewGame(game);
  const stats = statsOf(await withTallyOf(context, player, game), context.now);
  return { ...viewGame(game, { totalPoints: statsFor(stats, game).points }), stats };
}
