import "../styles/screens.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DuelView } from "../../game/api/duels.ts";
import { nextDuelWords } from "../../game/messages/en/next-duel.ts";
import { lastRules, nameOfRules } from "../play/variants.ts";
import { wake } from "../state/api.ts";
import { inLanguage } from "../state/language.ts";
import { go } from "../state/router.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { RecentList, type RecentRow } from "../together/recent-list.tsx";
import { SecretField, seatRequest } from "../together/seat.tsx";
import { type Fields, Form, NameField } from "../ui/form.tsx";
import { RulesPicker } from "../ui/rules-picker.tsx";
import { useTask } from "../ui/task.tsx";
import { shared } from "../ui/words.ts";
import { words } from "./words.ts";

const nextDuel = inLanguage(nextDuelWords, () => import("../../game/messages/ko/next-duel.ts"));

/** The form that makes an invitation, and the player's recent duels. */
export default function NewDuel(): JSX.Element {
  const [rules, setRules] = useState(lastRules);
  const task = useTask();
  useEffect(() => wake("duel"), []);
  async function invite(fields: Fields): Promise<void> {
    saved.update(() => ({ rules }));
    const { id } = await wholeApi().createDuel({ ...rules, ...seatRequest(fields) });
    go(`duel/${id}`);
  }
  return (
    <div class="stack single">
      <Form task={task} action={shared.makeLink} onSubmit={invite}>
        <p>{nextDuel.intro}</p>
        <RulesPicker value={rules} onChange={setRules} />
        <SecretField mode={rules.mode} />
        <NameField />
      </Form>
      <a class="button" href="#/computer">
        {nextDuel.playComputer}
      </a>
      <RecentList load={async () => (await wholeApi().listDuels()).duels} row={rowOf} />
    </div>
  );
}

function rowOf(duel: DuelView): RecentRow {
  const { id, status, rival, rematch, movedAt = 0 } = duel;
  const isInvited = rematch?.status === "invited";
  const offer = (isInvited || rematch?.status === "offered") && nextDuel.rematchOffered;
  return {
    path: `duel/${id}`,
    title: rival ? (rival.name ?? words.rival) : nextDuel.statuses.open,
    status: [nextDuel.statuses[status], offer].filter(Boolean).join(" · "),
    isDue: status === "your-turn" || isInvited,
    rules: nameOfRules(duel),
    at: movedAt,
  };
}
