import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describe } from "../../game/messages/describe.ts";
import { lastRules } from "../play/variants.ts";
import { wake } from "../state/api.ts";
import { t } from "../state/language.ts";
import { go } from "../state/router.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { RecentList } from "../together/recent-list.tsx";
import { SecretField, seatRequest } from "../together/seat.tsx";
import { Field } from "../ui/field.tsx";
import { type Fields, Form, NameField } from "../ui/form.tsx";
import { RulesPicker } from "../ui/rules-picker.tsx";
import { useTask } from "../ui/task.tsx";
import { shared } from "../ui/words.ts";

import { words } from "./maker-view.tsx";

/** The form that makes a challenge, and the player's recent ones. */
export default function NewChallenge(): JSX.Element {
  const [rules, setRules] = useState(lastRules);
  const task = useTask();
  useEffect(() => wake("challenge"), []);
  async function make(fields: Fields): Promise<void> {
    saved.update(() => ({ rules }));
    const request = { ...rules, ...seatRequest(fields), title: fields.title };
    go(`challenge/${(await wholeApi().createChallenge(request)).id}`);
  }
  return (
    <div class="columns">
      <Form task={task} action={shared.makeLink} onSubmit={make}>
        <p>{words.intro}</p>
        <Field label={words.title} name="title" placeholder={t.optional} />
        <RulesPicker value={rules} onChange={setRules} />
        <SecretField mode={rules.mode} />
        <NameField />
      </Form>
      <RecentList
        load={async () => (await wholeApi().listChallenges()).made}
        row={({ id, title, mode = "baseball", closed, createdAt }) => ({
          path: `challenge/${id}`,
          title: title ?? describe(t, mode).name,
          status: words.states[closed ? "closed" : "open"],
          rules: describe(t, mode).blurb,
          at: createdAt,
        })}
      />
    </div>
  );
}
