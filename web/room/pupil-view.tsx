import "./pupil.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../client/client.ts";
import type { GameView } from "../../game/api/games.ts";
import type { RoomRole, RoomView } from "../../game/api/rooms.ts";
import { isRefusal } from "../../game/refusal.ts";
import { Fold } from "../play/play.tsx";
import { useVoice } from "../state/speech.ts";
import { wholeApi } from "../state/whole-api.ts";
import { SharedGame } from "../together/shared-game.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { shared } from "../ui/words.ts";
import { Timer, useRoomPoll } from "./live.tsx";
import { words } from "./pupil-words.ts";

const GuessByGuess = lazy(() => import("../coach/guess-by-guess.tsx"));

interface Lesson {
  room: RoomView;
  /** Absent for a player who has no seat. */
  role?: RoomRole;
}

export async function roleIn(client: Client, id: string): Promise<RoomRole | undefined> {
  try {
    return client.key ? await client.getRoomRole(id) : undefined;
  } catch (error) {
    if (isRefusal(error, "not-found")) return undefined;
    throw error;
  }
}

/**
 * Reads the room, and whatever else its news calls for. All of it is one poll, so a step that the
 * network drops is simply taken again by the next.
 */
async function catchUp(client: Client, id: string, known?: Lesson): Promise<Lesson> {
  const room = await client.getRoom(id);
  const { round, seatChanges } = room;
  const hasJustEnded = round?.ended && JSON.stringify(round) !== JSON.stringify(known?.room.round);
  const isStale = !known || hasJustEnded || seatChanges !== known.room.seatChanges;
  const role = isStale ? await roleIn(client, id) : known.role;
  const mayStart = role?.pupil && !role.pupil.removed && round?.ended === false;
  if (!mayStart || role.games.some((game) => (game.round ?? 0) >= round.number)) {
    return { room, role };
  }
  const game = await client.startGame({ room: id });
  return { room, role: { ...role, games: [...role.games, game] } };
}

/** A pupil's screen for the whole lesson. It follows the teacher without a tap. */
export function PupilView({ id, code }: { id: string; code: string }): JSX.Element {
  const { value, setValue, placeholder } = useLoaded(() => catchUp(wholeApi(), id));
  return (
    <div class="stack pupil">
      <Title>{value?.room.title ?? words.room}</Title>
      {value ? <Seat lesson={value} onChange={setValue} code={code} /> : placeholder}
    </div>
  );
}

/** What a pupil is told when there is no round for them to play. */
function stageOf({ room, role }: Lesson): keyof typeof words.stages | undefined {
  if (!role?.pupil) return "unseated";
  if (role.pupil.removed) return "removed";
  if (room.closed) return "closed";
  if (!room.round) return "waiting";
  return room.round.ended ? "ended" : undefined;
}

interface SeatProps {
  lesson: Lesson;
  onChange(lesson: Lesson): void;
  code: string;
}

function Seat({ lesson, onChange, code }: SeatProps): JSX.Element {
  const { id, round, closed } = lesson.room;
  const { pupil, games = [] } = lesson.role ?? {};
  const pace = closed ? "closed" : "live";
  const trouble = useRoomPoll(lesson, pace, (client) => catchUp(client, id, lesson), onChange);
  const stage = stageOf(lesson);
  const status = stage ? words.stages[stage] : words.round(round?.number ?? 0);
  useVoice({ status });
  if (trouble === "gone") return <p class="card notice">{shared.trouble.gone}</p>;

  const game = pupil?.removed ? undefined : games.find((own) => own.round === round?.number);
  const toReview = stage ? games.filter(({ guesses }) => guesses.length > 0) : [];
  return (
    <>
      <div class={stage ? "card stage" : "row"}>
        <b class="grow" role="status">
          {trouble ? shared.trouble[trouble] : status}
        </b>
        {pupil && <bdi class="quiet">{words.youAre(pupil.name)}</bdi>}
        {round && <Timer round={round} />}
        {stage && (
          <a class="plain" href={pupil ? `#/join/${code}` : "#/join"}>
            {pupil ? words.notYou : words.joinAgain}
          </a>
        )}
      </div>
      {game && <SharedGame game={game} next={!stage && <p>{words.othersPlaying}</p>} />}
      {toReview.reverse().map((own) => (
        <Review key={own.id} game={own} isLatest={own === game} />
      ))}
    </>
  );
}

/** It opens in place, so that a pupil who is reading it is still there when the next round starts. */
function Review({ game, isLatest }: { game: GameView; isLatest: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(isLatest);
  return (
    <Fold name={words.review(game.round ?? 0)} isOpen={isOpen} onToggle={setOpen}>
      <GuessByGuess position={game} />
    </Fold>
  );
}
