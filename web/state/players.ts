import { SoloClient } from "../../client/solo-client.ts";
import { changed } from "./changes.ts";
import { watchedFetch } from "./connection.ts";
import { hasPlayed, type KnownPlayer, saved } from "./saved.ts";
import { EMPTY_VISIT, visit } from "./visit.ts";

/** Goes up when the player is replaced, so that every screen starts afresh. */
export let switches = 0;
/** The server no longer knows the player's key. */
let keyIsLost = false;

export type Risk = "lostKey" | "keepsNothing" | "inKakaoTalk";

/** Why the player is lost or could be, if they are. */
export function riskToPlayer(): Risk | false {
  if (keyIsLost) return "lostKey";
  if (saved.value.player.key) return saved.isRefused && "keepsNothing";
  return /KAKAOTALK/i.test(navigator.userAgent) && "inKakaoTalk";
}

export function reportLostKey(): void {
  keyIsLost = true;
  changed();
}

/** Makes this the current player. Whoever was here is kept, to switch back to. */
export function adopt(next: KnownPlayer): void {
  const identity = (player: KnownPlayer): string => player.key || JSON.stringify(player);
  saved.update(({ player, others, dropped }) => ({
    player: next,
    seen: null,
    others: [player, ...others].filter(
      (other) => hasPlayed(other) && identity(other) !== identity(next),
    ),
    dropped: dropped.filter((key) => key !== next.key),
    cookieSetAt: 0,
  }));
  recoverPlayers();
}

/** Gives the current player the key that their first game made. */
export function keepKey(key: string): void {
  // Another tab may have made a player in the meantime, whose key must not be lost.
  saved.reload();
  if (saved.value.player.key) {
    adopt({ key, name: "" });
    return;
  }
  saved.update(({ player }) => ({ player: { ...player, key }, cookieSetAt: 0 }));
  recoverPlayers();
}

/** Keeps a player to switch to later. */
export function setAside(player: KnownPlayer): void {
  saved.update(({ others }) => ({ others: [player, ...others], cookieSetAt: 0 }));
  recoverPlayers();
}

/** The name for a request that can make a player. A known player's stays as the server has it. */
export function nameToSend(): string | undefined {
  const { key, name } = saved.value.player;
  return key ? undefined : name || undefined;
}

export function rememberName(name: string): void {
  saved.update(({ player }) => ({ player: { ...player, name } }));
}

/** Safari can cut a cookie's life to a week, so it is renewed well within one. */
const RENEW_COOKIE_MS = 3 * 24 * 60 * 60_000;
const MOST_IN_COOKIE = 100;
let lastSync = Promise.resolve();

/**
 * Brings back the players whom storage has lost, from the cookie, and keeps that cookie up to date.
 * Each sync waits for the last, so that an older cookie cannot arrive after a newer one. One that
 * fails is made again on the next visit.
 */
export function recoverPlayers(): void {
  lastSync = lastSync.then(syncCookie).catch(() => undefined);
}

async function syncCookie(): Promise<void> {
  const { cookieSetAt, dropped } = saved.value;
  if (Math.abs(Date.now() - cookieSetAt) < RENEW_COOKIE_MS) return;
  const keep = knownKeys();
  const request = { keep: keep.slice(0, MOST_IN_COOKIE - dropped.length), drop: dropped };
  const { recovered } = await new SoloClient({ attempts: 3, fetch: watchedFetch }).syncDevice(
    request,
  );
  if (keep.length + dropped.length + recovered.length === 0) return;

  const hadNobody = knownKeys().length === 0 && dropped.length === 0;
  const found = recovered
    .filter(({ key }) => ![...knownKeys(), ...saved.value.dropped].includes(key))
    .map(({ key, name = "" }) => ({ key, name }));
  const current = hadNobody ? found.shift() : undefined;
  const isUpToDate = String(keep) === String(knownKeys());
  saved.update((now) => ({
    player: { ...now.player, ...current },
    others: [...now.others, ...found],
    dropped: now.dropped.filter((key) => !dropped.includes(key)),
    cookieSetAt: isUpToDate ? Date.now() : 0,
  }));
  if (current) startAfresh();
}

function knownKeys(): string[] {
  const { player, others } = saved.value;
  return [player, ...others].flatMap(({ key }) => key || []);
}

/** Draws every screen anew, for another player. */
export function startAfresh(): void {
  switches++;
  clearVisit();
}

export function clearVisit(): void {
  keyIsLost = false;
  visit.update(() => EMPTY_VISIT);
}

addEventListener("storage", () => {
  const { key } = saved.value.player;
  saved.reload();
  if (key && key !== saved.value.player.key) startAfresh();
  changed();
});
