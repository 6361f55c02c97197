import { fold } from "../input.ts";
import { nameWords } from "../messages/en/names.ts";
import koreanNames from "../messages/ko/names.ts";
import type { Rules } from "../rules/rules.ts";
import { guessesIn } from "../spoken/transcript.ts";
import { type Naming, nameKey } from "./room.ts";

type Language = Exclude<Naming, "typed">;

const WORDS: Record<Language, typeof nameWords> = { en: nameWords, ko: koreanNames };

export function generatedName(language: Language, draw: number): string {
  return nameFrom(WORDS[language], draw);
}

/** One of 1,600 names, such as "Brave Otter". `draw` is any whole number from 0. */
export function nameFrom(words: typeof nameWords, draw: number): string {
  const [adjectives, animals] = [words.adjectives.split(" "), words.animals.split(" ")];
  const adjective = adjectives[Math.floor(draw / animals.length) % adjectives.length];
  return `${adjective} ${animals[draw % animals.length]}`;
}

/**
 * Hides a name that spells any secret of these rules, as "try 9-1-3" and "nine one three" do. It must
 * not depend on the real secret, or a hidden name would tell its owner that they had guessed it.
 */
export function withoutNumber(name: string, rules: Rules): string {
  const runs = (name.match(/[\p{N}\p{Cf}]+/gu) ?? []).map((run) =>
    fold(run.normalize("NFKC")).replace(/\D/g, ""),
  );
  const numbers = runs.length > 1 ? [runs.join(""), ...runs] : runs;
  if (numbers.some((digits) => unlessRefused(() => rules.parse(digits)) !== undefined)) {
    return name.replace(/\p{N}/gu, "•");
  }
  // Only three digits or more, since a real name can sound like fewer: Won is 1, and 이하나 is 21.
  const inWords = unlessRefused(() => guessesIn(rules, name)) ?? [];
  return inWords.some((guess) => String(guess).length >= 3) ? name.replace(/\S/gu, "•") : name;
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Gives a function that numbers the names it has seen before: a second Ada is "Ada (2)". */
export function nameNumberer(): (name: string) => string {
  const uses = new Map<string, number>();
  return function numbered(name): string {
    const use = (uses.get(nameKey(name)) ?? 0) + 1;
    uses.set(nameKey(name), use);
    return name && use > 1 ? numbered(`${name} (${use})`) : name;
  };
}
