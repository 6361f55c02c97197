import type { JSX } from "preact";
import { t } from "../state/language.ts";
import { go } from "../state/router.ts";
import { useVoice } from "../state/speech.ts";
import { shared } from "../ui/words.ts";
import { words } from "./ending.ts";

interface PlayAgainProps {
  /** Asks "Continue?". Otherwise there is only Start Game. */
  asks: boolean;
  onStart(): void;
}

export default function PlayAgain({ asks, onStart }: PlayAgainProps): JSX.Element {
  const question = { text: words.continue, yes: onStart, no: (): void => go("") };
  useVoice(asks ? { question } : {});
  return (
    <fieldset class="row ask" aria-label={asks ? question.text : undefined}>
      {asks && <b>{question.text}</b>}
      <button type="button" class="primary" onClick={onStart}>
        {asks ? shared.yes : t.startGame}
      </button>
      {asks && (
        <a class="button" href="#/">
          {shared.no}
        </a>
      )}
    </fieldset>
  );
}
