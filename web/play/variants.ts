import { describe } from "../../game/messages/describe.ts";
import { tallyName, type Variant, variantNamed } from "../../game/player/variant.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { t } from "../state/language.ts";
import { saved } from "../state/saved.ts";

/** What follows `#/` in a link to these rules: `MODE`, or `MODE/TRIES` for unusual tries. */
export function addressOf({ mode, tries }: Variant): string {
  return tries === rulesOf(mode).tries ? mode : `${mode}/${tries}`;
}

export function nameOfRules(variant: Variant): string {
  const names: Record<string, string> = t.choices;
  return names[tallyName(variant)] ?? describe(t, variant.mode).name;
}

/** The address of one game that has started. */
export function gameAddress({ mode, tries, id }: Variant & { id: string }): string {
  return `${mode}/${tries}/${id}`;
}

/** The rules that were played last in this browser. */
export function lastRules(): Variant {
  return saved.value.rules ?? variantNamed("baseball");
}
