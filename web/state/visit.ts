import type { VisitResults } from "../../client/visit-results.ts";
import type { GameRecord } from "../../game/play/record.ts";
import type { Mode } from "../../game/rules/rules.ts";
import { Stored } from "./storage.ts";

export type Marks = Record<string, "in" | "out" | undefined>;

/** What lasts for as long as this tab does, reloads included. */
interface Visit extends VisitResults {
  /** The ids of the uncounted games in play. The server knows the counted ones. */
  uncounted: Partial<Record<Mode, string>>;
  /** The games that this page judges itself, by id. */
  local: Record<string, GameRecord>;
  /** Keypad notes, by game id. */
  notes: Record<string, Marks>;
}

export const EMPTY_VISIT: Visit = { tallies: {}, counted: [], uncounted: {}, local: {}, notes: {} };

export const visit: Stored<Visit> = new Stored("sessionStorage", EMPTY_VISIT);
