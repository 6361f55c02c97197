import { playerWords } from "../../game/messages/en/player.ts";
import { inLanguage } from "../state/language.ts";
import type { KnownPlayer } from "../state/saved.ts";
import { shared } from "../ui/words.ts";

export const words: typeof playerWords = inLanguage(
  playerWords,
  () => import("../../game/messages/ko/player.ts"),
);

/** Nameless players are told apart by the end of their key, too little of it to be of use. */
export function nameOfPlayer({ name, key }: KnownPlayer): string {
  return name || `${shared.anonymous} ${key.slice(-3)}`.trim();
}
