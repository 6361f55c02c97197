import type { Context } from "../context.ts";
import { keys } from "../store/keys.ts";

/** The read finds nothing. It is made to open the database connection before a player needs it. */
export async function wake({ store, playerId }: Context): Promise<[204, undefined]> {
  await store.get(keys.player(playerId));
  return [204, undefined];
}
