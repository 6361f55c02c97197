import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Plan } from "../../client/current-game.ts";
import { parseTries } from "../../game/input.ts";
import { describe } from "../../game/messages/describe.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { t } from "../state/language.ts";
import { Field } from "../ui/field.tsx";
import { type Fields, Form, NameField } from "../ui/form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useTask } from "../ui/task.tsx";
import { Board } from "./board.tsx";

const Switches = lazy(() => import("./switches.tsx"));

export interface PlanFormProps {
  plan: Plan;
  onStart(plan: Plan): void;
}

/** The form that Number Guessing opens with: a name, the number of tries, and Start Game. */
export default function OpeningForm({ plan, onStart }: PlanFormProps): JSX.Element {
  const { mode } = plan;
  // They are fetched when first wanted, and stay in the form if the fold is shut again.
  const [hasSwitches, setHasSwitches] = useState(plan.hard || plan.practice);
  const start = (fields: Fields): void =>
    onStart({ mode, tries: parseTries(rulesOf(mode), fields.tries), ...switchesIn(fields) });
  return (
    <div class="play">
      <Board position={{ ...plan, guesses: [] }}>
        <p class="call">{describe(t, mode).howTo}</p>
      </Board>
      <Form task={useTask()} action={t.startGame} onSubmit={start}>
        <div class="row">
          <NameField />
          <Field
            class="narrow"
            label={t.numberOfTries}
            name="tries"
            defaultValue={String(plan.tries)}
            inputMode="numeric"
          />
        </div>
        <details onToggle={() => setHasSwitches(true)}>
          <summary>{t.options}</summary>
          {hasSwitches && <Switches plan={plan} />}
        </details>
      </Form>
    </div>
  );
}

export function switchesIn({ hard, practice }: Fields): Pick<Plan, "hard" | "practice"> {
  return { hard: Boolean(hard), practice: Boolean(practice) };
}
