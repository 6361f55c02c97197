// The games that this page referees itself: those played offline, and replays of a past game.

import type { Move } from "../../client/client.ts";
import type { Plan } from "../../client/current-game.ts";
import type { GameView } from "../../game/api/games.ts";
import { Game, type GameOptions } from "../../game/play/game.ts";
import { type GameRecord, viewGame } from "../../game/play/record.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";
import type { Code } from "../../game/rules/rules.ts";
import { go } from "../state/router.ts";
import { visit } from "../state/visit.ts";
import { gameAddress } from "./variants.ts";

/** `guesses` are played at once. */
export function start(
  options: GameOptions & { practice?: boolean },
  guesses: Code[] = [],
): GameView {
  const { state } = Game.start(options, new SecretDrawer());
  const startedAt = Date.now();
  const id = `local${startedAt}-${Object.keys(visit.value.local).length}`;
  return keep({
    ...state,
    guesses,
    id,
    startedAt,
    kind: options.practice ? "practice" : "offline",
  });
}

/** An offline game that was left open comes back, so that this never drops one. */
export function playOffline(plan: Plan): void {
  const id = visit.value.uncounted[plan.mode] ?? "";
  go(gameAddress(visit.value.local[id] ?? start(plan)));
}

/** Takes a past game up again after these guesses. Only its own address leads to the replay. */
export function replay({ mode, tries, hard, secret }: GameOptions, guesses: Code[]): void {
  go(`${gameAddress(start({ mode, tries, hard, secret }, guesses))}/replay`);
}

export async function guess(id: string, move: Move): Promise<GameView> {
  return keep(find(id).guess(move.guess, move.turn).state);
}

export async function giveUp(id: string): Promise<GameView> {
  return keep(find(id).forfeit().state);
}

export async function getGame(id: string): Promise<GameView> {
  return viewGame(find(id).state);
}

function find(id: string): Game<GameRecord> {
  const record = visit.value.local[id] as GameRecord & { practice?: boolean };
  // The first release stored a flag where the kind is now.
  return Game.from({ ...record, kind: record.kind ?? (record.practice ? "practice" : "offline") });
}

function keep(record: GameRecord): GameView {
  visit.update(({ local }) => ({ local: { ...local, [record.id]: record } }));
  return viewGame(record);
}
