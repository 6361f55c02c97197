import { type Variant, variantNamed } from "../../game/player/variant.ts";

/** The rule sets that are offered by name, before the free choice. */
export const CHOICES: Variant[] = [
  "baseball",
  "higher-lower",
  "bulls-and-cows",
  "baseball/9",
  "4x1-9/9",
  "4x1-6r",
  "1-100",
].map(variantNamed);
