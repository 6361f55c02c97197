import { describe } from "../../game/messages/describe.ts";
import { type Catalogue, en } from "../../game/messages/en/game.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Mode } from "../../game/rules/rules.ts";
import { changed } from "./changes.ts";
import { showTrouble } from "./connection.ts";
import { saved } from "./saved.ts";
import { settings } from "./settings.ts";

type Language = "en" | "ko";

/** The words of one subject. `shown` is refilled from the current language. */
interface Topic {
  shown: object;
  en: object;
  ko?: object;
  loadKorean(): Promise<{ default: object }>;
}

const topics: Topic[] = [];
const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
let wanted: Language = saved.value.language ?? (preferred?.startsWith("ko") ? "ko" : "en");

export let language: Language = "en";
/** The words that any screen may need. */
export const t: Catalogue = inLanguage(en, () => import("../../game/messages/ko/game.ts"));

/**
 * A topic's words, in whichever language is current when they are read. The English comes with the
 * code that uses it, and the Korean is fetched only for those who read it.
 */
export function inLanguage<T extends object>(
  english: T,
  loadKorean: () => Promise<{ default: T }>,
): T {
  const shown = { ...english };
  topics.push({ shown, en: english, loadKorean });
  return shown;
}

/** Puts every topic so far into the wanted language. One that cannot be fetched stays in English. */
export async function loadLanguage(): Promise<void> {
  const fetchKorean = async (topic: Topic): Promise<void> => {
    topic.ko ??= (await topic.loadKorean()).default;
  };
  if (wanted === "ko") await Promise.allSettled(topics.map(fetchKorean));
  language = topics[0]?.[wanted] ? wanted : "en";
  for (const topic of topics) Object.assign(topic.shown, topic[language]);
  document.documentElement.lang = language;
  changed();
}

/** Waits for code that is fetched on demand, and then for the words that it needs. */
export async function withWords<T>(code: Promise<T>): Promise<T> {
  await code.catch((cause) => {
    throw new Refusal("unreachable", {}, { cause });
  });
  await loadLanguage();
  return code;
}

/** A switch that fails is given up, or it would take effect by surprise when the network is back. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  await loadLanguage();
  wanted = language;
  if (language === chosen) saved.update(() => ({ language }));
  else showTrouble("unreachable");
}

/** The owner's title for higher-lower stands in every language; the default one is translated. */
export function titleOf(mode: Mode): string {
  if (mode !== "higher-lower") return describe(t, mode).name;
  return settings.guessingTitle === en.guessingTitle ? t.guessingTitle : settings.guessingTitle;
}

/** The owner's name stands in every language; the default one is translated. */
export function byAuthor(): string {
  return t.by(settings.author === en.author ? t.author : settings.author);
}
