import "./coach.css";
import type { ComponentType, CSSProperties, JSX } from "preact";
import type { ExplainedGuess, ExplainedReview } from "../../game/coach/explain.ts";
import type { Position } from "../../game/coach/types.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { RangeRules } from "../../game/rules/range.ts";
import type { Family, Rules, Turn } from "../../game/rules/rules.ts";
import { t } from "../state/language.ts";
import { useLoaded } from "../ui/use-loaded.tsx";
import { ask } from "./ask.ts";
import { Numbers } from "./numbers.tsx";
import { explainer, words } from "./words.ts";

/** Each guess of a game: what was possible, its verdict with the reasons, and perfect play's. */
export default function GuessByGuess({ position }: { position: Position }): JSX.Element {
  const { value, placeholder } = useLoaded(() => ask("explain", position));
  return value ? <Steps position={position} review={value} /> : placeholder;
}

interface StepsProps {
  position: Position;
  review: ExplainedReview;
  /** Offered at each mistake, with how many guesses came before it. */
  onRetry?(from: number): void;
}

/** The same, for a screen that has the review already. */
export function Steps({ position, review, onRetry }: StepsProps): JSX.Element {
  const rules = rulesOf(position.mode);
  const Picture = PICTURES[rules.family] ?? Listed;
  return (
    <ol class="stack">
      {review.guesses.map((step, index) => (
        <li key={index} class="card reviewed">
          <p class="row">
            <b class="tried">{step.turn.guess}</b>
            <span class="grow">
              {t.clue(step.turn)}
              <small>{words.narrowed(step.candidatesBefore, step.candidatesAfter)}</small>
            </span>
            <span class={`verdict ${step.verdict}`}>{words.verdicts[step.verdict]}</span>
          </p>
          <Picture rules={rules} earlier={position.guesses.slice(0, index)} step={step} />
          <div class="reasons">
            {explainer.verdict(step).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {onRetry && (step.verdict === "mistake" || step.verdict === "blunder") && (
            <button type="button" class="plain" onClick={() => onRetry(index)}>
              {words.retryMistake}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

interface PictureProps {
  rules: Rules;
  earlier: readonly Turn[];
  step: ExplainedGuess;
}

/** The families that draw the numbers that were possible. The others list them, if they were few. */
const PICTURES: Partial<Record<Family, ComponentType<PictureProps>>> = { range: Stretch };

function Listed({ step }: PictureProps): JSX.Element {
  return <Numbers of={step.few} label={words.wereLeft} />;
}

/** The number line from before the guess, with the part that its clue left lit. */
function Stretch({ rules, earlier, step }: PictureProps): JSX.Element | null {
  const range = rules as RangeRules;
  const { low, high } = range.bounds(earlier);
  const after = range.bounds([...earlier, step.turn]);
  const [guess, best] = [Number(step.turn.guess), Number(step.best)];
  // A guess that was ruled out already stretches the line, so that it is seen to lie outside.
  const [from, to] = [Math.min(low, guess), Math.max(high, guess)];
  if (from === to) return null;
  const share = (numbers: number): string => `${(100 * numbers) / (to - from + 1)}%`;
  const span = (first: number, last: number): CSSProperties => ({
    left: share(first - from),
    width: share(last - first + 1),
  });
  return (
    <div class="stretch" role="img" aria-label={explainer.fact({ kind: "between", low, high })}>
      <small>{from}</small>
      <div>
        <i style={span(low, high)} />
        <i class="kept" style={span(after.low, after.high)} />
        <b style={span(guess, guess)}>{`${guess}\n▼`}</b>
        {best !== guess && (
          <b class="better" style={span(best, best)}>{`▲\n${words.verdicts.best} ${best}`}</b>
        )}
      </div>
      <small>{to}</small>
    </div>
  );
}
