import "./wall.css";
import "./projector.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, Report } from "../../game/api/rooms.ts";
import { describe } from "../../game/messages/describe.ts";
import { t } from "../state/language.ts";
import { wholeApi } from "../state/whole-api.ts";
import { isLoopback, linkTo } from "../ui/links.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { words as share } from "../ui/share.tsx";
import { Title } from "../ui/title.tsx";
import { shared } from "../ui/words.ts";
import { Controls, type RoomProps } from "./controls.tsx";
import { Debrief } from "./debrief.tsx";
import { Timer, useRoomPoll } from "./live.tsx";
import { words } from "./words.ts";

/** More names than these cannot be read from the back of a room, so the latest to join are shown. */
const MOST_NAMES = 36;

type Pupil = ClassView["pupils"][number];
type Round = NonNullable<ClassView["round"]>;

/** What the class sees. Until a round has ended, nothing here has a guess, a clue or its secret. */
export function ProjectorView({ room, onChange }: RoomProps): JSX.Element {
  const { id, round, closed } = room;
  const [hasControls, setControls] = useState(false);
  const pace = round?.ended ? "debrief" : "live";
  const trouble = useRoomPoll(
    room,
    closed ? "closed" : pace,
    (client) => client.getClass(id),
    onChange,
  );
  const isLobby = !round && !closed;
  if (trouble === "gone") return <p class="card notice">{shared.trouble.gone}</p>;
  return (
    <div class="wall">
      <div class="top">
        <Title>{room.title ?? words.room}</Title>
        <p role="status">{trouble && shared.trouble[trouble]}</p>
        {!isLobby && !closed && <LateWayIn room={room} />}
        <button type="button" class="plain" onClick={() => setControls(true)}>
          {words.controls}
        </button>
      </div>
      <Stage room={room} />
      {hasControls && (
        <Controls room={room} onChange={onChange} onClose={() => setControls(false)} />
      )}
    </div>
  );
}

function Stage({ room }: { room: ClassView }): JSX.Element {
  const { id, round, closed, ranking, seatChanges } = room;
  const pupils = room.pupils.filter(({ removed }) => !removed);
  if (round && !round.ended) return <Progress round={round} pupils={pupils} />;
  if (!round && !closed) return <Lobby room={room} pupils={pupils} />;

  // Another of the teacher's devices may have started the next round by now.
  async function endedRounds(): Promise<Report> {
    const report = await wholeApi().getRoomReport(id);
    return { ...report, rounds: report.rounds.filter(({ ended }) => ended) };
  }
  return (
    <Debrief
      key={`${round?.number} ${closed}`}
      load={endedRounds}
      version={`${ranking} ${seatChanges} ${room.pupils.length}`}
      hasPodium={closed}
    />
  );
}

function whyNoWayIn({ locked, code }: ClassView): string | undefined {
  if (locked) return words.locked;
  return code ? undefined : words.codeExpired;
}

function siteAddress(): string {
  return new URL(linkTo("")).origin.replace("https://", "");
}

function LateWayIn({ room }: { room: ClassView }): JSX.Element {
  return (
    <p translate={false}>
      {whyNoWayIn(room) ?? (
        <>
          {siteAddress()} · <b>{room.code}</b>
        </>
      )}
    </p>
  );
}

function Lobby({ room, pupils }: { room: ClassView; pupils: Pupil[] }): JSX.Element {
  const link = linkTo(`join/${room.code}`);
  const refusal = whyNoWayIn(room);
  return (
    <>
      {refusal ? (
        <p class="panel address">{refusal}</p>
      ) : (
        <div class="panel way-in">
          <div>
            <p>{words.goTo}</p>
            <p class="address">{siteAddress()}</p>
            <p>{words.typeCode}</p>
            <p class="huge" translate={false}>
              {room.code}
            </p>
            {isLoopback(link) && <small>{share.localOnly}</small>}
          </div>
          <QrCode link={link} />
        </div>
      )}
      <h2>{pupils.length > 0 ? words.pupilCount(pupils.length) : words.nobodyYet}</h2>
      <Names pupils={pupils} />
    </>
  );
}

function Progress({ round, pupils }: { round: Round; pupils: Pupil[] }): JSX.Element {
  const { name, blurb } = describe(t, round.mode);
  const done = pupils.filter(({ status = "playing" }) => status !== "playing").length;
  return (
    <>
      <div class="panel round">
        <div>
          <h2>{`${words.round(round.number)} · ${name}`}</h2>
          <p>{`${blurb} · ${words.tries(round.tries)}`}</p>
        </div>
        <Timer round={round} />
        <label>
          <progress value={done} max={pupils.length || 1} />
          {words.finished(done, pupils.length)}
        </label>
      </div>
      <Names pupils={pupils} tries={round.tries} />
    </>
  );
}

/** The class, with each pupil's progress if a round of this many `tries` is on. */
function Names({ pupils, tries }: { pupils: Pupil[]; tries?: number }): JSX.Element {
  const unnamed = pupils.length - MOST_NAMES;
  // Newest first, so that whoever has just joined finds their name without a search.
  const named = pupils.slice(-MOST_NAMES).reverse();
  return (
    <ul class={tries ? "names at-play" : "names"}>
      {named.map(({ id, name, late, status, triesUsed }) => (
        <li key={id} class={status} style={tries ? { "--used": triesUsed / tries } : undefined}>
          <bdi>{name}</bdi>
          {late && <small>{words.late}</small>}
          {status && <span class="unseen">{shared.statuses[status]}</span>}
          {status && <span>{`${status === "won" ? "★" : ""}${triesUsed}`}</span>}
        </li>
      ))}
      {unnamed > 0 && <li>{words.andMore(unnamed)}</li>}
    </ul>
  );
}
