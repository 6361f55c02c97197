import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../game/refusal.ts";
import { t } from "../state/language.ts";
import { go, type ScreenProps } from "../state/router.ts";
import { Form } from "../ui/form.tsx";
import { linkTo } from "../ui/links.ts";
import { RulesPicker, words } from "../ui/rules-picker.tsx";
import { Share } from "../ui/share.tsx";
import { useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { Board } from "./board.tsx";
import { addressOf, lastRules } from "./variants.ts";

interface RulesScreenProps extends ScreenProps {
  /** Why the rules in the address cannot be played. */
  refusal?: Refusal;
}

/** The free choice of rules, beside the board that they give. */
export default function RulesScreen({ refusal }: RulesScreenProps): JSX.Element {
  const [rules, setRules] = useState(lastRules);
  const address = addressOf(rules);
  return (
    <>
      <Title>{t.ownRules}</Title>
      {refusal && <p class="card notice">{refusal.wordedIn(t)}</p>}
      <div class="columns">
        <div class="stack">
          <Form task={useTask()} action={t.startGame} onSubmit={() => go(address)}>
            <RulesPicker free value={rules} onChange={setRules} />
          </Form>
          <Share label={words.shareRules} text={linkTo(address)} />
        </div>
        <div aria-hidden="true">
          <Board position={{ ...rules, guesses: [] }} />
        </div>
      </div>
    </>
  );
}
