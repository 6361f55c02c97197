import { pupilWords } from "../../game/messages/en/pupil.ts";
import { inLanguage } from "../state/language.ts";

export const words: typeof pupilWords = inLanguage(
  pupilWords,
  () => import("../../game/messages/ko/pupil.ts"),
);
