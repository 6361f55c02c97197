import type { DuelSide, DuelView, Ending, RematchStatus } from "../api/duels.ts";
import type { GameView } from "../api/games.ts";
import { Refusal } from "../refusal.ts";
import { isHit } from "../rules/clues.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Clue, Code, Mode, Turn } from "../rules/rules.ts";
import { PATIENCE_MS, UNSEEN_PATIENCE_MS } from "./patience.ts";

/** The seats. The visitor bats first, as in baseball. */
export const HOST = 0;
export const VISITOR = 1;

export interface Side {
  /** Who holds the seat. Absent for the computer, and once a player has been deleted. */
  player?: string;
  name?: string;
  /** The secret that this side set for the other. Absent if they keep it in their head. */
  secret?: Code;
  /** In place of a secret: the clues that this side has called for the other's guesses. */
  calls?: Clue[];
  guesses: Code[];
}

/** A duel never changes: a move gives a new one, or the same one if there was nothing to do. */
export interface Duel {
  mode: Mode;
  tries: number;
  /** By seat. An invitation has only its host. */
  sides: Side[];
  movedAt: number;
  /** When the batter first saw that it is their turn. */
  seenAt?: number;
  /** `winner` is a seat, and absent in a draw. Walkovers stored in format 1 lack `ending`. */
  result?: { winner?: number; walkover?: true; ending?: Ending };
}

type OwnGame = Omit<GameView, "message" | "startedAt" | "triesLeft">;

export function seatOf(duel: Duel, player: string): number {
  return duel.sides.findIndex((side) => side.player === player);
}

/** Whether the duel is an invitation that can still be taken up. */
export function isOpen(duel: Duel): boolean {
  return !hasBegun(duel) && !duel.result;
}

export function hasBegun(duel: Duel): boolean {
  return duel.sides.length === 2;
}

/** The seat whose turn it is, while the duel is on. */
export function batter(duel: Duel): number | undefined {
  if (!hasBegun(duel) || duel.result) return undefined;
  return turnsOf(duel, HOST).length === turnsOf(duel, VISITOR).length ? VISITOR : HOST;
}

/** A seat's guesses with their clues. A guess whose clue has yet to be called is left out. */
export function turnsOf({ mode, sides }: Duel, seat: number): Turn[] {
  const { secret, calls } = sides[1 - seat] ?? {};
  return (sides[seat]?.guesses ?? []).flatMap((guess, row) => {
    const clue = secret === undefined ? calls?.[row] : rulesOf(mode).judge(secret, guess);
    return clue ? { guess, ...clue } : [];
  });
}

export function join<D extends Duel>(duel: D, side: Side, now: number): D {
  if (!isOpen(duel)) throw new Refusal("duel-full", { cancelled: !hasBegun(duel) });
  return { ...duel, sides: [...duel.sides, side], movedAt: now };
}

/** A secret can be changed until the rival has guessed at it. */
export function changeSecret<D extends Duel>(duel: D, seat: number, secret: Code): D {
  if (duel.sides[seat]?.secret === secret) return duel;
  if (duel.result || duel.sides[1 - seat]?.guesses.length) throw new Refusal("secret-in-play", {});
  return withSide(duel, seat, { secret });
}

/** This seat is looking at the duel. If the turn is theirs, their two minutes start. */
export function see<D extends Duel>(duel: D, seat: number, now: number): D {
  return batter(duel) === seat && duel.seenAt === undefined ? { ...duel, seenAt: now } : duel;
}

/** `turn` numbers the guess from 1, so that sending a guess again changes nothing. */
export function bat<D extends Duel>(
  duel: D,
  seat: number,
  move: { guess: Code; turn?: number },
  now: number,
): D {
  const guess = rulesOf(duel.mode).parse(move.guess);
  const guesses = duel.sides[seat]?.guesses ?? [];
  const next = guesses.length + 1;
  const { turn = next } = move;
  if (guesses[turn - 1] === guess) return duel;
  if (duel.result) throw new Refusal("game-over", {});
  if (batter(duel) !== seat) throw new Refusal("not-your-turn", {});
  if (turn !== next) throw new Refusal("out-of-turn", { next });
  const moved = withSide(duel, seat, { guesses: [...guesses, guess] });
  return decide({ ...moved, movedAt: now, seenAt: undefined });
}

/** Only a whole inning decides a duel, so that both sides always get the same number of turns. */
export function decide<D extends Duel>(duel: D): D {
  if (batter(duel) !== VISITOR) return duel;
  const [hostHit, visitorHit] = [HOST, VISITOR].map((seat) =>
    turnsOf(duel, seat).some((turn) => isHit(rulesOf(duel.mode), turn)),
  );
  if (hostHit !== visitorHit) return { ...duel, result: { winner: hostHit ? HOST : VISITOR } };
  return hostHit || turnsOf(duel, HOST).length === duel.tries ? { ...duel, result: {} } : duel;
}

