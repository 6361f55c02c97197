import type { JSX } from "preact";
import type { Plan } from "../../client/current-game.ts";
import { Check } from "../ui/check.tsx";
import { words } from "../ui/rules-picker.tsx";

/** Hard mode and practice, as fields of the form around them. */
export default function Switches({ plan }: { plan: Plan }): JSX.Element {
  return (
    <div>
      <Check label={words.hardMode} name="hard" defaultChecked={plan.hard} />
      <Check label={words.practice} name="practice" defaultChecked={plan.practice} />
    </div>
  );
}
