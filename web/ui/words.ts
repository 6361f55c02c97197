import { sharedWords } from "../../game/messages/en/shared.ts";
import { inLanguage } from "../state/language.ts";

export const shared: typeof sharedWords = inLanguage(
  sharedWords,
  () => import("../../game/messages/ko/shared.ts"),
);
