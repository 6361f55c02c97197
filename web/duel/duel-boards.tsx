import "./duel.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../client/client.ts";
import { closingWords, turnWords } from "../../client/duels.ts";
import type { DuelView } from "../../game/api/duels.ts";
import type { Turn } from "../../game/rules/rules.ts";
import { Board } from "../play/board.tsx";
import { GuessForm } from "../play/guess-form.tsx";
import { HowTo } from "../play/how-to.tsx";
import { t } from "../state/language.ts";
import { useVoice } from "../state/speech.ts";
import { Confirm } from "../ui/confirm.tsx";
import { lazy } from "../ui/lazy.tsx";
import { rulesLine, words } from "./words.ts";

const DuelResult = lazy(() => import("./duel-result.tsx"));

interface DuelBoardsProps {
  duel: DuelView;
  onGuess(move: Move): Promise<void>;
  onLeave(): unknown;
  /** Said in place of whose turn it is. */
  prompt?: string;
  /** Goes above the guess box. */
  clock?: ComponentChildren;
  /** Goes in place of the guess box. */
  input?: ComponentChildren;
  /** Goes under the rival's board. */
  extra?: ComponentChildren;
  /** Goes in the result, as the way on. */
  children: ComponentChildren;
}

/** A duel in play or just ended, whoever holds the other seat. */
export function DuelBoards(props: DuelBoardsProps): JSX.Element {
  const { duel, onGuess, onLeave, prompt = turnWords(words, duel) } = props;
  const { id, mode, tries, status, you, rival } = duel;
  const [text, setText] = useState("");
  const own = { id, mode, tries, guesses: you?.guesses ?? [] };
  const theirs = { name: rival?.name ?? words.rival, guesses: rival?.guesses ?? [] };
  const result = closingWords(words, duel);
  useVoice({ position: own, rival: theirs, status: result ? undefined : prompt, result });

  const caption = (title: string): JSX.Element => (
    <>
      {title} <small>{rulesLine(duel)}</small>
    </>
  );
  const hasRowLeft = !result && own.guesses.length < tries;
  return (
    <div class="play duel">
      <Board
        position={own}
        typed={hasRowLeft ? text : undefined}
        caption={caption(words.yourGuesses)}
      >
        {/* Each line is a status of its own, so that a screen reader reads only the new one. */}
        <p class="call">
          {!result && (
            <>
              <Latest name={words.you} guesses={own.guesses} />
              <Latest {...theirs} />
              <b role="status">{prompt}</b>
            </>
          )}
        </p>
      </Board>
      <div class="stack">
        {result ? (
          <DuelResult duel={duel} message={result}>
            {props.children}
          </DuelResult>
        ) : (
          <>
            {props.clock}
            {props.input || (
              <GuessForm
                waits={status !== "your-turn"}
                position={own}
                text={text}
                setText={setText}
                onGuess={onGuess}
              />
            )}
          </>
        )}
      </div>
      <Board
        position={{ mode, tries, guesses: theirs.guesses }}
        caption={caption(words.theirGuesses(rival?.name, you?.secret))}
      />
      <div class="stack">
        {props.extra}
        <HowTo mode={mode} tries={tries} />
        {!result && (
          <Confirm action={words.leave} warning={words.leaveWarning} onConfirm={onLeave} />
        )}
      </div>
    </div>
  );
}

/** A side's newest clue. On a phone the rival's board is out of sight, so this stands in for it. */
function Latest({ name, guesses }: { name: string; guesses: Turn[] }): JSX.Element {
  const turn = guesses.at(-1);
  return <span role="status">{turn && `${name} · ${turn.guess}: ${t.clue(turn)}`}</span>;
}
