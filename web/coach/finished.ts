import type { DuelView } from "../../game/api/duels.ts";
import type { GameView } from "../../game/api/games.ts";
import type { Kind } from "../../game/play/kinds.ts";
import { viewComputerDuel } from "../../game/together/computer-duel.ts";
import { ownGame } from "../../game/together/duel.ts";
import { loadGame } from "../play/games.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";

const DUEL_OUTCOMES = ["won", "lost", "draw"] as const;

/** What a review or a shared grid needs of a finished game. */
export type Finished = Omit<GameView, "message" | "startedAt" | "triesLeft"> & {
  /** How the duel ended, where the game was one side of a duel. */
  duel?: (typeof DUEL_OUTCOMES)[number];
};

/** A player's own side of a duel. */
export function sideOf(view: DuelView): Finished {
  return { ...ownGame(view), duel: DUEL_OUTCOMES.find((outcome) => outcome === view.status) };
}

/** The kinds of game that are not fetched as games. Their review's address names the kind. */
const SOURCES = new Map<Kind, (id: string) => Promise<Finished>>([["duel", loadDuel]]);

/** A duel with the computer is on this device, and any other on the server. */
async function loadDuel(id: string): Promise<Finished> {
  const kept = saved.value.player.computer?.duel;
  return sideOf(kept?.id === id ? viewComputerDuel(kept) : await wholeApi().getDuel(id));
}

export function reviewAddress({ id, kind }: Finished): string {
  return SOURCES.has(kind) ? `review/${id}/${kind}` : `review/${id}`;
}

export function loadFinished(id: string, kind: Kind = "ordinary"): Promise<Finished> {
  return (SOURCES.get(kind) ?? loadGame)(id);
}
