import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkFolder, Damage, lockFolder, repairFolder } from "../server/folder.ts";
import { Failure } from "../shell.ts";

/** Checks the server's games and the terminal's, and rebuilds each folder that is damaged. */
export async function repair(data: string): Promise<void> {
  const folders = ["server", "terminal"].map((name) => join(data, name)).filter(existsSync);
  if (folders.length === 0) {
    throw new Failure(`No games are kept in ${data}. Say where with --data.`);
  }
  for (const folder of folders) {
    const lock = await lockFolder(folder);
    try {
      await checkFolder(folder);
      console.log(`${folder} is not damaged.`);
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      const keepAt = `${folder}-damaged-${Date.now()}`;
      await repairFolder(folder, keepAt);
      console.log(`Rebuilt ${folder} from what could be read. Its old files are in ${keepAt}.`);
    } finally {
      await lock.close();
    }
  }
}
