import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DuelView } from "../../game/api/duels.ts";
import { nextDuelWords } from "../../game/messages/en/next-duel.ts";
import { inLanguage } from "../state/language.ts";
import { go } from "../state/router.ts";
import { say, useVoice } from "../state/speech.ts";
import { wholeApi } from "../state/whole-api.ts";
import { SecretField, seatRequest } from "../together/seat.tsx";
import { type Fields, Form } from "../ui/form.tsx";
import { Problem, useTask } from "../ui/task.tsx";
import { words } from "./words.ts";

const nextDuel = inLanguage(nextDuelWords, () => import("../../game/messages/ko/next-duel.ts"));

interface RematchProps {
  /** The finished duel. Both players stay on it until the next one has begun. */
  duel: DuelView;
  warning?: string;
  onChange(duel: DuelView): void;
}

export default function Rematch({ duel, warning, onChange }: RematchProps): JSX.Element {
  const { id, mode, rival, rematch } = duel;
  const status = rematch?.status ?? "gone";
  // The result of a walkover has said already that the rival went.
  const news = status === "gone" && duel.walkover ? "" : words.rematchNews[status](rival?.name);
  const task = useTask();

  const before = useRef(status);
  useEffect(() => {
    if (before.current === "offered" && status === "accepted") go(`duel/${rematch?.id}`);
    else if (before.current !== status) say(news);
    before.current = status;
  }, [status]);

  async function offer(fields: Fields): Promise<void> {
    const next = await wholeApi().rematch(id, seatRequest(fields));
    if (next.status !== "waiting") return go(`duel/${next.id}`);
    onChange({ ...duel, rematch: { status: "offered", id: next.id } });
  }

  const mayOffer = status === "possible" || status === "invited" || status === "withdrawn";
  useVoice(mayOffer ? { newGame: () => task.run(() => offer({})) } : {});
  const decline = (): Promise<void> =>
    task.run(async () => onChange(await wholeApi().declineRematch(id)));
  return (
    <div class="stack rematch">
      <p role="status" class={status}>
        {warning ?? news}
      </p>
      {mayOffer ? (
        <Form
          task={task}
          action={status === "invited" ? nextDuel.accept : words.rematch}
          onSubmit={offer}
        >
          <SecretField mode={mode} />
        </Form>
      ) : (
        <Problem of={task} />
      )}
      {(status === "invited" || status === "offered") && (
        <button type="button" onClick={decline}>
          {status === "invited" ? nextDuel.decline : nextDuel.withdraw}
        </button>
      )}
      {status === "accepted" && (
        <a class="button primary" href={`#/duel/${rematch?.id}`}>
          {nextDuel.toRematch}
        </a>
      )}
      {(status === "gone" || status === "declined") && (
        <a class="button primary" href="#/duel">
          {words.newDuel}
        </a>
      )}
    </div>
  );
}
