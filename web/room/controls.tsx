import "../styles/screens.css";
import "../ui/dialog.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ClassView, RoomSettings } from "../../game/api/rooms.ts";
import { reportRows } from "../../game/together/room-debrief.ts";
import { lastRules } from "../play/variants.ts";
import { language, t } from "../state/language.ts";
import { go } from "../state/router.ts";
import { wholeApi } from "../state/whole-api.ts";
import { SecretField, seatRequest } from "../together/seat.tsx";
import { Check } from "../ui/check.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { downloadCsv } from "../ui/download.ts";
import { Field } from "../ui/field.tsx";
import { type Fields, Form } from "../ui/form.tsx";
import { RulesPicker } from "../ui/rules-picker.tsx";
import { type Option, Select } from "../ui/select.tsx";
import { Problem, useTask } from "../ui/task.tsx";
import { Roster } from "./roster.tsx";
import { words } from "./words.ts";

const TIMER_MINUTES = [0.5, 1, 2, 3, 5, 10, 15];

export interface RoomProps {
  room: ClassView;
  onChange(room: ClassView): void;
}

/** The teacher's drawer. It shuts by itself when she moves the lesson on, to leave the wall clear. */
export function Controls({
  room,
  onChange,
  onClose,
}: RoomProps & { onClose(): void }): JSX.Element {
  const { id, round, closed } = room;
  const dialog = useRef<HTMLDialogElement>(null);
  const task = useTask();
  const hide = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function moveOn(next: ClassView): void {
    onChange(next);
    hide();
  }
  const endRound = async (): Promise<void> =>
    moveOn(await wholeApi().endRound(id, round?.number ?? 0));
  const toggleClosed = async (): Promise<void> =>
    moveOn(await wholeApi().changeRoom(id, { closed: !closed }));
  async function download(): Promise<void> {
    const report = await wholeApi().getRoomReport(id);
    downloadCsv(`${room.title ?? words.room}.csv`, reportRows(report));
  }
  async function fillScreen(): Promise<void> {
    hide();
    await document.documentElement.requestFullscreen();
  }

  const isOn = round?.ended === false;
  return (
    <dialog ref={dialog} class="controls" aria-label={words.controls} onClose={onClose}>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{words.controls}</h2>
          <button type="button" onClick={hide}>
            {words.hide}
          </button>
        </div>
        {isOn && (
          <button type="button" class="primary" onClick={() => task.run(endRound)}>
            {words.endRound(round.number)}
          </button>
        )}
        {!isOn && !closed && <NextRound room={room} onChange={moveOn} />}
        <Roster room={room} onChange={onChange} />
        <Settings room={room} onChange={onChange} />
        <Problem of={task} />
        <div class="row even">
          <button type="button" onClick={() => task.run(toggleClosed)}>
            {closed ? words.reopen : words.close}
          </button>
          <button type="button" aria-busy={task.busy} onClick={() => task.run(download)}>
            {words.download}
          </button>
        </div>
        <div class="row even">
          {document.fullscreenEnabled && (
            <button type="button" onClick={fillScreen}>
              {words.fullScreen}
            </button>
          )}
          <a class="button" href="#/room">
            {words.yourRooms}
          </a>
        </div>
      </div>
    </dialog>
  );
}

function NextRound({ room: { id, round }, onChange }: RoomProps): JSX.Element {
  const [rules, setRules] = useState(
    round ? { mode: round.mode, tries: round.tries } : lastRules(),
  );
  const task = useTask();
  const number = (round?.number ?? 0) + 1;
  const minutes = new Intl.NumberFormat(language, { style: "unit", unit: "minute" });
  const timers = TIMER_MINUTES.map((length): Option => [`${length * 60}`, minutes.format(length)]);
  async function start(fields: Fields): Promise<void> {
    const { secret } = seatRequest(fields);
    const seconds = Number(fields.seconds) || undefined;
    onChange(await wholeApi().startRound(id, { ...rules, secret, seconds, number }));
  }
  return (
    <Form task={task} action={words.startRound(number)} onSubmit={start}>
      <RulesPicker value={rules} onChange={setRules} />
      <SecretField mode={rules.mode} />
      <Select label={words.timer} name="seconds" options={[["", words.noTimer], ...timers]} />
    </Form>
  );
}

function Settings({ room, onChange }: RoomProps): JSX.Element {
  const task = useTask();
  const locking = useTask();
  const change = async (settings: RoomSettings): Promise<void> =>
    onChange(await wholeApi().changeRoom(room.id, settings));
  async function remove(): Promise<void> {
    await wholeApi().deleteRoom(room.id);
    go("room");
  }
  return (
    <>
      <details class="card">
        <summary>{words.settings}</summary>
        <div class="stack">
          <Form task={task} action={words.save} onSubmit={change}>
            <SettingsFields room={room} />
          </Form>
          <Confirm action={words.delete} warning={words.deleteWarning} onConfirm={remove} />
        </div>
      </details>
      <Check
        label={words.lock}
        checked={room.locked !== locking.busy}
        onChange={() => locking.run(() => change({ locked: !room.locked }))}
      />
      <Problem of={locking} />
    </>
  );
}

/** What a room is opened with. The fields are named as the API names them. */
export function SettingsFields({ room }: { room?: ClassView }): JSX.Element {
  return (
    <>
      <Field label={words.title} name="title" defaultValue={room?.title} placeholder={t.optional} />
      <Select
        label={words.ranking}
        name="ranking"
        value={room?.ranking}
        options={Object.entries(words.rankings)}
      />
      <Select
        label={words.naming}
        name="naming"
        value={room?.naming}
        options={Object.entries(words.namings)}
      />
    </>
  );
}
