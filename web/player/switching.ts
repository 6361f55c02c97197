import { adopt, clearVisit, recoverPlayers, startAfresh } from "../state/players.ts";
import { type KnownPlayer, NOBODY, saved } from "../state/saved.ts";

export function switchTo(next: KnownPlayer): void {
  adopt(next);
  startAfresh();
}

/** Takes the current player off this device, cookie and all. */
export function forgetPlayer(): void {
  saved.update(({ player, dropped }) => ({ dropped: [...dropped, player.key].filter(Boolean) }));
  giveUpOnPlayer();
}

/** The key stays in the cookie, which brings it back if the server ever knows it again. */
export function giveUpOnPlayer(): void {
  saved.update(() => ({ player: NOBODY, seen: null, cookieSetAt: 0 }));
  startAfresh();
  recoverPlayers();
}

/** Changes players without drawing the screen afresh, so that a form goes on with what is in it. */
export function handOverTo(next: KnownPlayer): void {
  clearVisit();
  adopt(next);
}
