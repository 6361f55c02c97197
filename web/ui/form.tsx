import type { ComponentChildren, JSX } from "preact";
import { parseName } from "../../game/names.ts";
import { t, withWords } from "../state/language.ts";
import { rememberName } from "../state/players.ts";
import { saved } from "../state/saved.ts";
import { unlockSpeech } from "../state/speech.ts";
import { Field } from "./field.tsx";
import { Problem, type Task } from "./task.tsx";

/** A form's fields by name. A ticked box is "on"; an unticked one is absent. */
export type Fields = Record<string, string | undefined>;

interface FormProps {
  id?: string;
  task: Task;
  action: string;
  onSubmit(fields: Fields): unknown;
  children?: ComponentChildren;
}

/** Fields and a button. What was typed stays when the work fails, and the cause is shown. */
export function Form({ id, task, action, onSubmit, children }: FormProps): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    unlockSpeech();
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Fields;
    task.run(async () => {
      if (fields.name !== undefined) await settleName(fields.name);
      await onSubmit(fields);
    });
  }
  return (
    <form id={id} class="card" onSubmit={submit}>
      {children}
      <Problem of={task} />
      <button type="submit" class="primary" aria-busy={task.busy}>
        {action}
      </button>
    </form>
  );
}

/** Acts on what was typed in a name field. */
async function settleName(typed: string): Promise<void> {
  const name = parseName(typed);
  const { player } = saved.value;
  if (name === player.name) return;
  if (player.key) await (await withWords(import("../player/renaming.tsx"))).rename(name);
  else rememberName(name);
}

export function NameField(): JSX.Element {
  return (
    <Field
      class="grow"
      label={t.yourName}
      name="name"
      defaultValue={saved.value.player.name}
      placeholder={t.optional}
      autocomplete="nickname"
    />
  );
}
