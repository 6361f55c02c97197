import "./maker.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeRole, ChallengeView } from "../../game/api/rooms.ts";
import { describe } from "../../game/messages/describe.ts";
import { makerWords } from "../../game/messages/en/challenge-maker.ts";
import { Debrief } from "../room/debrief.tsx";
import type { Rung } from "../room/ladder.tsx";
import { inLanguage, t } from "../state/language.ts";
import { go } from "../state/router.ts";
import { wholeApi } from "../state/whole-api.ts";
import { usePoll } from "../together/use-poll.ts";
import { Confirm } from "../ui/confirm.tsx";
import { downloadCsv } from "../ui/download.ts";
import LinkCard from "../ui/link-card.tsx";
import { Problem, useTask } from "../ui/task.tsx";
import { shared } from "../ui/words.ts";
import { ChallengeTable, ClosedNotice } from "./challenge-table.tsx";

export const words: typeof makerWords = inLanguage(
  makerWords,
  () => import("../../game/messages/ko/challenge-maker.ts"),
);
const POLL_MS = { open: 2000, closed: 10_000 };

interface MakerViewProps {
  first: ChallengeView;
  role: ChallengeRole;
  wantsDebrief: boolean;
}

/** The maker's view, made for a projector. */
export default function MakerView({ first, role, wantsDebrief }: MakerViewProps): JSX.Element {
  if (!wantsDebrief) return <LiveTable first={first} role={role} />;
  return (
    <div class="wall">
      <Debrief load={() => wholeApi().getChallengeReport(first.id)} />
      <a class="plain" href={`#/challenge/${first.id}`}>
        {words.backToTable}
      </a>
    </div>
  );
}

function LiveTable({ first, role }: Omit<MakerViewProps, "wantsDebrief">): JSX.Element {
  const [table, setTable] = useState(first);
  const [removed, setRemoved] = useState<Rung[]>([]);
  const task = useTask();
  const { id, mode, closed } = table;
  const interval = POLL_MS[closed ? "closed" : "open"];
  const trouble = usePoll(table, interval, (client) => client.getChallenge(id), setTable);
  if (trouble === "gone") return <p class="card notice">{shared.trouble.gone}</p>;

  async function remove(row: Rung): Promise<void> {
    setTable(await wholeApi().removeEntry(id, row.id));
    setRemoved([row, ...removed]);
  }
  async function restore(row: Rung): Promise<void> {
    setTable(await wholeApi().restoreEntry(id, row.id));
    setRemoved(removed.filter((other) => other !== row));
  }
  // The second click of a double click would land on the row that moves up.
  const removeButton = (row: Rung): JSX.Element => (
    <button
      type="button"
      aria-label={words.remove(row.name)}
      onClick={(event) => event.detail < 2 && task.run(() => remove(row))}
    >
      ×
    </button>
  );
  const [lastRemoved] = removed;
  return (
    <div class={closed ? "stack" : "maker"}>
      {!closed && (
        <LinkCard path={`challenge/${id}`} note={words.scanToPlay(describe(t, mode).name)} />
      )}
      <div class="stack">
        <ClosedNotice of={table} />
        <ChallengeTable table={table} trouble={trouble} action={removeButton} />
        <Problem of={task} />
        {lastRemoved && (
          <div key={lastRemoved.id} class="card notice undo" role="status">
            <bdi>{words.wasRemoved(lastRemoved.name)}</bdi>
            <button type="button" ref={focus} onClick={() => task.run(() => restore(lastRemoved))}>
              {words.undo}
            </button>
          </div>
        )}
        <Actions table={table} role={role} onChange={setTable} />
      </div>
    </div>
  );
}

/** The button that had the focus has gone with its row. */
function focus(button: HTMLElement | null): void {
  button?.focus();
}

interface ActionsProps {
  table: ChallengeView;
  role: ChallengeRole;
  onChange(table: ChallengeView): void;
}

function Actions({ table, role, onChange }: ActionsProps): JSX.Element {
  const { id, closed, players } = table;
  const canPlay = role.game ? role.game.status === "playing" : !closed && !role.choseSecret;
  function download(): void {
    const rows = players.map(({ name, status, triesUsed }) => [name, status, triesUsed]);
    downloadCsv("challenge.csv", [["name", "status", "triesUsed"], ...rows]);
  }
  async function remove(): Promise<void> {
    await wholeApi().deleteChallenge(id);
    go("challenge");
  }
  return (
    <>
      <div class="maker-actions">
        <a class="button" href={`#/challenge/${id}/${canPlay ? "play" : "debrief"}`}>
          {canPlay ? words.playItToo : words.debrief}
        </a>
        <button type="button" onClick={download}>
          {words.download}
        </button>
        {!closed && (
          <Confirm
            action={words.close}
            warning={words.closeWarning}
            onConfirm={async () => onChange(await wholeApi().closeChallenge(id))}
          />
        )}
        <Confirm action={words.delete} warning={words.deleteWarning} onConfirm={remove} />
      </div>
      {canPlay && <p class="quiet">{words.playFirst}</p>}
    </>
  );
}
