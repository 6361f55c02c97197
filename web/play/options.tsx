import "./options.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Variant } from "../../game/player/variant.ts";
import { t } from "../state/language.ts";
import { Form, NameField } from "../ui/form.tsx";
import { RulesPicker } from "../ui/rules-picker.tsx";
import { useTask } from "../ui/task.tsx";
import { type PlanFormProps, switchesIn } from "./opening-form.tsx";
import Switches from "./switches.tsx";

/** All that can be chosen for a game, up to its first guess. */
export default function Options({ plan, onStart }: PlanFormProps): JSX.Element {
  const [rules, setRules] = useState<Variant>(plan);
  return (
    <Form
      id="options"
      task={useTask()}
      action={t.startGame}
      onSubmit={(fields) => onStart({ ...rules, ...switchesIn(fields) })}
    >
      <RulesPicker value={rules} onChange={setRules} />
      <NameField />
      <Switches plan={plan} />
    </Form>
  );
}
