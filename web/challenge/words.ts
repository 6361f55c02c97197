import { challengeWords } from "../../game/messages/en/challenge.ts";
import { inLanguage } from "../state/language.ts";

export const words: typeof challengeWords = inLanguage(
  challengeWords,
  () => import("../../game/messages/ko/challenge.ts"),
);
