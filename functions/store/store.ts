import type { Key } from "./item.ts";

/** Typed values under keys. Reads are consistent, and any failure is the refusal `busy`. */
export interface Store {
  /** The same store with its expired values in sight, because deletion has to find those too. */
  withExpired(): Store;

  get<T>(key: Key<T>): Promise<T | undefined>;

  /** Writes without a condition, so it suits only values that no two requests fight over. */
  put<T extends object>(key: Key<T>, value: T): Promise<void>;

  /**
   * One read, and one write that holds only if nobody wrote in between; else `change` runs again.
   * If `change` returns the value that it was given, nothing is written.
   */
  update<T extends object, Next extends T | undefined>(
    key: Key<T>,
    change: (current: T | undefined) => Next | Promise<Next>,
  ): Promise<Next>;

  /** The values whose sort keys start with the prefix's, last first. Expired ones are included. */
  list<T>(prefix: Key<T>, limit?: number, before?: Key<T>): Promise<[Key<T>, T][]>;

  remove(key: Key): Promise<void>;
  removeAll(keys: Key[]): Promise<void>;

  /**
   * Adds 1 to a count unless it has reached `max`, and says whether it did. Hundreds can do so at
   * once without a race. An update that has to be sent again may count twice.
   */
  countUp(key: Key, max: number, expiresAt: number): Promise<boolean>;
  countDown(key: Key): Promise<void>;

  /** Sets a count to its true value, unless it has been raised after the time `quietSince`. */
  correctCount(key: Key, actual: number, quietSince: number): Promise<void>;
}
