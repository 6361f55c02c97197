import type { DuelView } from "../api/duels.ts";
import type { Slip } from "../coach/suspects.ts";
import type { Position } from "../coach/types.ts";
import { Game } from "../play/game.ts";
import type { SecretDrawer } from "../play/secret-drawer.ts";
import { isHit } from "../rules/clues.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Clue, Code, Mode } from "../rules/rules.ts";
import {
  bat,
  batter,
  type Duel,
  decide,
  HOST,
  leave,
  turnsOf,
  VISITOR,
  viewDuel,
  withSide,
} from "./duel.ts";
import type { Level } from "./levels.ts";

// A duel against the computer follows the rules in duel.ts, and is kept on the player's device. This
// file adds what only it has: clues that the player calls, and the record against each level.

const COMPUTER = HOST;
const PLAYER = VISITOR;
/** Nobody is kept waiting, so the time plays no part. */
const NO_TIME = 0;

export interface ComputerDuel extends Duel {
  id: string;
  level: Level;
  /** Why the clues that the player has called cannot all be true. Play waits until they can. */
  slip?: Slip;
}

export interface ComputerDuelOptions {
  level: Level;
  mode: Mode;
  tries?: Code;
  /** The player's secret, which is drawn if it is left out. */
  secret?: Code;
  /** The player keeps their secret in their head, and calls the clues. */
  callsClues?: boolean;
}

export type Score = Record<"won" | "lost" | "draw", number>;

/** All that a device keeps of one player's duels with the computer. */
export interface Rivalry {
  /** The duel that is on, or else the last one. */
  duel?: ComputerDuel;
  record?: Partial<Record<Level, Score>>;
}

export function startComputerDuel(
  id: string,
  options: ComputerDuelOptions,
  drawer: SecretDrawer,
): ComputerDuel {
  const { mode, tries, secret } = Game.start(options, drawer).state;
  const computer = { secret: drawer.draw(rulesOf(mode)), guesses: [] };
  const player = { ...(options.callsClues ? { calls: [] } : { secret }), guesses: [] };
  return { id, level: options.level, mode, tries, sides: [computer, player], movedAt: NO_TIME };
}

/** What the duel waits for: the player's guess, the computer's, a clue, or a corrected clue. */
export function stepOf(duel: ComputerDuel): "guess" | "think" | "call" | "mend" | "over" {
  if (duel.result) return "over";
  if (duel.slip) return "mend";
  if (uncalledGuess(duel) !== undefined) return "call";
  return batter(duel) === PLAYER ? "guess" : "think";
}

/** All that the computer is told: its own guesses and their clues. */
export function computerPosition(duel: ComputerDuel): Position {
  return { mode: duel.mode, tries: duel.tries, guesses: turnsOf(duel, COMPUTER) };
}

export function callsClues(duel: ComputerDuel): boolean {
  return duel.sides[PLAYER]?.calls !== undefined;
}

export function uncalledGuess(duel: ComputerDuel): Code | undefined {
  return duel.sides[COMPUTER]?.guesses[turnsOf(duel, COMPUTER).length];
}

export function playerBats(duel: ComputerDuel, move: { guess: Code; turn?: number }): ComputerDuel {
  return bat(duel, PLAYER, move, NO_TIME);
}

export function computerBats(duel: ComputerDuel, guess: Code): ComputerDuel {
  return bat(duel, COMPUTER, { guess }, NO_TIME);
}

/**
 * Calls the clue for the computer's guess in this row (from 0), or corrects it. `findSlip` can
 * take a while, so it is passed in, and the page can run it in a worker.
 */
export async function callClue(
  duel: ComputerDuel,
  row: number,
  clue: Clue,
  findSlip: (position: Position) => Slip | undefined | Promise<Slip | undefined>,
): Promise<ComputerDuel> {
  const calls = [...(duel.sides[PLAYER]?.calls ?? [])];
  calls[row] = clue;
  // A correction takes back a guess that has no clue yet, since that relied on the wrong clue.
  let called = cutShort(withSide(duel, PLAYER, { calls }), COMPUTER, calls.length);
  const position = computerPosition(called);
  const slip = await findSlip(position);
  if (slip) return { ...called, slip };

  // If a corrected clue says that the computer had found it, the duel ended with that inning.
  const innings = 1 + position.guesses.findIndex((turn) => isHit(rulesOf(duel.mode), turn));
  if (innings > 0) called = cutShort(cutShort(called, COMPUTER, innings), PLAYER, innings);
  return decide({ ...called, slip: undefined });
}

function cutShort(duel: ComputerDuel, seat: number, turns: number): ComputerDuel {
  return withSide(duel, seat, { guesses: duel.sides[seat]?.guesses.slice(0, turns) });
}

/** A duel in which the player has not guessed yet is dropped, and is no loss. */
export function giveUp(duel: ComputerDuel): ComputerDuel | undefined {
  const hasGuessed = turnsOf(duel, PLAYER).length > 0;
  return hasGuessed ? leave({ ...duel, slip: undefined }, PLAYER) : undefined;
}

/** The player's view, in the shape that a duel with a friend has. */
export function viewComputerDuel(duel: ComputerDuel, computerName?: string): DuelView {
  const named = withSide(duel, COMPUTER, { name: computerName });
  return { ...viewDuel(named, duel.id, PLAYER, NO_TIME), clock: undefined, movedAt: undefined };
}

/**
 * Keeps a move from `before` to `after`, and counts the duel if that ends it. If another tab or
 * terminal has moved first, nothing changes, so no duel is counted twice.
 */
export function keepMove(rivalry: Rivalry, before?: ComputerDuel, after?: ComputerDuel): Rivalry {
  if (JSON.stringify(rivalry.duel) !== JSON.stringify(before)) return rivalry;
  if (!after?.result || before?.result) return { ...rivalry, duel: after };
  const score = scoreAgainst(rivalry, after.level);
  const outcome = viewComputerDuel(after).status as keyof Score;
  const counted = { ...score, [outcome]: score[outcome] + 1 };
  return { duel: after, record: { ...rivalry.record, [after.level]: counted } };
}

export function scoreAgainst({ record }: Rivalry, level: Level): Score {
  return record?.[level] ?? { won: 0, lost: 0, draw: 0 };
}
