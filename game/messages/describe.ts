import { isPreset, rulesOf } from "../rules/modes.ts";
import type { Mode, Rules, Turn } from "../rules/rules.ts";
import type { Catalogue } from "./en/game.ts";

/** What a language says about one family of games. */
export interface FamilyWords {
  name(rules: Rules): string;
  /** What a secret looks like. */
  blurb(rules: Rules): string;
  howTo(rules: Rules, tries: number): string;
  /** The clue for a miss, as it is told straight after the guess. */
  feedback(turn: Turn): string;
  /** For a newcomer: what this clue means or, before the first one, what to do. */
  lesson(turn?: Turn): string;
}

export interface Description {
  name: string;
  blurb: string;
  howTo: string;
  feedback(turn: Turn): string;
  lesson(turn?: Turn): string;
}

/** Any rule set, in words. */
export function describe(words: Catalogue, mode: Mode, tries?: number): Description {
  const rules = rulesOf(mode);
  const family: FamilyWords = words.families[rules.family];
  return {
    name: isPreset(rules.mode) ? words.modes[rules.mode] : family.name(rules),
    blurb: family.blurb(rules),
    howTo: family.howTo(rules, tries ?? rules.tries),
    feedback: family.feedback,
    lesson: family.lesson,
  };
}
