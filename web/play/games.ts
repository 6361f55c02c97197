// The page's side of the games: who referees each one, and what this browser remembers of them.

import { useEffect, useLayoutEffect } from "preact/hooks";
import {
  CurrentGame,
  type KnownGames,
  type Plan,
  type Referee,
} from "../../client/current-game.ts";
import type { GameView } from "../../game/api/games.ts";
import { POLICY } from "../../game/play/kinds.ts";
import { isRefusal } from "../../game/refusal.ts";
import { api, wake } from "../state/api.ts";
import { afterDrawing, changed } from "../state/changes.ts";
import { withWords } from "../state/language.ts";
import { nameToSend, reportLostKey, switches } from "../state/players.ts";
import { saved } from "../state/saved.ts";
import { visit } from "../state/visit.ts";

/** Each request is billed, so screens that follow one another share one answer for this long. */
const FRESH_MS = 60_000;
/** A reply that takes longer suggests that the functions are asleep. */
const AWAKE_REPLY_MS = 400;

const otherTabs = new BroadcastChannel("moves");
let askedAt = 0;

export function localGames(): Promise<typeof import("./local-games.ts")> {
  return withWords(import("./local-games.ts"));
}

/** A game is judged by the server or, offline and in a replay, by this page. */
async function refereeOf(id: string): Promise<Pick<Referee, "guess" | "giveUp" | "getGame">> {
  return id in visit.value.local ? localGames() : api();
}

const referee: Referee = {
  guess: async (id, move) => tellTabs((await refereeOf(id)).guess(id, move)),
  giveUp: async (id) => tellTabs((await refereeOf(id)).giveUp(id)),
  getGame: loadGame,
  getPlayer: loadKnownGames,
  get key(): string {
    return saved.value.player.key;
  },
  async startGame(request): Promise<GameView> {
    try {
      return await tellTabs(api().startGame({ ...request, name: nameToSend() }));
    } catch (error) {
      if (navigator.onLine || request.daily || !isRefusal(error, "unreachable")) throw error;
      return (await localGames()).start(request as Plan, request.guess ? [request.guess] : []);
    }
  },
};

/** A move that seems to have failed may have been made, so the other tabs hear of that too. */
function tellTabs(move: Promise<GameView>): Promise<GameView> {
  return move.finally(() => otherTabs.postMessage(0));
}

export async function loadGame(id: string): Promise<GameView> {
  return (await refereeOf(id)).getGame(id);
}

export function isUncounted({ kind }: Pick<GameView, "kind">): boolean {
  return POLICY[kind].counts === "visit";
}

/** The current game of a screen. Whatever it learns redraws the page, and news is remembered. */
export function follow(plan: Plan, game?: GameView): CurrentGame {
  const madeAt = switches;
  return new CurrentGame(referee, plan, game, (view, isNews) => {
    changed();
    // A needless write could undo one that another tab has just made. And a slow reply can arrive
    // after someone else has taken over.
    if (isNews && madeAt === switches) remember(view);
  });
}

function remember(game: GameView): void {
  const { id, mode, status, daily } = game;
  if (POLICY[game.kind].counts !== "player") return;
  saved.update(({ seen }) => {
    const { open = [], dailies = [], stats }: Partial<KnownGames> = seen ?? {};
    const isOther = (other: { id: string }): boolean => other.id !== id;
    return {
      seen: {
        stats: game.stats ?? stats,
        open: open.filter(isOther).concat(status === "playing" ? game : []),
        dailies: dailies.filter(isOther).concat(daily ? { id, mode, status, date: daily } : []),
      },
    };
  });
}

/** Makes this the uncounted game that its mode's screen comes back to. Without an id, none is. */
export function bookmark({ mode, id }: { mode: string; id?: string }): void {
  visit.update(({ uncounted }) => ({ uncounted: { ...uncounted, [mode]: id } }));
}

/** The player's open games, daily puzzles and statistics, as the server has them. */
export async function loadKnownGames(): Promise<KnownGames> {
  const { seen, player } = saved.value;
  const now = Date.now();
  if (seen && now - askedAt < FRESH_MS) return seen;
  const known = await api().getPlayer();
  askedAt = now;
  if (Date.now() - now > AWAKE_REPLY_MS) wake("start", "guess");
  if (saved.value.player.key === player.key) saved.update(() => ({ seen: known }));
  return known;
}

/**
 * Runs `catchUp` whenever the screen may have fallen behind the server: when it comes back into view
 * or gets its network back, and when another tab has moved. It also runs at first and for each new
 * `subject`, unless that is false.
 */
export function useCatchUp(catchUp: () => Promise<unknown>, subject: unknown = true): void {
  function run(): void {
    // A server that does not answer has a notice of its own.
    catchUp().catch((error) => isRefusal(error, "unknown-key") && reportLostKey());
  }
  function runAfresh(): void {
    askedAt = 0;
    if (!document.hidden) run();
  }
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("visibilitychange", runAfresh, listening);
    addEventListener("online", runAfresh, listening);
    otherTabs.addEventListener("message", runAfresh, listening);
    return () => listening.abort();
  });
  useEffect(() => {
    if (subject) run();
    afterDrawing(() => referee.key || wake("guess", "stats"));
  }, [subject]);
}
