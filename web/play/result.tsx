import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ModeStats } from "../../game/api/games.ts";
import { describe } from "../../game/messages/describe.ts";
import { POLICY } from "../../game/play/kinds.ts";
import type { Variant } from "../../game/player/variant.ts";
import type { DigitClue, DigitRules } from "../../game/rules/digits.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Family, Rules, Turn } from "../../game/rules/rules.ts";
import type { Finished } from "../coach/finished.ts";
import { ResultActions } from "../coach/result-actions.tsx";
import { t } from "../state/language.ts";
import { Figures, recordFigures } from "../ui/figures.tsx";
import { words } from "./ending.ts";
import { isUncounted } from "./games.ts";
import { addressOf } from "./variants.ts";

const CONFETTI = 24;
const INNINGS = 9;

interface ResultProps {
  game: Finished;
  message: string;
  figures?: ModeStats;
  /** The way on. */
  children?: ComponentChildren;
}

/** The message box at the end of a game. It, not a button, takes the focus: Enter may still be down. */
export function Result({ game, message, figures, children }: ResultProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.focus(), [game.id]);
  const rules = rulesOf(game.mode);
  const consolation = CONSOLATIONS[rules.family];
  const isLost = game.status === "lost" && game.guesses.length > 0;
  const near = isLost && consolation?.nearness(game);
  const easier = isLost && POLICY[game.kind].repeatable && consolation?.easier(rules, game.tries);
  // After a resumed game, the easier one can be the one that this screen goes on to anyway.
  const offer = easier && location.hash !== `#/${addressOf(easier)}` && easier;
  return (
    <section ref={box} class={`card result ${game.status}`} tabIndex={-1} aria-label={message}>
      {game.status === "won" && (
        <p class="cheer" aria-hidden="true">
          {words.cheer}
          {Array.from({ length: CONFETTI }, (_, piece) => (
            <i key={piece} style={{ "--piece": piece }} />
          ))}
        </p>
      )}
      <p id="outcome">{message}</p>
      {near && <p>{near}</p>}
      {figures && <Figures of={recordFigures(figures)} />}
      {figures && isUncounted(game) && <p class="quiet">{words.visitOnly}</p>}
      {children}
      {offer && (
        <a class="plain" href={`#/${addressOf(offer)}`}>
          {words.easier(describe(t, offer.mode).name, offer.tries)}
        </a>
      )}
      <ResultActions game={game} />
    </section>
  );
}

/** What a family may have for a player who lost. */
interface Consolation {
  nearness(game: Finished): string | false;
  /** First more tries, then fewer secrets. Nothing where the game is as easy as they come. */
  easier(rules: Rules, tries: number): Variant | false;
}

const CONSOLATIONS: Partial<Record<Family, Consolation>> = {
  digits: {
    nearness({ guesses }): string | false {
      const worth = (turn: Turn): number =>
        2 * (turn as DigitClue).strikes + (turn as DigitClue).balls;
      const best = guesses.reduce((a, b) => (worth(a) > worth(b) ? a : b));
      return worth(best) > 0 && words.closest(best.guess, t.clue(best));
    },
    easier(rules, tries): Variant | false {
      const { mode, length, lowest, highest } = rules as DigitRules;
      if (tries < INNINGS) return { mode, tries: INNINGS };
      return length > 2 && { mode: rulesOf(`${length - 1}x${lowest}-${highest}`).mode, tries };
    },
  },
  range: {
    nearness({ guesses, secret }): string | false {
      const distance = ({ guess }: Turn): number => Math.abs(Number(guess) - Number(secret));
      const best = guesses.reduce((a, b) => (distance(a) < distance(b) ? a : b));
      // A round keeps its secret while others are still playing.
      return secret !== undefined && words.awayBy(best.guess, distance(best));
    },
    easier({ mode, size, tries: usual }, tries): Variant | false {
      if (tries < usual) return { mode, tries: usual };
      return size > 10 && { mode: rulesOf(`1-${10 ** (String(size - 1).length - 1)}`).mode, tries };
    },
  },
};
