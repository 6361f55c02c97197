import "./number-line.css";
import type { JSX } from "preact";
import { figure } from "../../game/messages/en/problems.ts";
import type { RangeClue, RangeRules } from "../../game/rules/range.ts";
import type { Turn } from "../../game/rules/rules.ts";
import { t } from "../state/language.ts";
import type { DrawingProps } from "./board.tsx";

/** Each arrow points to where the secret is. */
const ARROWS = { "too-high": "▼", "too-low": "▲", correct: "★" };

/** The numbers still possible, as a lit stretch of the line, with the guesses that narrowed it. */
export default function NumberLine({
  rules,
  position: { guesses },
  typed,
}: DrawingProps): JSX.Element {
  const { low, high } = (rules as RangeRules).bounds(guesses);
  const { from, to, ticks } = scaleFor(low, high, rules.size);
  // The number n takes up the line from n − 1 to n.
  const at = (point: number): string => `${(100 * (point - from)) / (to - from)}%`;
  const aim = Number(typed);
  return (
    <div class="range">
      <div role="img" aria-label={t.between(low, high)} translate={false}>
        <div class="plates">
          <b>{figure(low)}</b>
          {low < high && (
            <>
              –<b>{figure(high)}</b>
            </>
          )}
        </div>
        <div class="line">
          <i style={{ left: at(low - 1), width: at(from + high - low + 1) }} />
          {ticks.map((tick) => (
            <small key={tick} style={{ left: at(tick - 0.5) }}>
              {figure(tick)}
            </small>
          ))}
          {aim > from && aim <= to && <u style={{ left: at(aim - 0.5) }} />}
        </div>
      </div>
      <ol class="calls">
        {(guesses as (Turn & RangeClue)[]).map((turn, index) => (
          <li key={index} class={turn.result}>
            <b>{figure(turn.guess)}</b> <span aria-hidden="true">{ARROWS[turn.result]}</span>
            <span class="unseen">{t.clue(turn)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/**
 * The part of the line to draw, and the round numbers to mark on it. Past 100 numbers the line zooms
 * in by tens as the clues close in: 437,501 to 468,749 of a million is drawn on 400,000 to 500,000.
 */
function scaleFor(
  low: number,
  high: number,
  size: number,
): { from: number; to: number; ticks: number[] } {
  const unit = size > 100 ? 10 ** String(Math.max(high - low, 1)).length : size;
  const from = Math.floor((low - 1) / unit) * unit;
  const to = Math.min(Math.max(Math.ceil(high / unit) * unit, from + unit), size);
  // Long numbers need more room between them.
  const leastStep = (to - from) / (to < 10_000 ? 6 : 4);
  const power = 10 ** Math.max(Math.floor(Math.log10(leastStep)), 0);
  const step = ([1, 2, 5].find((times) => times * power >= leastStep) ?? 10) * power;
  const ticks = new Set([from || 1]);
  for (let tick = from + step; tick <= to; tick += step) ticks.add(tick);
  return { from, to, ticks: [...ticks] };
}
