import "./wall.css";
import "./debrief.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Report } from "../../game/api/rooms.ts";
import { commonestMistake, triesTaken } from "../../game/together/room-debrief.ts";
import { useLoaded } from "../ui/use-loaded.tsx";
import { Podium, Standings } from "./standings.tsx";
import { type Place, WalkThrough } from "./walk-through.tsx";
import { debrief as words } from "./words.ts";

type Round = Report["rounds"][number];
type Slide = keyof typeof words.slides;

interface DebriefProps {
  load(): Promise<Report>;
  /** When this changes the report is read again, and the slide stays where it is. */
  version?: string;
  hasPodium?: boolean;
}

/** What a room's class, or a challenge's maker, looks at afterwards. */
export function Debrief({ load, version, hasPodium }: DebriefProps): JSX.Element {
  const { value: report, setValue, placeholder } = useLoaded(load);
  const [wanted, setSlide] = useState<Slide>("podium");
  const [number, setNumber] = useState<number>();
  const [place, setPlace] = useState<Place>({ turn: 1 });
  // If it cannot be read again, the one that is on the wall will do.
  useEffect(() => void (report && load().then(setValue, () => {})), [version]);
  if (!report) return placeholder;

  const { rounds, standings } = report;
  const round = rounds.find((played) => played.number === number) ?? rounds.at(-1);
  if (!round) return <p>{words.noRounds}</p>;
  function showGame(at: Place): void {
    setPlace(at);
    setSlide("game");
  }
  const isRanked = standings.length > 0;
  const slides: Record<Slide, JSX.Element | false | undefined> = {
    summary: <Summary round={round} onExample={showGame} />,
    game: <WalkThrough round={round} place={place} onMove={setPlace} />,
    standings: isRanked && <Standings report={report} />,
    podium: isRanked && hasPodium && <Podium report={report} />,
  };
  const offered = (Object.keys(slides) as Slide[]).filter((name) => slides[name]);
  const slide = slides[wanted] ? wanted : "summary";
  return (
    <section class="stack debrief" aria-label={words.debrief}>
      <div class="slides">
        {offered.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === slide}
            onClick={() => setSlide(name)}
          >
            {words.slides[name]}
          </button>
        ))}
        {rounds.length > 1 && (
          <select
            aria-label={words.round}
            value={round.number}
            onChange={(event) => setNumber(Number(event.currentTarget.value))}
          >
            {rounds.map((played) => (
              <option key={played.number} value={played.number}>
                {words.roundNumber(played.number)}
              </option>
            ))}
          </select>
        )}
      </div>
      {slides[slide]}
    </section>
  );
}

function Summary({ round, onExample }: { round: Round; onExample(at: Place): void }): JSX.Element {
  const { winsByTry, unsolved } = triesTaken(round);
  const tallest = Math.max(1, unsolved, ...winsByTry);
  const mistake = commonestMistake(round);
  const example = mistake?.cases[0];
  const hasGuesses = round.games.some(({ guesses }) => guesses.length > 0);
  const bar = (label: string | number, pupils: number): JSX.Element => (
    <div key={label} style={{ "--share": pupils / tallest }}>
      <dt>{label}</dt>
      <dd>{pupils}</dd>
    </div>
  );
  return (
    <div class="overview">
      <div class="panel">
        <h2>{words.secretWas}</h2>
        <p class="huge">{round.secret}</p>
      </div>
      <div class="card histogram">
        <h2>{words.triesTaken}</h2>
        <dl>
          {winsByTry.map((wins, index) => bar(index + 1, wins))}
          {bar(words.unsolved, unsolved)}
        </dl>
      </div>
      <div class="card">
        <h2>{words.commonest}</h2>
        {mistake && example ? (
          <>
            <p>
              <b>{words.mistakes[mistake.kind]}.</b>{" "}
              {words.madeBy(mistake.cases.length, round.games.length)}
            </p>
            <button
              type="button"
              onClick={() => onExample({ game: example.game.id, turn: example.turn })}
            >
              {words.example}
            </button>
          </>
        ) : (
          <p>{hasGuesses ? words.noMistakes : words.noGames}</p>
        )}
      </div>
    </div>
  );
}
