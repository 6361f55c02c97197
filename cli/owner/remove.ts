import { takeDown } from "../../functions/services/rooms.ts";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { keys } from "../../functions/store/keys.ts";
import { roomKeys } from "../../functions/store/room-keys.ts";
import type { Store } from "../../functions/store/store.ts";
import { fold } from "../../game/input.ts";
import { pathOf } from "../link.ts";
import { Failure } from "../shell.ts";
import { type TableOptions, withTable } from "./table.ts";

/** Each takes one down with all that is in it, and says whether there was one. */
const REMOVERS: Record<string, (store: Store, id: string) => Promise<boolean>> = {
  challenge: (store, id) => takeDown(store, { kind: "challenge", id }),
  async room(store, idOrCode) {
    const byCode = await store.get(roomKeys.code(idOrCode.toUpperCase()));
    return takeDown(store, { kind: "room", id: byCode?.room ?? idOrCode });
  },
  async duel(store, id) {
    if (!(await store.withExpired().get(keys.duel(id)))) return false;
    await store.remove(keys.duel(id));
    return true;
  },
};

/** The id or room code in a link such as `#/room/ID` or `#/join/CODE`, or else typed by itself. */
function idIn(text: string): string | undefined {
  const [screen, first = text, second] = pathOf(text);
  // A pupil's `#/join/CODE/ID` has both. The code may have run out, and be another room's by now.
  const id = (screen === "join" && second) || first;
  // A code is shown and typed in groups, as in KM3-PX7.
  return fold(id)
    .replace(/[\s-]/g, "")
    .match(/^[a-z\d]{1,64}$/i)?.[0];
}

export async function remove(link: string, options: TableOptions): Promise<void> {
  const id = idIn(link);
  if (!id) throw new Failure("That is not a link to a challenge, room or duel.");
  await withTable(options, async ({ client, name, label, compact }) => {
    const store = new DynamoStore(client, name, Date.now);
    // Ids are random, so the id alone tells which kind it is, whichever screen the link opens.
    for (const [kind, removeOne] of Object.entries(REMOVERS)) {
      if (!(await removeOne(store, id.toLowerCase()))) continue;
      await compact?.();
      return console.log(`Removed the ${kind} from ${label}.`);
    }
    throw new Failure(`There is no challenge, room or duel ${id} in ${label}.`);
  });
}
