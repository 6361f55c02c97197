import * as v from "valibot";
import { MAX_NAME_LENGTH } from "../names.ts";
import { STATUSES } from "../play/game.ts";
import { RESULTS } from "../rules/range.ts";

// The fields that several requests or replies have. Schemas check only the shape, and each message
// completes "“field” must be …". What a mode, a guess or a name may be is a rule of the game, which
// the page checks with the same code.

export const MAX_BODY_BYTES = 4096;

export function described<S extends v.GenericSchema>(
  schema: S,
  description: string,
): v.SchemaWithPipe<readonly [S, v.DescriptionAction<v.InferOutput<S>, string>]> {
  return v.pipe(schema, v.description(description));
}

export const text = v.string("text");
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const flag = v.optional(v.boolean("true or false"));
export const timestamp = v.pipe(v.string(), v.isoTimestamp());

const fromOne = "a whole number from 1";
export const ordinal = v.pipe(v.number(fromOne), v.integer(fromOne), v.minValue(1, fromOne));

/** A guess or a secret. */
export const code = v.union([v.string(), v.number()], "text or a number");
export const status = v.picklist(STATUSES);

export const mode = described(
  text,
  "A preset (`baseball`, `bulls-and-cows`, `higher-lower`) or a rule set. `LxA-B` is L different " +
    "digits (2 to 5) from A (0 or 1) to B (4 to 9), and `LxA-Br` lets them repeat. `1-N` is higher " +
    "or lower, from 1 to N (2 to 1,000,000). Replies give a preset's name where there is one.",
);
export const tries = v.optional(
  described(
    code,
    "1 to 20, or in `higher-lower` 1 to 10. By default 5 in `baseball`, else 10, or as many as " +
      "halving a range needs if that is more.",
  ),
);
export const name = v.optional(described(text, `Up to ${MAX_NAME_LENGTH} characters.`));
export const secret = v.optional(described(code, "Drawn at random if left out."));
export const playerKey = v.optional(
  described(text, "The key of the player that this request made. Sent once."),
);

export const turns = v.array(
  v.union([
    described(
      v.object({ guess: code, strikes: count, balls: count }),
      "A right digit is a strike in its own place, and a ball in another. Each digit of the secret " +
        "answers for one digit of the guess, strikes first: against 1123, 0111 is 1 strike and 1 ball.",
    ),
    described(
      v.object({ guess: code, result: v.picklist(RESULTS) }),
      "`too-high` means that the guess is above the secret.",
    ),
  ]),
);
