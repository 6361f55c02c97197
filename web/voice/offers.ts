// What the screens and the voice share. The screens write it through `useVoice`.

import type { RefObject } from "preact";
import type { GameView } from "../../game/api/games.ts";
import type { Position } from "../../game/coach/types.ts";
import type { Clue, Code, Turn } from "../../game/rules/rules.ts";

/** What a part of the screen has to tell, and what it lets the player do by voice just now. */
export interface Offer {
  /** The player's own game, on or just ended. Its start and each new clue are spoken. */
  position?: Position & { id?: string };
  /** The other side of a duel. Each new guess of theirs is spoken. */
  rival?: { name: string; guesses: readonly Turn[] };
  /** How things stand, such as "Your turn." It is spoken whenever it changes. */
  status?: string;
  /** The game that has ended, or the words for its end. Spoken once, if it ends on this screen. */
  result?: GameView | string;
  /** Sends a guess that the rules allow. */
  guess?(guess: Code): unknown;
  hint?(): unknown;
  newGame?(): unknown;
  question?: { text: string; yes(): unknown; no(): unknown };
  /** A guess of the computer's that waits for the player to call its clue. */
  call?: { guess: Code; answer(clue: Clue): unknown };
  /** The guess box, for a keyboard's dictation in a browser that cannot listen. */
  box?: RefObject<HTMLInputElement | null>;
}

/** The offers of the parts on screen, oldest first. */
export const offers: Set<{ current: Offer }> = new Set();
/** Whether hands-free play is on. */
export const microphone = { isOn: false };
