import "../styles/screens.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Client } from "../../client/client.ts";
import { pollInterval } from "../../client/duels.ts";
import { hasMovedOn } from "../../client/moves.ts";
import type { DuelView } from "../../game/api/duels.ts";
import { describe } from "../../game/messages/describe.ts";
import { t } from "../state/language.ts";
import type { ScreenProps } from "../state/router.ts";
import { wholeApi } from "../state/whole-api.ts";
import { SecretField, seatRequest } from "../together/seat.tsx";
import { usePoll } from "../together/use-poll.ts";
import { Form, NameField } from "../ui/form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Problem, useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { shared } from "../ui/words.ts";
import { Clock } from "./clock.tsx";
import { DuelBoards } from "./duel-boards.tsx";
import { rulesLine, words } from "./words.ts";

const NewDuel = lazy(() => import("./new-duel.tsx"));
const Rematch = lazy(() => import("./rematch.tsx"));
const LinkCard = lazy(() => import("../ui/link-card.tsx"));

export default function DuelScreen({ args: [id] }: ScreenProps): JSX.Element {
  return (
    <>
      <Title>{words.duel}</Title>
      {id ? <FriendlyDuel id={id} /> : <NewDuel />}
    </>
  );
}

function FriendlyDuel({ id }: { id: string }): JSX.Element {
  // A tab in the background only peeks, so that the player's clock waits until they look.
  const read = (client: Client): Promise<DuelView> => client.getDuel(id, { peek: document.hidden });
  const { value: duel, setValue, placeholder } = useLoaded(() => read(wholeApi()));
  const task = useTask();
  // A newcomer's poll has no key yet, and would find the seat that they are taking to be taken.
  const interval = duel && !task.busy ? pollInterval(duel) : 0;
  const mayBeDue = duel?.you && (!duel.rematch || duel.rematch.status === "offered");
  const trouble = usePoll(duel, interval, read, setValue, mayBeDue ? interval : 0);
  useTabMark(duel?.status === "your-turn" && !trouble ? words.tabMark : undefined);

  /** The duel may have moved on unseen: the rival left, or someone was quicker. */
  async function move(request: Promise<DuelView>): Promise<void> {
    try {
      setValue(await request);
    } catch (error) {
      if (hasMovedOn(error)) setValue(await read(wholeApi()));
      throw error;
    }
  }

  if (!duel) return placeholder;
  if (trouble === "gone") return <DeadEnd reason={shared.trouble.gone} />;
  const warning = trouble && shared.trouble[trouble];
  switch (duel.status) {
    case "full":
    case "cancelled":
      return <DeadEnd reason={words.taken[duel.status]} />;
    case "open":
      return (
        <div class="single">
          <Form
            task={task}
            action={t.startGame}
            onSubmit={(fields) => move(wholeApi().joinDuel(id, seatRequest(fields)))}
          >
            <h2>{words.invitedBy(duel.rival?.name, describe(t, duel.mode).name)}</h2>
            <p>{`${rulesLine(duel)}. ${words.terms}`}</p>
            <SecretField mode={duel.mode} />
            <NameField />
          </Form>
        </div>
      );
    case "waiting":
      return (
        <div class="stack single">
          <div class="card">
            <b role="status">{warning ?? words.waitingForRival}</b>
            <p class="quiet">{rulesLine(duel)}</p>
          </div>
          <LinkCard path={`duel/${id}`} note={words.linkNote} />
          <button type="button" onClick={() => task.run(() => move(wholeApi().cancelDuel(id)))}>
            {words.cancel}
          </button>
          <Problem of={task} />
        </div>
      );
    default:
      return (
        <DuelBoards
          duel={duel}
          prompt={warning}
          clock={<Clock duel={duel} onClaim={() => move(wholeApi().claimDuel(id))} />}
          onGuess={(guess) => move(wholeApi().guessInDuel(id, guess))}
          onLeave={() => move(wholeApi().leaveDuel(id))}
        >
          <Rematch duel={duel} warning={warning} onChange={setValue} />
        </DuelBoards>
      );
  }
}

function DeadEnd({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="card single">
      <p role="alert">{reason}</p>
      <a class="button primary" href="#/duel">
        {words.newDuel}
      </a>
    </div>
  );
}

/** Puts a note in front of the tab's title, where it shows while the player is elsewhere. */
function useTabMark(note: string | undefined): void {
  useEffect(() => {
    if (!note) return;
    const mark = `● ${note} · `;
    document.title = mark + document.title;
    return () => {
      document.title = document.title.replace(mark, "");
    };
  }, [note]);
}
