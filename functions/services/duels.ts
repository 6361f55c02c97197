import type { DuelList, DuelView, SeatRequest } from "../../game/api/duels.ts";
import type { InviteRequest } from "../../game/api/games.ts";
import { LINK_LIFETIME } from "../../game/calendar.ts";
import { Game } from "../../game/play/game.ts";
import type { Player } from "../../game/player/player.ts";
import { Refusal } from "../../game/refusal.ts";
import {
  changeSecret,
  type Duel,
  erase,
  HOST,
  hasBegun,
  isOpen,
  join,
  leave,
  ownGame,
  rematchStatus,
  type Side,
  seatOf,
  see,
  viewDuel,
} from "../../game/together/duel.ts";
import type { Context } from "../context.ts";
import { randomId } from "../ids.ts";
import { LINK_ID_LENGTH } from "../routes/route.ts";
import { keys, type StoredDuel } from "../store/keys.ts";
import { found, wellFormed } from "./checks.ts";
import { loadPlayer, renamed } from "./players.ts";
import { latestIds, type Part, takePart } from "./pointers.ts";

const MAX_LISTED = 20;

type Terms = Pick<Duel, "mode" | "tries">;
type NewSide = Side & Required<Pick<Side, "secret">>;

export const duelPart: Part = {
  async show(context, id) {
    const stored = await ownDuel(context, id);
    if (!stored) return undefined;
    const duel = await view(context, id, stored);
    const startedAt = new Date(stored.expiresAt - LINK_LIFETIME).toISOString();
    // A duel can be won without finding the secret, so its game takes the duel's own status.
    const games = duel.rival ? [{ ...ownGame(duel), status: duel.status, startedAt }] : [];
    return { ...duel, games };
  },
  withdraw,
};

export async function createDuel(context: Context, request: InviteRequest): Promise<DuelView> {
  const { state } = Game.start(request, context.drawer);
  const side = sideFor(context, await loadPlayer(context), state, request);
  return sit(context, randomId(LINK_ID_LENGTH), request, () => invitation(context, state, side));
}

/** Unless it is only a peek, a read by the batter starts their two minutes. */
export async function readDuel(context: Context, id: string, isPeek: boolean): Promise<DuelView> {
  const { store, playerId, isNewcomer, now } = context;
  if (!isNewcomer) await loadPlayer(context);
  const duel = await store.update(keys.duel(wellFormed(id)), (stored) =>
    stored && !isPeek ? see(stored, seatOf(stored, playerId), now) : stored,
  );
  return view(context, id, found(duel));
}

export async function listDuels(context: Context): Promise<DuelList> {
  const ids = await latestIds(context, "duel", MAX_LISTED);
  const views = await Promise.all(
    ids.map(async (id) => {
      const stored = await ownDuel(context, id);
      return stored && view(context, id, stored);
    }),
  );
  // A rematch that has only been offered shows in the duel that it would follow.
  const offers = views.map((duel) => duel?.rematch?.status === "offered" && duel.rematch.id);
  const duels = views.filter((duel) => duel !== undefined);
  return {
    duels: duels.filter(({ id, status }) => status !== "cancelled" && !offers.includes(id)),
  };
}

export async function joinDuel(context: Context, id: string, seat: SeatRequest): Promise<DuelView> {
  const player = await loadPlayer(context);
  const duel = await load(context, id);
  const side = sideFor(context, player, duel, seat);
  // A dry run: if the seat is taken, this throws before anything is stored of the caller.
  seated(context, duel, side, seat);
  return sit(context, id, seat, (stored) => seated(context, found(stored), side, seat));
}

/** Both players ask for the same id: the first opens the rematch, and the second joins it. */
export async function rematch(context: Context, id: string, seat: SeatRequest): Promise<DuelView> {
  const player = await loadPlayer(context);
  const finished = await loadFinished(context, id);
  if (hasLostAPlayer(finished)) throw new Refusal("rival-gone", {});
  const side = sideFor(context, player, finished, seat);
  const next = await sit(context, finished.rematch, seat, (stored) =>
    stored && (isOpen(stored) || hasBegun(stored))
      ? seated(context, stored, side, seat)
      : invitation(context, finished, side),
  );
  // Deleting a player ends their offers. If the rival was deleted just before this offer was stored,
  // it has to be ended here.
  if (next.status === "waiting" && hasLostAPlayer(await load(context, id))) {
    await endOffer(context, finished);
    throw new Refusal("rival-gone", {});
  }
  return next;
}

