import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import type { Level } from "level";
import { TABLE } from "../../functions/table.ts";
import { LEVEL_OPTIONS } from "./folder.ts";

// dynalite's own server checks no signature, needs a socket, and crashes on a disk error. So its
// actions are called directly instead. They are not its public interface, so its version is pinned.

const load = createRequire(import.meta.url);

export const LOCAL_TABLE = "numbaseball";

const DESCRIPTION = {
  TableName: LOCAL_TABLE,
  TableStatus: "ACTIVE",
  KeySchema: [
    { AttributeName: TABLE.partitionKey, KeyType: "HASH" },
    { AttributeName: TABLE.sortKey, KeyType: "RANGE" },
  ],
  AttributeDefinitions: [
    { AttributeName: TABLE.partitionKey, AttributeType: "S" },
    { AttributeName: TABLE.sortKey, AttributeType: "S" },
  ],
};

/** What dynalite puts before the key of each of the table's items. */
const ITEM_PREFIX = `item-${LOCAL_TABLE}~`;

/** Every key that dynalite writes sorts between these two. */
const [FIRST_KEY, LAST_KEY] = ["!", "~"];

interface DynaliteStore {
  db: Level & {
    compactRange(from: string, to: string): Promise<void>;
    createValueStream(range: object): Readable;
  };
  tableDb: { put(name: string, table: object, done: (error?: Error) => void): void };
}

export interface Dynalite {
  /** One call of DynamoDB's JSON protocol, given its `X-Amz-Target` header. */
  answer(target: string, body: string): Promise<{ statusCode: number; body: Buffer }>;
  /**
   * Writes items, given as DynamoDB's JSON, far faster than a call for each. Gives the number
   * written. It takes no locks, so it is only for a table that is not being played on.
   */
  putAll(items: string[], overwrite: boolean): Promise<number>;
  /** Rewrites the folder's files without the values that were deleted or replaced. */
  compact(): Promise<void>;
  close(): Promise<void>;
}

/** The game's table, in a folder that is locked and checked, or else in memory. */
export async function openDynalite(folder?: string): Promise<Dynalite> {
  const store: DynaliteStore = load("dynalite/db").create({ path: folder });
  const { db, tableDb } = store;
  await db.open(LEVEL_OPTIONS);
  // dynalite's own streams never close their iterators, which keeps deleted data on disk.
  db.createValueStream = (range) => Readable.from(db.values(range));
  // CreateTable takes two writes, and a stop between them leaves the table CREATING for good.
  await promisify(tableDb.put)(LOCAL_TABLE, DESCRIPTION);
  let compaction = Promise.resolve();

  return {
    async answer(target, body) {
      try {
        return reply(200, await act(store, target, JSON.parse(body)));
      } catch (error) {
        const refusal = error as { statusCode?: number; body: object };
        if (!refusal.statusCode) throw error;
        return reply(refusal.statusCode, refusal.body);
      }
    },

    putAll: (items, overwrite) => putAll(store, items, overwrite),

    compact() {
      // One at a time: each holds one of the four threads that all reads and writes share.
      compaction = compaction.then(() => rewriteFiles(store));
      return compaction;
    },

    close: () => db.close(),
  };
}

async function putAll({ db }: DynaliteStore, items: string[], overwrite: boolean): Promise<number> {
  const { createKey } = load("dynalite/db");
  const puts = items.map((json) => {
    const value = JSON.parse(json);
    return { type: "put" as const, key: ITEM_PREFIX + createKey(value, DESCRIPTION), value };
  });
  const there = overwrite ? [] : await db.getMany(puts.map(({ key }) => key));
  const wanted = puts.filter((_, index) => !there[index]);
  await db.batch(wanted);
  return wanted.length;
}

async function rewriteFiles({ db }: DynaliteStore): Promise<void> {
  // LevelDB rewrites a file only when newer writes overlap it. These two overlap every file.
  await Promise.all([db.put(FIRST_KEY, ""), db.put(LAST_KEY, "")]);
  await db.compactRange(FIRST_KEY, LAST_KEY);
}

function act(store: DynaliteStore, target: string, input: object): Promise<object> {
  const { toLowerFirst, checkTypes, checkValidations } = load("dynalite/validations");
  const action = toLowerFirst(target.match(/\w+$/)?.[0]);
  const { types, custom } = load(`dynalite/validations/${action}`);
  const request = checkTypes(input, types);
  checkValidations(request, types, custom, store);
  const run = load(`dynalite/actions/${action}`);
  // `promisify` is too slow to call for every request.
  return new Promise((resolve, reject) =>
    run(store, request, (error: unknown, output: object) =>
      error ? reject(error) : resolve(output),
    ),
  );
}

function reply(statusCode: number, body: object): { statusCode: number; body: Buffer } {
  return { statusCode, body: Buffer.from(JSON.stringify(body)) };
}
