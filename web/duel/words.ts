import { describe } from "../../game/messages/describe.ts";
import { duelWords } from "../../game/messages/en/duel.ts";
import type { Variant } from "../../game/player/variant.ts";
import { inLanguage, t } from "../state/language.ts";

export const words: typeof duelWords = inLanguage(
  duelWords,
  () => import("../../game/messages/ko/duel.ts"),
);

/** What the secret looks like, and how many tries there are. */
export function rulesLine({ mode, tries }: Variant): string {
  return words.rules(describe(t, mode).blurb, tries);
}
