import { constants } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Level } from "level";
import { Failure } from "../shell.ts";

// The LevelDB folder that holds the games. When LevelDB opens a damaged folder, it deletes what it
// cannot account for. So it is given the real folder only after a copy has opened whole.

/** The files that make up a database, as opposed to LevelDB's lock and diagnostics. */
const DATABASE_FILE = /^(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/;
const DATA_FILE = /\.(ldb|log)$/;

/** LevelDB maps each open file into memory. These are the fewest and smallest that it accepts. */
export const LEVEL_OPTIONS = { maxOpenFiles: 74, maxFileSize: 2 ** 20, valueEncoding: "json" };

export class Damage extends Failure {
  constructor(folder: string, cause: string) {
    const advice = "No data was changed. “numbaseball repair” saves what can be read.";
    super(`The data folder ${folder} is damaged: ${cause}. ${advice}`);
  }
}

export interface Lock {
  close(): Promise<void>;
}

/**
 * Keeps other processes out, waiting up to `patienceMs` for one that is in. It opens an empty
 * LevelDB just for its file lock, which the system releases however the process ends.
 */
export async function lockFolder(folder: string, patienceMs = 0): Promise<Lock> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const lock = new Level(join(folder, "in-use"));
      await lock.open();
      return lock;
    } catch (error) {
      if (rootCause(error).code !== "LEVEL_LOCKED") throw unusable(folder, error);
    }
    if (performance.now() >= deadline) {
      const advice = "Stop that one with Ctrl-C, or choose another folder with --data.";
      throw new Failure(`Cannot open ${folder}: another numbaseball is using it. ${advice}`);
    }
    await sleep(10 + 40 * Math.random());
  }
}

/** Reads every item from a copy of a locked folder, and fails if anything is damaged. */
export async function checkFolder(folder: string): Promise<void> {
  const trial = join(folder, "trial");
  const removeTrial = (): Promise<void> => rm(trial, { recursive: true, force: true });
  try {
    const files = await readdir(folder);
    if (!files.some((name) => DATA_FILE.test(name))) return;
    if (!files.includes("CURRENT")) throw new Damage(folder, "its file CURRENT is missing");
    await removeTrial();
    await copyDatabase(folder, trial);
    const damage = await findDamage(trial);
    if (damage) throw new Damage(folder, damage.replaceAll(trial, folder));
  } catch (error) {
    throw error instanceof Failure ? error : unusable(folder, error);
  } finally {
    await removeTrial();
  }
}

async function findDamage(folder: string): Promise<string | undefined> {
  const level = new Level(folder, LEVEL_OPTIONS);
  try {
    await level.open();
    const items = level.values();
    while ((await items.nextv(1000)).length > 0);
  } catch (error) {
    const { message } = rootCause(error);
    // Running out of room says nothing about the data.
    if (/space|quota|too (large|many)/i.test(message.replaceAll(folder, ""))) throw error;
    // The parser's message would quote the item.
    return rootCause(error) instanceof SyntaxError ? "an item cannot be read" : message;
  } finally {
    await level.close();
  }
  // LevelDB skips recent writes that fail their checksum, and admits it only in its diagnostics.
  const diagnostics = await readFile(join(folder, "LOG"), "utf8");
  return diagnostics.match(/\d+\.log(?=: dropping)/)?.[0].concat(" has unreadable writes");
}

/** Rebuilds a damaged folder from whatever can be read, once its files are copied to `keepAt`. */
export async function repairFolder(folder: string, keepAt: string): Promise<void> {
  try {
    await copyDatabase(folder, keepAt);
    // Opening, where it works, drops the writes that fail their checksum. A repair would keep them.
    const attempt = new Level(folder, { createIfMissing: false });
    await attempt.open().catch(() => undefined);
    await attempt.close();
    await (Level as unknown as { repair(folder: string): Promise<void> }).repair(folder);
    // LevelDB sets the old files aside here, and `keepAt` has them already.
    await rm(join(folder, "lost"), { recursive: true, force: true });
    const level = new Level(folder);
    for await (const [key, text] of level.iterator()) {
      if (!isJson(text)) await level.del(key);
    }
    await level.close();
  } catch (error) {
    throw unusable(folder, error);
  }
}

async function copyDatabase(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const name of (await readdir(from)).filter((name) => DATABASE_FILE.test(name))) {
    await copyFile(join(from, name), join(to, name), constants.COPYFILE_FICLONE);
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** In the system's own words, such as "No space left on device". */
export function unusable(folder: string, error: unknown): Failure {
  return new Failure(`Cannot use the data folder ${folder}: ${rootCause(error).message}.`);
}

function rootCause(error: unknown): NodeJS.ErrnoException {
  const { cause } = error as Error;
  return cause ? rootCause(cause) : (error as Error);
}
