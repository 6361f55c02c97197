import type { JSX } from "preact";
import type { SeatRequest } from "../../game/api/duels.ts";
import { describe } from "../../game/messages/describe.ts";
import type { Mode } from "../../game/rules/rules.ts";
import { t } from "../state/language.ts";
import { nameToSend } from "../state/players.ts";
import { Field } from "../ui/field.tsx";
import type { Fields } from "../ui/form.tsx";
import { shared } from "../ui/words.ts";

export function SecretField({ mode }: { mode: Mode }): JSX.Element {
  return (
    <Field
      label={shared.secretLabel(describe(t, mode).blurb)}
      name="secret"
      inputMode="numeric"
      placeholder={shared.drawnIfBlank}
    />
  );
}

/** What a form with a SecretField asks for. A blank secret is drawn. */
export function seatRequest({ secret }: Fields): SeatRequest {
  return { name: nameToSend(), secret: secret?.trim() || undefined };
}
