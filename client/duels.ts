import type { DuelView } from "../game/api/duels.ts";
import type { duelWords } from "../game/messages/en/duel.ts";
import { isHit } from "../game/rules/clues.ts";
import { rulesOf } from "../game/rules/modes.ts";
import type { Turn } from "../game/rules/rules.ts";
import { UNSEEN_PATIENCE_MS } from "../game/together/patience.ts";

// What the page and the terminal both make of a duel: how often to ask for it, and what to say.

type Words = typeof duelWords;

// With the time that a request takes, a move shows within 2 s and anything else within 5 s. The two
// players together ask less than once a second.
const AWAITING_MOVE_MS = 1600;
const WATCHING_MS = 4400;
/** The batter is warned when this much time is left. */
const WARNING_SECONDS = 30;
/** Every turn is unseen until the next poll, so that is mentioned only after this long. */
const AWAY_SECONDS = 5;

/** How long to wait between reads. It is 0 once nothing more can happen. */
export function pollInterval({ status, rematch }: DuelView): number {
  if (status === "full" || status === "cancelled" || rematch?.status === "accepted") return 0;
  const awaitsRival = ["waiting", "their-turn"].includes(status) || rematch?.status === "offered";
  return awaitsRival ? AWAITING_MOVE_MS : WATCHING_MS;
}

/** Whose turn it is. When the visitor has found the secret, the host has one guess to draw. */
export function turnWords(words: Words, { mode, status, you, rival }: DuelView): string {
  const hasHit = (turns: Turn[] = []): boolean => turns.some((turn) => isHit(rulesOf(mode), turn));
  if (status === "your-turn") return hasHit(rival?.guesses) ? words.lastChance : words.yourTurn;
  return hasHit(you?.guesses) ? words.foundIt : words.theirTurn(rival?.name);
}

/** What there is to say of the clock, if anything, with this many seconds left on it. */
export function clockWords(words: Words, duel: DuelView, secondsLeft: number): string | undefined {
  const { status, clock, claimable, rival } = duel;
  if (!clock) return undefined;
  if (claimable) return words.rivalIsLate(rival?.name);
  if (status === "their-turn") {
    const isAway = !clock.seen && secondsLeft < UNSEEN_PATIENCE_MS / 1000 - AWAY_SECONDS;
    return isAway ? words.unseen(rival?.name, Math.ceil(secondsLeft / 3600)) : undefined;
  }
  if (secondsLeft === 0) return words.overdue(rival?.name);
  return secondsLeft < WARNING_SECONDS ? words.hurry(rival?.name) : undefined;
}

/** How the duel ended, if it has: the result, who went away and how, and the rival's secret. */
export function closingWords(words: Words, duel: DuelView): string | undefined {
  const { status, walkover, ending = "unknown", rival } = duel;
  if (status !== "won" && status !== "lost" && status !== "draw") return undefined;
  const went = status === "won" ? words.rivalWent(rival?.name, ending) : words.youWent(ending);
  const secret = rival?.secret !== undefined && words.secretWas(rival.secret);
  return [words.outcomes[status], walkover && went, secret].filter(Boolean).join(" ");
}
