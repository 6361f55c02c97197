import type { ModeStats, Stats } from "../api/games.ts";
import { isPreset, rulesOf } from "../rules/modes.ts";
import { tallyName, type Variant, variantNamed } from "./variant.ts";

/** The results in one rule set. Wins, games played and points all follow from it. */
export interface Tally {
  losses: number;
  streak: number;
  bestStreak: number;
  winsByTry: number[];
}

/** The part of the statistics that this game counts in. */
export function statsFor(stats: Stats, game: Variant): ModeStats {
  const name = tallyName(game);
  return (isPreset(name) ? stats[name] : stats.variants[name]) ?? summarise(name, emptyTally(name));
}

export function emptyTally(name: string): Tally {
  return {
    losses: 0,
    streak: 0,
    bestStreak: 0,
    winsByTry: Array(variantNamed(name).tries).fill(0),
  };
}

export function addResult(tally: Tally, won: boolean, triesUsed: number): Tally {
  if (!won) return { ...tally, losses: tally.losses + 1, streak: 0 };
  const streak = tally.streak + 1;
  return {
    ...tally,
    streak,
    bestStreak: Math.max(streak, tally.bestStreak),
    winsByTry: tally.winsByTry.map((wins, index) => wins + Number(index + 1 === triesUsed)),
  };
}

export function gamesPlayed(tally: Tally | undefined): number {
  return tally?.winsByTry.reduce((sum, wins) => sum + wins, tally.losses) ?? 0;
}

export function summarise(name: string, tally: Tally): ModeStats {
  const { losses, ...shown } = tally;
  const { points } = rulesOf(variantNamed(name).mode);
  const played = gamesPlayed(tally);
  const wins = played - losses;
  return {
    played,
    wins,
    winPercent: played && Math.round((1000 * wins) / played) / 10,
    ...shown,
    ...(points && {
      points: tally.winsByTry.reduce((sum, count, index) => sum + count * points(index + 1), 0),
    }),
  };
}
