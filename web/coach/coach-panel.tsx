import "./coach.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Hint, Position, Suggestion } from "../../game/coach/index.ts";
import { contradiction } from "../../game/rules/clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Family } from "../../game/rules/rules.ts";
import { changed } from "../state/changes.ts";
import { t } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { say } from "../state/speech.ts";
import { Problem, useTask } from "../ui/task.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { ask } from "./ask.ts";
import { Numbers } from "./numbers.tsx";
import { explainer, words } from "./words.ts";

const HINTED_GAMES_KEPT = 200;

type Coached = Position & { id: string };

interface Given {
  turn: string;
  hint?: Hint;
  advice?: Suggestion;
}

/** The hints of the latest turn. They are kept outside the panel, for a voice to ask with it shut. */
let latest: Given | undefined;

function givenIn({ id, mode, tries, hard, guesses }: Coached): Given {
  const turn = [id, mode, tries, hard, guesses.length].join();
  if (latest?.turn !== turn) latest = { turn };
  return latest;
}

/** Takes the next step, shows it and says it: first a fact, then the best guess. */
export async function nextHint(game: Coached): Promise<string> {
  const given = givenIn(game);
  const isFirst = !given.hint;
  given.hint ??= await ask("hint", game);
  // Where the clues prove nothing but a count, the best guess comes at once.
  if (!isFirst || given.hint.fact.kind === "count") given.advice ??= await ask("suggest", game);
  const text = given.advice ? explainer.advice(given.advice).join(" ") : explainer.hint(given.hint);
  markHinted(game);
  changed();
  say(text);
  return text;
}

/** Help with one turn: the count and a warning at once, and the hints on request. */
export default function CoachPanel({ game, typed }: { game: Coached; typed: string }): JSX.Element {
  const { turn, hint, advice } = givenIn(game);
  const task = useTask();

  useEffect(() => {
    // Before the first clue, the count and the warning tell nothing.
    if (game.guesses.length > 0) markHinted(game);
  }, [turn]);

  async function askForHint(): Promise<void> {
    await nextHint(game);
    // The button goes with the last hint, and the focus must not go with it.
    if (givenIn(game).advice) document.getElementById("guess")?.focus({ preventScroll: true });
  }

  const [best, reason] = advice ? explainer.advice(advice) : [];
  return (
    <div class="stack coach">
      <Count key={turn} game={game} />
      <div class="hints" aria-live="polite">
        <p class="flag">{warning(game, typed, advice)}</p>
        <p>{hint && hint.fact.kind !== "count" && explainer.hint(hint)}</p>
        {hint && <Numbers of={hint.few} />}
        <p>
          {best && <b>{best} </b>}
          {reason}
        </p>
      </div>
      {!advice && (
        <button type="button" aria-busy={task.busy} onClick={() => task.run(askForHint)}>
          {hint ? words.showBestGuess : words.hint}
        </button>
      )}
      <Problem of={task} />
    </div>
  );
}

function Count({ game }: { game: Position }): JSX.Element {
  const { value, placeholder } = useLoaded(() => ask("hint", game));
  return value ? <p>{explainer.count(value.count)}</p> : placeholder;
}

/** Names the clue that rules out what is typed. The best guess has its own reason instead. */
function warning(
  game: Position,
  typed: string,
  advice: Suggestion | undefined,
): string | undefined {
  const rules = rulesOf(game.mode);
  try {
    const guess = rules.parse(typed);
    const clue = guess !== advice?.best && contradiction(rules, guess, game.guesses);
    if (!clue) return undefined;
    const mayHelp = !game.hard && game.guesses.length + 1 < game.tries && CAN_PROBE[rules.family];
    return `${t.problems["contradicts-clue"]({ guess, clue })} ${mayHelp ? words.mayStillHelp : ""}`;
  } catch {
    // Not a whole guess yet.
    return undefined;
  }
}

/** The families in which a number that is ruled out can still get a clue that tells something. */
const CAN_PROBE: Partial<Record<Family, true>> = { digits: true };

function markHinted({ id }: Coached): void {
  saved.update(({ hinted }) => ({
    hinted: [...new Set([id, ...hinted])].slice(0, HINTED_GAMES_KEPT),
  }));
}