export async function declineRematch(context: Context, id: string): Promise<DuelView> {
  await loadPlayer(context);
  const finished = await loadFinished(context, id);
  await endOffer(context, finished);
  return view(context, id, finished);
}

export async function moveInDuel(
  context: Context,
  id: string,
  move: (duel: StoredDuel, seat: number) => StoredDuel,
): Promise<DuelView> {
  await loadPlayer(context);
  const moved = await context.store.update(keys.duel(wellFormed(id)), (stored) => {
    const seat = seatOf(found(stored), context.playerId);
    return see(move(found(seat >= 0 && stored), seat), seat, context.now);
  });
  return view(context, id, moved);
}

/** Stores the duel that `enter` gives, with the pointer that lets the caller find it again. */
async function sit(
  context: Context,
  id: string,
  { name }: SeatRequest,
  enter: (stored: StoredDuel | undefined) => StoredDuel,
): Promise<DuelView> {
  const duel = await takePart(context, {
    kind: "duel",
    id,
    name,
    enter: () => context.store.update(keys.duel(id), enter),
    withdraw: () => withdraw(context, id),
  });
  return view(context, id, duel);
}

function sideFor(context: Context, player: Player, { mode }: Terms, seat: SeatRequest): NewSide {
  const { secret } = Game.start({ mode, secret: seat.secret }, context.drawer).state;
  return { player: context.playerId, name: renamed(player, seat.name).name, secret, guesses: [] };
}

function invitation({ now }: Context, { mode, tries }: Terms, host: Side): StoredDuel {
  const rematch = randomId(LINK_ID_LENGTH);
  return { mode, tries, sides: [host], movedAt: now, rematch, expiresAt: now + LINK_LIFETIME };
}

/** Someone who has a seat already keeps it, and their secret too unless they chose another. */
function seated(context: Context, duel: StoredDuel, side: NewSide, seat: SeatRequest): StoredDuel {
  const { playerId, now } = context;
  const joined = seatOf(duel, playerId) < 0 ? join(duel, side, now) : duel;
  const own = seatOf(joined, playerId);
  return see(seat.secret === undefined ? joined : changeSecret(joined, own, side.secret), own, now);
}

/** Withdraws the caller's offer of a rematch, or declines the rival's. */
async function endOffer({ store, playerId }: Context, finished: StoredDuel): Promise<void> {
  await store.update(keys.duel(finished.rematch), (next) =>
    next && isOpen(next)
      ? leave(next, HOST, seatOf(next, playerId) === HOST ? "left" : "declined")
      : next,
  );
}

/** Erases the caller's side. The duel itself is removed with its last player. */
async function withdraw(context: Context, id: string): Promise<void> {
  const { store, playerId } = context;
  const duel = await store.update(keys.duel(id), (stored) => {
    const seat = stored ? seatOf(stored, playerId) : -1;
    return stored && seat >= 0 ? erase(stored, seat) : stored;
  });
  if (!duel?.sides.some((side) => side.player)) await store.remove(keys.duel(id));
  else if (hasLostAPlayer(duel)) await endOffer(context, duel);
}

function hasLostAPlayer(duel: Duel): boolean {
  return duel.sides.some((side) => !side.player);
}

async function load({ store }: Context, id: string): Promise<StoredDuel> {
  return found(await store.get(keys.duel(wellFormed(id))));
}

async function loadFinished(context: Context, id: string): Promise<StoredDuel> {
  const duel = await load(context, id);
  found(seatOf(duel, context.playerId) >= 0);
  if (!duel.result) throw new Refusal("too-early", {});
  return duel;
}

/** A pointer can lead to a duel that has expired, or whose seat someone else took first. */
async function ownDuel(context: Context, id: string): Promise<StoredDuel | undefined> {
  const duel = await context.store.get(keys.duel(id));
  return duel && seatOf(duel, context.playerId) >= 0 ? duel : undefined;
}

async function view(context: Context, id: string, duel: StoredDuel): Promise<DuelView> {
  const { store, playerId, now } = context;
  const shown = viewDuel(duel, id, seatOf(duel, playerId), now);
  if (!duel.result || !shown.rival) return shown;
  const status = rematchStatus(duel, playerId, await store.get(keys.duel(duel.rematch)));
  return { ...shown, rematch: { status, id: duel.rematch } };
}