/** Gives the duel to the other seat. With nobody there, that cancels the invitation. */
export function leave<D extends Duel>(duel: D, seat: number, ending: Ending = "left"): D {
  return duel.result ? duel : { ...duel, result: { winner: 1 - seat, walkover: true, ending } };
}

/** Withdraws an invitation. If a visitor has just joined, it is refused, and so is never a loss. */
export function cancel<D extends Duel>(duel: D): D {
  if (hasBegun(duel)) throw new Refusal("duel-full", { cancelled: false });
  return leave(duel, HOST);
}

export function claim<D extends Duel>(duel: D, seat: number, now: number): D {
  if (!duel.result && !isClaimable(duel, seat, now)) throw new Refusal("too-early", {});
  return leave(duel, 1 - seat, "timed-out");
}

/** For a deleted player: leaves the duel, and removes their id, name and guesses. */
export function erase<D extends Duel>(duel: D, seat: number): D {
  const blank = { player: undefined, name: undefined, guesses: [] };
  return withSide(leave(duel, seat, "deleted"), seat, blank);
}

export function withSide<D extends Duel>(duel: D, seat: number, change: Partial<Side>): D {
  const sides = duel.sides.map((side, index) => (index === seat ? { ...side, ...change } : side));
  return { ...duel, sides };
}

/** The duel from one seat, or from outside (seat −1). The rival's secret shows only at the end. */
export function viewDuel(duel: Duel, id: string, seat: number, now: number): DuelView {
  const { mode, tries, sides, result } = duel;
  const side = (index: number, showSecret: boolean): DuelSide | undefined =>
    sides[index] && {
      name: sides[index].name,
      guesses: turnsOf(duel, index),
      secret: showSecret ? sides[index].secret : undefined,
    };
  const view = {
    id,
    mode,
    tries,
    status: statusOf(duel, seat),
    walkover: Boolean(result?.walkover),
    claimable: isClaimable(duel, seat, now),
  };
  if (seat < 0) return { ...view, rival: isOpen(duel) ? side(HOST, false) : undefined };
  const secondsLeft = Math.max(0, Math.ceil((deadline(duel) - now) / 1000));
  return {
    ...view,
    you: side(seat, true),
    rival: side(1 - seat, Boolean(result)),
    movedAt: new Date(duel.movedAt).toISOString(),
    clock:
      batter(duel) === undefined ? undefined : { seen: duel.seenAt !== undefined, secondsLeft },
    ending: result?.ending,
  };
}

/** A player's own side of a duel as a game, for its board, its review and their export. */
export function ownGame({ id, mode, tries, status, you, rival }: DuelView): OwnGame {
  const guesses = you?.guesses ?? [];
  const isWon = guesses.some((turn) => isHit(rulesOf(mode), turn));
  const otherwise = ["waiting", "your-turn", "their-turn"].includes(status) ? "playing" : "lost";
  const secret = rival?.secret;
  return { id, kind: "duel", mode, tries, guesses, secret, status: isWon ? "won" : otherwise };
}

/** A rematch is offered by opening the `next` duel, so its status is read from that one. */
export function rematchStatus(finished: Duel, player: string, next?: Duel): RematchStatus {
  const seat = seatOf(finished, player);
  const isInNext = next && seatOf(next, player) >= 0;
  if (next && hasBegun(next)) return isInNext ? "accepted" : "gone";
  if (!finished.sides[1 - seat]?.player) return "gone";
  if (next && isOpen(next)) return isInNext ? "offered" : "invited";
  if (next?.result?.ending === "declined") return isInNext ? "declined" : "possible";
  if (next && !isInNext) return "withdrawn";
  return finished.result?.walkover && finished.result.winner === seat ? "gone" : "possible";
}

function statusOf(duel: Duel, seat: number): DuelView["status"] {
  if (isOpen(duel)) return seat < 0 ? "open" : "waiting";
  if (!hasBegun(duel)) return "cancelled";
  if (seat < 0) return "full";
  if (!duel.result) return batter(duel) === seat ? "your-turn" : "their-turn";
  if (duel.result.winner === undefined) return "draw";
  return duel.result.winner === seat ? "won" : "lost";
}

function isClaimable(duel: Duel, seat: number, now: number): boolean {
  return batter(duel) === 1 - seat && now >= deadline(duel);
}

function deadline({ movedAt, seenAt }: Duel): number {
  return seenAt === undefined ? movedAt + UNSEEN_PATIENCE_MS : seenAt + PATIENCE_MS;
}
