import type { Stats } from "../api/games.ts";
import type { PlayerView } from "../api/players.ts";
import { isOverEverywhere } from "../calendar.ts";
import { Game, type Status } from "../play/game.ts";
import { type GameRecord, isOver, viewGame } from "../play/record.ts";
import { byPreset, isPreset } from "../rules/modes.ts";
import type { Mode } from "../rules/rules.ts";
import { closePastDays, type DailyLog, dailyStats, EMPTY_LOG, logDay } from "./daily-log.ts";
import { addResult, emptyTally, summarise, type Tally } from "./tally.ts";
import { tallyName } from "./variant.ts";

/** Each preset can have a game open. All other modes share this many, so the item stays small. */
const MAX_OPEN_VARIANTS = 3;

/** A player's counted games and results, in one value, so that they always change together. */
export interface Player {
  name?: string;
  /** How many counted games have been started. It orders the history. */
  started: number;
  /** The open games, and the finished ones that have not moved to the history yet. */
  games: GameRecord[];
  /** By `tallyName`. For the presets and the rules of `games`; others have items of their own. */
  tallies: Record<string, Tally>;
  /** How many tallies there are besides the presets', wherever they are stored. */
  variants?: number;
  dailies: Partial<Record<Mode, DailyLog>>;
}

export const NEW_PLAYER: Player = { started: 0, games: [], tallies: {}, dailies: {} };

/** Starts a counted game. An open game that it displaces is lost, or dropped if it has no guess. */
export function beginGame(player: Player, game: GameRecord): Player {
  const displaced = displacedBy(player, game);
  const lost = gameAtStake(player, game);
  const kept = player.games.filter((other) => other !== displaced || lost);
  const next = { ...player, started: player.started + 1, games: [...kept, game] };
  return advanceGame(lost ? forfeit(next, lost) : next, game);
}

/** The game that starting this one would end as a loss. */
export function gameAtStake(player: Player, game: GameRecord): GameRecord | undefined {
  const displaced = displacedBy(player, game);
  return displaced?.guesses.length ? displaced : undefined;
}

/** Replaces an open game with its next state, and counts it if that ends it. */
export function advanceGame(player: Player, game: GameRecord): Player {
  const games = player.games.map((other) => (other.id === game.id ? game : other));
  if (!isOver(game)) return withDailyResult({ ...player, games }, game);
  const won = Game.from(game).status === "won";
  const name = tallyName(game);
  const before = player.tallies[name];
  const tally = addResult(before ?? emptyTally(name), won, game.guesses.length);
  const tallies = { ...player.tallies, [name]: tally };
  const variants = before || isPreset(name) ? player.variants : (player.variants ?? 0) + 1;
  return withDailyResult({ ...player, games, tallies, variants }, game, won);
}

/** The player as of now: daily puzzles whose date is over everywhere have closed. */
export function catchUp(player: Player, now: number): Player {
  const closed = player.games
    .filter((game) => game.daily && isOverEverywhere(game.daily, now) && !isOver(game))
    .reduce(forfeit, player);
  const logs = Object.entries(closed.dailies).map(([mode, log = EMPTY_LOG]) => [
    mode,
    closePastDays(log, now),
  ]);
  return { ...closed, dailies: Object.fromEntries(logs) };
}

export function statsOf({ name, tallies, dailies }: Player, now: number): Stats {
  const variants = Object.entries(tallies)
    .filter(([variant]) => !isPreset(variant))
    .map(([variant, tally]) => [variant, summarise(variant, tally)]);
  return {
    name,
    ...byPreset((mode) => summarise(mode, tallies[mode] ?? emptyTally(mode))),
    variants: Object.fromEntries(variants),
    daily: byPreset((mode) => dailyStats(dailies[mode] ?? EMPTY_LOG, now)),
  };
}

export function viewPlayer(player: Player, now: number): PlayerView {
  const dailies = Object.entries(player.dailies).flatMap(([mode, log = EMPTY_LOG]) =>
    Object.entries(log.days)
      .filter(([date]) => !isOverEverywhere(date, now))
      .map(([date, { id, won }]) => ({ mode, date, id, status: statusOf(won) })),
  );
  const open = player.games.filter((game) => !isOver(game)).map((game) => viewGame(game));
  return { stats: statsOf(player, now), open, dailies };
}

function statusOf(won: boolean | undefined): Status {
  if (won === undefined) return "playing";
  return won ? "won" : "lost";
}

/**
 * The open game that must end for this one to start. As a rule that is the one of the same mode and
 * date. If too many modes besides the presets are open, it is one of those: the first without a
 * guess, or else the oldest.
 */
function displacedBy({ games }: Player, { mode, daily }: GameRecord): GameRecord | undefined {
  const open = games.filter((game) => game.daily === daily && !isOver(game));
  const same = open.find((game) => game.mode === mode);
  const variants = open.filter((game) => !isPreset(game.mode));
  if (same || isPreset(mode) || variants.length < MAX_OPEN_VARIANTS) return same;
  return variants.find((game) => game.guesses.length === 0) ?? variants[0];
}

function forfeit(player: Player, game: GameRecord): Player {
  return advanceGame(player, Game.from(game).forfeit().state);
}

function withDailyResult(player: Player, { id, mode, daily }: GameRecord, won?: boolean): Player {
  if (!daily) return player;
  const log = logDay(player.dailies[mode] ?? EMPTY_LOG, daily, id, won);
  return { ...player, dailies: { ...player.dailies, [mode]: log } };
}
