import { isPreset, rulesOf } from "../rules/modes.ts";
import type { Mode } from "../rules/rules.ts";

/** A rule set with its number of tries. A game has both fields, so it can be passed as one. */
export interface Variant {
  mode: Mode;
  tries: number;
}

/**
 * The name that a game counts under: `baseball` for a preset with its usual tries, else one like
 * `baseball/9`. A preset that scores points has one tally, since points do not depend on the tries.
 */
export function tallyName({ mode, tries }: Variant): string {
  const rules = rulesOf(mode);
  return isPreset(mode) && (tries === rules.tries || rules.points) ? mode : `${mode}/${tries}`;
}

export function variantNamed(name: string): Variant {
  const [mode = "", tries] = name.split("/");
  return { mode, tries: tries ? Number(tries) : rulesOf(mode).tries };
}
