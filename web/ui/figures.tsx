import "./figures.css";
import type { JSX } from "preact";
import type { ModeStats } from "../../game/api/games.ts";
import { words } from "../play/ending.ts";

export type Figure = [label: string, value: string | number | undefined];

/** A row of large labelled numbers. One without a value is left out. */
export function Figures({ of }: { of: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {of.map(
        ([label, value]) =>
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function recordFigures({ played, wins, winPercent, points }: ModeStats): Figure[] {
  return [
    [words.played, played],
    [words.wins, wins],
    [words.winPercent, `${winPercent}%`],
    [words.points, points],
  ];
}
