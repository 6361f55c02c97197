import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../game/api/rooms.ts";
import type { Position } from "../../game/coach/types.ts";
import { ask } from "../coach/ask.ts";
import { Steps } from "../coach/guess-by-guess.tsx";
import { Board } from "../play/board.tsx";
import { Check } from "../ui/check.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { shared } from "../ui/words.ts";
import { LongSelect } from "./long-select.tsx";
import { debrief as words } from "./words.ts";

type Round = Report["rounds"][number];
type Game = Round["games"][number];

/** One guess of one pupil's game. Turns count from 1. */
export interface Place {
  game?: string;
  turn: number;
}

interface WalkThroughProps {
  round: Round;
  place: Place;
  onMove(place: Place): void;
}

/** Any game of a round, a guess at a time. Nobody is named until the teacher says so. */
export function WalkThrough({ round, place, onMove }: WalkThroughProps): JSX.Element {
  const [isNamed, setNamed] = useState(false);
  // Best reasoning first. The order of joining would tell the class whose game each one is.
  const games = round.games
    .filter(({ guesses }) => guesses.length > 0)
    .sort((a, b) => (b.skill ?? 0) - (a.skill ?? 0) || (a.id < b.id ? -1 : 1));
  // A lucky first guess is a poor game to open with.
  const opener = games.find(({ guesses }) => guesses.length > 1) ?? games[0];
  const game = games.find(({ id }) => id === place.game) ?? opener;
  if (!game) return <p>{words.noGames}</p>;

  const { mode, tries } = round;
  const { guesses } = game;
  const turn = Math.min(place.turn, guesses.length);
  function labelOf({ name, status, guesses, skill }: Game, index: number): string {
    const whose = isNamed ? name || shared.anonymous : words.gameNumber(index + 1);
    const mark = skill === undefined ? "" : ` · ${words.skill(skill)}`;
    return `${whose} · ${shared.statuses[status]} ${guesses.length}/${tries}${mark}`;
  }
  const stepButton = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-disabled={!guesses[to - 1]}
      onClick={() => guesses[to - 1] && onMove({ game: game.id, turn: to })}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="walk-bar">
        <LongSelect
          key={`${round.number} ${isNamed}`}
          label={words.game}
          items={games}
          chosen={game}
          textOf={labelOf}
          onChange={(id) => onMove({ game: id, turn: 1 })}
        />
        <Check
          class="grow"
          label={words.showNames}
          checked={isNamed}
          onChange={() => setNamed(!isNamed)}
        />
        {stepButton(words.previous, turn - 1)}
        {stepButton(words.next, turn + 1)}
      </div>
      <div class="walk">
        <Board
          position={{ mode, tries, guesses: guesses.slice(0, turn) }}
          caption={words.step(turn, guesses.length)}
        />
        <div aria-live="polite">
          <Reasons key={`${round.number} ${game.id}`} game={{ mode, tries, guesses }} turn={turn} />
        </div>
      </div>
    </>
  );
}

/** The coach explains the game once. The style sheet shows only the last of the steps so far. */
function Reasons({ game, turn }: { game: Position; turn: number }): JSX.Element {
  const { value: review, placeholder } = useLoaded(() => ask("explain", game));
  if (!review) return placeholder;
  return <Steps position={game} review={{ ...review, guesses: review.guesses.slice(0, turn) }} />;
}
