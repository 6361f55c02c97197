import { fold } from "../input.ts";
import { oneLine } from "../names.ts";
import { Refusal } from "../refusal.ts";

// What the server and the page must agree on about a room: its limits, its pace and its codes.

export const MAX_PUPILS = 300;
export const MAX_ROUNDS = 20;
export const MAX_TITLE_LENGTH = 80;
export const TIMER_SECONDS = { min: 1, max: 3600 };

/** The edge keeps a room's reply for a second, so a pupil's screen follows within three. */
export const ROOM_POLL_MS = 2000;
/** Between rounds the projector only has to follow the teacher's other device. */
export const DEBRIEF_POLL_MS = 5000;

export const RANKINGS = ["tries", "reasoning", "off"] as const;
export type Ranking = (typeof RANKINGS)[number];

/** Pupils type their names, or are given one in this language. */
export const NAMINGS = ["typed", "en", "ko"] as const;
export type Naming = (typeof NAMINGS)[number];

export const CODE_LENGTH = 6;
/**
 * No two of these look alike from the back of a room, and without vowels they spell no word. They
 * make 113 million codes, so a slip of the finger does not lead into another class.
 */
export const CODE_ALPHABET = "2346789CDFHJKMNPRTVWXY";

/** Reads a code as people type it: in any case, with spaces or dashes. */
export function parseCode(input: string): string {
  const code = fold(input)
    .replace(/[\s\p{P}]/gu, "")
    .toUpperCase();
  const stray = [...code].find((character) => !CODE_ALPHABET.includes(character));
  if (stray) throw new Refusal("code-character", { character: stray });
  if (code.length !== CODE_LENGTH) throw new Refusal("code-length", { expected: CODE_LENGTH });
  return code;
}

/** A title is one line of text, as a name is. A blank one is no title. */
export function parseTitle(input = ""): string | undefined {
  const title = oneLine(input);
  if ([...title].length > MAX_TITLE_LENGTH)
    throw new Refusal("too-long", { max: MAX_TITLE_LENGTH });
  return title || undefined;
}

/** The same for any two names that differ only in case, spacing or invisible characters. */
export function nameKey(name: string): string {
  return name
    .replace(/[\s\p{Cf}\p{DI}\u2800]/gu, "")
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase();
}
