import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../shell.ts";

/**
 * The terminal's keys for one server. Whoever has a key is that player, so only this user may read
 * them. No key is ever thrown away, because a server that refuses it may get its old data back.
 */
export class KeyFile {
  private readonly current: string;
  private readonly earlier: string;
  private readonly seeds: string;

  constructor(
    private readonly data: string,
    server: string,
  ) {
    this.current = join(data, "keys", encodeURIComponent(server));
    this.earlier = `${this.current}+earlier`;
    this.seeds = `${this.current}+seed`;
  }

  /** The latest first. Whoever deletes the current key wants a new player, not an earlier one. */
  keys(): string[] {
    const [key] = linesOf(this.current);
    return key ? [...new Set([key, ...linesOf(this.earlier).reverse()])] : [];
  }

  /**
   * The seed that a new player's key is made from. Terminals that start together each add one to a
   * file and all use the first, so they become one player. A folder that cannot be written fails
   * here, before there is a key to lose.
   */
  sharedSeed(): string {
    const offer = randomUUID();
    this.append(this.seeds, offer);
    return linesOf(this.seeds)[0] ?? offer;
  }

  /** Makes this the current key, in one step, so that no other terminal reads half of it. */
  keep(key: string): void {
    const [old] = linesOf(this.current);
    if (key !== old) {
      if (old) this.append(this.earlier, old);
      const next = `${this.current}+${randomUUID()}`;
      this.append(next, key, "");
      renameSync(next, this.current);
    }
    rmSync(this.seeds, { force: true });
  }

  private append(file: string, text: string, end = "\n"): void {
    try {
      mkdirSync(join(this.data, "keys"), { recursive: true, mode: 0o700 });
      appendFileSync(file, text + end, { mode: 0o600, flush: true });
    } catch (error) {
      const { message } = error as Error;
      throw new Failure(`Cannot keep a player in ${this.data}: ${message}.`);
    }
  }
}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, "utf8").match(/\S+/g) ?? [];
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return [];
    throw new Failure(`Cannot read a player's key: ${message}.`);
  }
}
