import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure, onStop } from "../shell.ts";
import { readBackup, writeBackup } from "./backup-file.ts";
import { itemCount, withProgress } from "./progress.ts";
import { scan, type Table, type TableOptions, withTable } from "./table.ts";

export interface BackupOptions extends TableOptions {
  overwrite?: boolean;
}

const ITEMS_A_BATCH = 100;

/** What `play` keeps in the data folder. A backup holds no keys, so it leaves all this out. */
const TERMINAL_FILES = ["terminal", "computer.json", "keys"];

export async function backup(file: string, options: BackupOptions): Promise<void> {
  // Typing `backup` for `restore` must not put an empty table over the only copy.
  if (existsSync(file) && !options.overwrite) {
    throw new Failure(`${file} exists already. Add --overwrite to replace it.`);
  }
  const leftOut = options.table
    ? []
    : TERMINAL_FILES.filter((name) => existsSync(join(options.data, name)));
  if (leftOut.length > 0) {
    console.log("A backup leaves out the games and keys of “numbaseball play”.");
    console.log(`To save those, copy from ${options.data}: ${leftOut.join(", ")}.`);
  }
  // An orderly exit removes the half-written file.
  onStop(process.exit);
  await withTable(options, async (table) => {
    const count = await writeBackup(file, withProgress("Backing up", scan(table)));
    console.log(`Saved ${itemCount(count)} from ${table.label} to ${file}.`);
  });
}

/** Each item is written whole or not at all, so an interrupted restore can simply be run again. */
export async function restore(file: string, options: BackupOptions): Promise<void> {
  // The file is read through first, so that a bad one is refused before anything is written.
  let total = 0;
  for await (const _ of withProgress("Checking", readBackup(file))) total++;

  async function restoreInto(table: Table): Promise<void> {
    let written = 0;
    for await (const batch of inBatches(withProgress("Restoring", readBackup(file), total))) {
      written += await table.putAll(batch, options.overwrite ?? false);
    }
    console.log(`Restored ${itemCount(written)} to ${table.label}.`);
    if (written < total) {
      console.log(
        `Kept ${itemCount(total - written)} already there. --overwrite would replace them.`,
      );
    }
  }
  await withTable(options, restoreInto, { mayCreate: true });
}

async function* inBatches(items: AsyncIterable<string>): AsyncGenerator<string[]> {
  const batch: string[] = [];
  for await (const item of items) {
    if (batch.push(item) === ITEMS_A_BATCH) yield batch.splice(0);
  }
  yield batch;
}
