import type { GameView, ModeStats } from "../game/api/games.ts";
import { POLICY } from "../game/play/kinds.ts";
import { addResult, emptyTally, statsFor, summarise, type Tally } from "../game/player/tally.ts";
import { tallyName } from "../game/player/variant.ts";

/** The results that count only for this visit: those of practice and offline games. */
export interface VisitResults {
  /** By `tallyName`. */
  tallies: Record<string, Tally>;
  /** The ids of the games in the tallies, since a game's end can be learned more than once. */
  counted: string[];
}

export const NO_RESULTS: VisitResults = { tallies: {}, counted: [] };

export function withResult({ tallies, counted }: VisitResults, game: GameView): VisitResults {
  const { id, kind, status, guesses } = game;
  if (status === "playing" || POLICY[kind].counts !== "visit" || counted.includes(id)) {
    return { tallies, counted };
  }
  const name = tallyName(game);
  const tally = addResult(tallies[name] ?? emptyTally(name), status === "won", guesses.length);
  return { tallies: { ...tallies, [name]: tally }, counted: [...counted, id] };
}

/** The figures that a finished game is part of: the player's stored ones, or this visit's. */
export function figuresOf(game: GameView, { tallies }: VisitResults): ModeStats | undefined {
  const name = tallyName(game);
  const tally = POLICY[game.kind].counts === "visit" && tallies[name];
  return tally ? summarise(name, tally) : game.stats && statsFor(game.stats, game);
}
