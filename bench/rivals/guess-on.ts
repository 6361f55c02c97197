import type { Environment } from "../../functions/context.ts";
import { guess } from "../../functions/handlers/guess.ts";
import type { Handler } from "../../functions/http/serve.ts";
import { fromItem, toItem } from "../../functions/store/item.ts";
import type { Store } from "../../functions/store/store.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";

export interface Row extends Record<"pk" | "sk" | "revision", string> {
  format: number;
  /** Bytes where the game has compressed it. */
  data: string | Uint8Array;
}

/** A rival's way to the table: a consistent read, and a write that is conditional on a revision. */
export interface Rows {
  read(pk: string, sk: string): Promise<Row>;
  replace(row: Row, revision: string): Promise<void>;
}

/** The game's own guess logic, on a rival's plumbing. */
export function guessOn(rows: Rows, log: Environment["log"]): Handler {
  const update: Store["update"] = async (key, change) => {
    const row = await rows.read(key.partition, key.sort);
    const stored = typeof row.data === "string" ? { S: row.data } : { B: row.data };
    const next = await change(fromItem({ format: { N: String(row.format) }, data: stored }));
    const { data, revision } = toItem(key, next as object);
    const changed = { data: data?.B ?? data?.S ?? "", revision: revision?.S ?? "" };
    await rows.replace({ ...row, ...changed }, row.revision);
    return next;
  };
  const store: Store = {
    update,
    withExpired: unused,
    get: unused,
    put: unused,
    list: unused,
    remove: unused,
    removeAll: unused,
    countUp: unused,
    countDown: unused,
    correctCount: unused,
  };
  return guess({ store, drawer: new SecretDrawer(), clock: Date.now, log });
}

function unused(): never {
  throw new Error("A guess in a counted game needs nothing of the store but `update`.");
}
