import "./play.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Move } from "../../client/client.ts";
import type { CurrentGame } from "../../client/current-game.ts";
import type { GameView } from "../../game/api/games.ts";
import { describe } from "../../game/messages/describe.ts";
import { POLICY } from "../../game/play/kinds.ts";
import { t, withWords } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { useVoice } from "../state/speech.ts";
import { lazy } from "../ui/lazy.tsx";
import { Board } from "./board.tsx";
import { isUncounted } from "./games.ts";
import { GuessForm } from "./guess-form.tsx";

const CoachPanel = lazy(() => import("../coach/coach-panel.tsx"));
const GameOver = lazy(() => import("./game-over.tsx"));

interface PlayingProps {
  current: CurrentGame;
  /** Folds to go beside the coach's, while the game is on. */
  folds?: ComponentChildren;
  /** The way on, for the message box at the end. */
  next?: ComponentChildren;
}

/** One player's game of any kind: the board, with the input and the coach or else the result. */
export function Playing({ current, folds, next }: PlayingProps): JSX.Element {
  const { plan, game, position, isOver } = current;
  const [text, setText] = useState("");
  const [isCoached, setCoached] = useState(false);
  const [isResumed, setResumed] = useState(false);
  const { mode, tries, guesses } = position;
  const last = guesses.at(-1);
  const words = describe(t, mode, tries);
  const ended = isOver ? game : undefined;
  const hasCoach = !isOver && (game ? POLICY[game.kind].hints : !plan.daily);
  const isUnplanned = tries !== plan.tries || Boolean(plan.hard && game && !game.hard);
  const coached = { id: "", hard: plan.hard, ...position };

  async function guess(move: Move): Promise<boolean> {
    const wasMade = await current.guess(move);
    setResumed(!wasMade);
    return wasMade;
  }

  async function hint(): Promise<void> {
    setCoached(true);
    await (await withWords(import("../coach/coach-panel.tsx"))).nextHint(coached);
  }

  useVoice({ position, result: ended, hint: hasCoach ? hint : undefined });
  useEffect(() => {
    // The result is fetched ahead of need, in case the network goes.
    if (last) withWords(import("./game-over.tsx")).catch(() => {});
    if (last && isOver) stopLessons();
  }, [last]);

  return (
    <div class="play">
      <div class="stack">
        <Board
          position={position}
          typed={isOver ? undefined : text}
          caption={captionOf(game ?? plan, !isOver && (isResumed || isUnplanned))}
        >
          <p class="call" role="status">
            {!isOver && (
              <>
                {/* With a role of its own, Orca reads this twice: alone, and in the whole line. */}
                <b role="none">{last ? words.feedback(last) : words.blurb} </b>
                <span>{t.chancesLeft(tries - guesses.length)}</span>
              </>
            )}
          </p>
        </Board>
        {!saved.value.taught && !isOver && (
          <div class="lesson">
            <p aria-live="polite">{words.lesson(last)}</p>
            <button type="button" class="plain" onClick={stopLessons}>
              {t.skip}
            </button>
          </div>
        )}
      </div>
      {ended ? (
        <GameOver game={ended}>{next}</GameOver>
      ) : (
        <div class="stack">
          <GuessForm position={position} text={text} setText={setText} onGuess={guess} />
          <div class="folds">
            {hasCoach && (
              <Fold name={t.coach} isOpen={isCoached} onToggle={setCoached}>
                <CoachPanel game={coached} typed={text} />
              </Fold>
            )}
            {folds}
          </div>
        </div>
      )}
    </div>
  );
}

function stopLessons(): void {
  if (!saved.value.taught) saved.update(() => ({ taught: true }));
}

function captionOf(game: Partial<GameView>, isResumed: boolean): string {
  const { kind, daily, hard, practice, secret = "" } = game;
  return [
    isResumed && t.resumed,
    daily,
    hard && t.hardMode,
    practice && secret && t.secretIs(secret),
    kind && isUncounted({ kind }) && t.uncounted,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface FoldProps {
  name: string;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
  children: ComponentChildren;
}

/** What is inside is drawn, and so fetched, only once the fold is open. */
export function Fold({ name, isOpen, onToggle, children }: FoldProps): JSX.Element {
  return (
    <details class="card" open={isOpen} onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary>{name}</summary>
      {isOpen && children}
    </details>
  );
}
