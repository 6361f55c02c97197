import "../styles/screens.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, PupilRequest } from "../../game/api/rooms.ts";
import { nameWords } from "../../game/messages/en/names.ts";
import { nameFrom } from "../../game/together/room-names.ts";
import { Fold } from "../play/play.tsx";
import { inLanguage } from "../state/language.ts";
import { wholeApi } from "../state/whole-api.ts";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Problem, useTask } from "../ui/task.tsx";
import type { RoomProps } from "./controls.tsx";
import { LongSelect } from "./long-select.tsx";
import { words } from "./words.ts";

const names = inLanguage(nameWords, () => import("../../game/messages/ko/names.ts"));

type Pupil = ClassView["pupils"][number];

/** One pupil at a time, so that a class of 300 takes no more room than a class of three. */
export function Roster({ room, onChange }: RoomProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const pupil = room.pupils.find(({ id }) => id === chosen) ?? room.pupils[0];
  const byName = isOpen ? [...room.pupils].sort((a, b) => a.name.localeCompare(b.name)) : [];
  return (
    <Fold name={words.pupils} isOpen={isOpen} onToggle={setOpen}>
      {pupil ? (
        <div class="stack">
          <LongSelect
            label={words.pupil}
            items={byName}
            chosen={pupil}
            textOf={labelOf}
            onChange={setChosen}
          />
          <Actions key={pupil.id} pupil={pupil} room={room} onChange={onChange} />
        </div>
      ) : (
        <p>{words.nobodyYet}</p>
      )}
    </Fold>
  );
}

function labelOf({ name, late, removed }: Pupil): string {
  return [name, late && words.cameIn(late), removed && words.removed].filter(Boolean).join(" · ");
}

function Actions({ pupil, room, onChange }: RoomProps & { pupil: Pupil }): JSX.Element {
  const [seatCode, setSeatCode] = useState<string>();
  const renaming = useTask();
  const task = useTask();
  const change = async (request: PupilRequest): Promise<void> =>
    onChange(await wholeApi().changePupil(room.id, pupil.id, request));
  const button = (label: string, work: () => unknown): JSX.Element => (
    <button type="button" onClick={() => task.run(work)}>
      {label}
    </button>
  );

  if (pupil.removed) {
    return (
      <>
        <div class="row">
          <p class="grow" role="status">
            {words.wasRemoved(pupil.name)}
          </p>
          {button(words.undo, () => change({ removed: false }))}
        </div>
        <Problem of={task} />
      </>
    );
  }
  const generate = (): Promise<void> =>
    change({ name: nameFrom(names, Math.floor(Math.random() * 2 ** 32)) });
  const offerSeat = async (): Promise<void> =>
    setSeatCode((await wholeApi().createSeatCode(room.id, pupil.id)).code);
  return (
    <>
      <Form task={renaming} action={words.rename} onSubmit={({ to }) => change({ name: to })}>
        <Field label={words.newName} key={pupil.name} name="to" defaultValue={pupil.name} />
      </Form>
      <div class="row even">
        {button(words.generate, generate)}
        {button(words.remove, () => change({ removed: true }))}
      </div>
      {button(words.moveSeat, offerSeat)}
      <Problem of={task} />
      {seatCode && (
        <p role="status">
          <b class="seat-code">{seatCode}</b> {words.seatCode(pupil.name)}
        </p>
      )}
    </>
  );
}
