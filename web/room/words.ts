import { debriefWords } from "../../game/messages/en/debrief.ts";
import { roomWords } from "../../game/messages/en/room.ts";
import { inLanguage } from "../state/language.ts";

export const words: typeof roomWords = inLanguage(
  roomWords,
  () => import("../../game/messages/ko/room.ts"),
);
export const debrief: typeof debriefWords = inLanguage(
  debriefWords,
  () => import("../../game/messages/ko/debrief.ts"),
);
