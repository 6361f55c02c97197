import "../styles/screens.css";
import type { JSX } from "preact";
import { Client } from "../../client/client.ts";
import type { CodeView, RoomRole } from "../../game/api/rooms.ts";
import { isRefusal } from "../../game/refusal.ts";
import { parseCode } from "../../game/together/room.ts";
import { switchTo } from "../player/switching.ts";
import { wake } from "../state/api.ts";
import { changed } from "../state/changes.ts";
import { t } from "../state/language.ts";
import { go, type ScreenProps, visits } from "../state/router.ts";
import { type KnownPlayer, NOBODY, saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { Field } from "../ui/field.tsx";
import { type Fields, Form } from "../ui/form.tsx";
import { useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { PupilView, roleIn } from "./pupil-view.tsx";
import { words } from "./pupil-words.ts";

/** A shared computer offers its latest players by name. The Players screen has the rest. */
const MOST_OFFERED = 8;

/** The visit in which "Who is playing?" was answered. A change of player draws the screen afresh. */
let answeredIn = 0;

/** `#/join/CODE` is the way in, and `#/join/CODE/ROOM` the pupil's seat, which a reload comes back to. */
export default function JoinScreen({ args: [code = "", id] }: ScreenProps): JSX.Element {
  return id ? <PupilView id={id} code={code} /> : <Door code={code} />;
}

interface Candidate {
  player: KnownPlayer;
  role?: RoomRole;
}

function Door({ code }: { code: string }): JSX.Element {
  const { value, placeholder } = useLoaded(async () => {
    const room = code ? await wholeApi().getCode({ code: parseCode(code) }) : undefined;
    wake("start", "guess");
    return room && { room, candidates: await candidatesFor(room.id) };
  });
  const mustAsk = value?.candidates.length && answeredIn !== visits;
  return (
    <div class="stack single">
      <Title>{value?.room.title ?? words.room}</Title>
      {!value && code && placeholder}
      {!value && <CodeForm code={code} />}
      {value &&
        (mustAsk ? <WhoIsPlaying code={code} {...value} /> : <JoinForm code={code} {...value} />)}
    </div>
  );
}

/** Those who have played on this device, each with the part that they already have in the room. */
function candidatesFor(id: string): Promise<Candidate[]> {
  const { player, others } = saved.value;
  const known = [player, ...others].filter(({ key }) => key).slice(0, MOST_OFFERED);
  return Promise.all(
    known.map(async (player) => {
      const role = await roleIn(new Client({ key: player.key }), id).catch((error) => {
        if (!isRefusal(error, "unknown-key")) throw error;
        return undefined;
      });
      return { player, role };
    }),
  );
}

/** A code that was mistyped stays in the box, to be put right. */
function CodeForm({ code }: { code: string }): JSX.Element {
  const task = useTask();
  return (
    <Form
      task={task}
      action={words.join}
      onSubmit={({ code = "" }) => go(`join/${parseCode(code)}`)}
    >
      <Field label={words.roomCode} name="code" defaultValue={code} autocapitalize="characters" />
    </Form>
  );
}

interface DoorProps {
  code: string;
  room: CodeView;
  candidates: Candidate[];
}

/** Of the players who have no name here, only the current one can be told apart, and so offered. */
function labelOf({ player, role }: Candidate): string | undefined {
  const name = role?.teacher ? words.theTeacher : (role?.pupil?.name ?? player.name);
  if (name) return words.iAm(name);
  return player.key === saved.value.player.key ? words.playedLast : undefined;
}

function WhoIsPlaying({ code, room, candidates }: DoorProps): JSX.Element {
  function choose({ player, role }: Candidate): void {
    answeredIn = visits;
    if (player.key !== saved.value.player.key) switchTo(player);
    if (role) go(role.teacher ? `room/${room.id}` : `join/${code}/${room.id}`);
    changed();
  }
  return (
    <section class="card">
      <h2>{words.whoIsPlaying}</h2>
      {candidates.filter(labelOf).map((candidate) => (
        <button key={candidate.player.key} type="button" onClick={() => choose(candidate)}>
          {labelOf(candidate)}
        </button>
      ))}
      <button type="button" onClick={() => choose({ player: NOBODY })}>
        {words.someoneElse}
      </button>
    </section>
  );
}

function JoinForm({ code, room }: DoorProps): JSX.Element {
  const task = useTask();
  // The name is the seat's and not the player's, so it goes when the room is deleted.
  async function join({ pupil: name }: Fields): Promise<void> {
    await wholeApi().joinRoom({ code, name });
    go(`join/${code}/${room.id}`);
  }
  return (
    <Form task={task} action={words.join} onSubmit={join}>
      {room.needsName ? (
        <Field label={t.yourName} name="pupil" defaultValue={saved.value.player.name} />
      ) : (
        <p>{words.nameIsGiven}</p>
      )}
    </Form>
  );
}
