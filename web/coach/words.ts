import { Explainer } from "../../game/messages/advice.ts";
import { coachWords } from "../../game/messages/en/coach.ts";
import { inLanguage, t } from "../state/language.ts";

export const words: typeof coachWords = inLanguage(
  coachWords,
  () => import("../../game/messages/ko/coach.ts"),
);
export const explainer: Explainer = new Explainer(words, (clue) => t.clue(clue));
