import type { KnownGames } from "../../client/current-game.ts";
import type { Variant } from "../../game/player/variant.ts";
import type { Rivalry } from "../../game/together/computer-duel.ts";
import { Stored } from "./storage.ts";

export interface KnownPlayer {
  /** Empty until the player's first game. */
  key: string;
  name: string;
  /** The duel with the computer, and the record against each level. It needs no key. */
  computer?: Rivalry;
}

/** What this browser remembers. A change of shape needs a new format, and a step in `upgrade`. */
interface Saved {
  format: 2;
  player: KnownPlayer;
  /** Earlier players on this computer, to switch back to. */
  others: KnownPlayer[];
  /** Keys that have left this browser, until the cookie has dropped them too. */
  dropped: string[];
  /** When the cookie last got all the keys. */
  cookieSetAt: number;
  /** What the server last said of the current player, to show at once and while offline. */
  seen: KnownGames | null;
  sound: "silent" | "results" | "all";
  language?: "en" | "ko";
  /** The rules that were chosen last. */
  rules?: Variant;
  /** The first game's explanations have been seen or skipped. */
  taught?: boolean;
  /** The latest games in which the coach helped. */
  hinted: string[];
}

export const NOBODY: KnownPlayer = { key: "", name: "" };

/** Whether there is anything of this player to lose. */
export function hasPlayed({ key, computer }: KnownPlayer): boolean {
  return Boolean(key || computer);
}

export const saved: Stored<Saved> = new Stored<Saved>(
  "localStorage",
  {
    format: 2,
    player: NOBODY,
    others: [],
    dropped: [],
    cookieSetAt: 0,
    seen: null,
    sound: "results",
    hinted: [],
  },
  { upgrade },
);

/**
 * Format 1 had two switches for sound, and a list of challenges and duels that the server now gives.
 * Whoever stored it has played, and needs no first lesson.
 */
function upgrade(stored: Record<string, unknown>): Partial<Saved> {
  if (stored.format !== 1) return stored;
  const { muted, speakClues, links: _, ...rest } = stored;
  const sound = speakClues ? "all" : "results";
  return { ...rest, format: 2, taught: true, sound: muted ? "silent" : sound };
}
