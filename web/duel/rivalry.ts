import { randomText } from "../../client/client.ts";
import type { DuelView } from "../../game/api/duels.ts";
import { computerWords } from "../../game/messages/en/computer.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";
import {
  type ComputerDuel,
  type ComputerDuelOptions,
  keepMove,
  type Rivalry,
  startComputerDuel,
  viewComputerDuel,
} from "../../game/together/computer-duel.ts";
import { inLanguage } from "../state/language.ts";
import { saved } from "../state/saved.ts";

// The duel with the computer and the record against it are kept on the player, in browser storage.
// So they are switched, exported and deleted with the player.

export const computer: typeof computerWords = inLanguage(
  computerWords,
  () => import("../../game/messages/ko/computer.ts"),
);

export function rivalry(): Rivalry {
  return saved.value.player.computer ?? {};
}

export function keep(before?: ComputerDuel, after?: ComputerDuel): void {
  saved.update(({ player }) => ({
    player: { ...player, computer: keepMove(player.computer ?? {}, before, after) },
  }));
}

export function begin(options: ComputerDuelOptions): void {
  keep(rivalry().duel, startComputerDuel(randomText().slice(0, 12), options, new SecretDrawer()));
}

export function viewOf(duel: ComputerDuel): DuelView {
  return viewComputerDuel(duel, computer.levels[duel.level]);
}
