import "./board.css";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { Position } from "../../game/coach/types.ts";
import { fold } from "../../game/input.ts";
import type { DigitRules } from "../../game/rules/digits.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Family, Rules } from "../../game/rules/rules.ts";
import { lazy } from "../ui/lazy.tsx";
import { DigitRows } from "./digit-rows.tsx";

export interface DrawingProps {
  rules: Rules;
  position: Position;
  /** The digits of the next guess so far. Absent when no guess is due. */
  typed?: string;
}

/** How one family of games looks on the page. */
interface FamilyBoard {
  Drawing: ComponentType<DrawingProps>;
  /** The keypad's digits, how many a guess can have, and whether they can be marked in or out. */
  keypad(rules: Rules): { digits: string; longest: number; hasNotes: boolean };
}

/** Only the home screen's board is in the first load, so a new family adds little to it. */
export const BOARDS: Record<Family, FamilyBoard> = {
  digits: {
    Drawing: DigitRows,
    keypad: ({ digits, length }: DigitRules) => ({ digits, longest: length, hasNotes: true }),
  },
  range: {
    Drawing: lazy(() => import("./number-line.tsx")),
    keypad: ({ size }) => ({ digits: "0123456789", longest: String(size).length, hasNotes: false }),
  },
};

interface BoardProps {
  position: Position;
  typed?: string;
  caption?: ComponentChildren;
  children?: ComponentChildren;
}

/** The scoreboard of any game. */
export function Board({ position, typed, caption, children }: BoardProps): JSX.Element {
  const rules = rulesOf(position.mode);
  const { Drawing } = BOARDS[rules.family];
  return (
    <div class="board">
      {caption && <p class="caption">{caption}</p>}
      <Drawing
        rules={rules}
        position={position}
        typed={typed && fold(typed.slice(0, 100)).replace(/\D/g, "")}
      />
      {children}
    </div>
  );
}
