import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import { randomId } from "../ids.ts";
import { TABLE } from "../table.ts";
import { fromFormat1 } from "./format-1.ts";

export const FORMAT = { N: "2" };

/** A write is billed by the kilobyte, of which the keys and other attributes take the rest. */
const MAX_PLAIN_BYTES = 900;

/** Where a value of type T is kept. */
export interface Key<T = unknown> {
  partition: string;
  sort: string;
  /** Never set: it only carries the type. */
  holds?: T;
}

export function key<T>(partition: string, sort: string): Key<T> {
  return { partition, sort };
}

export interface Expiring {
  expiresAt: number;
}

export type Item = Record<string, AttributeValue>;

export function keyAttributes({ partition, sort }: Key): Item {
  return { [TABLE.partitionKey]: { S: partition }, [TABLE.sortKey]: { S: sort } };
}

/** The value is JSON in one attribute. `revision` is new with each write, and names that write. */
export function toItem(key: Key, value: object): Item {
  const { expiresAt } = value as { expiresAt?: number };
  const json = JSON.stringify(value);
  return {
    ...keyAttributes(key),
    format: FORMAT,
    revision: { S: randomId(12) },
    data:
      Buffer.byteLength(json) > MAX_PLAIN_BYTES ? { B: zlib().deflateRawSync(json) } : { S: json },
    ...(expiresAt && { [TABLE.timeToLive]: timeToLive(expiresAt) }),
  };
}

export function fromItem<T>({ format, data, [TABLE.sortKey]: sort }: Item): T {
  const json = data?.B ? zlib().inflateRawSync(data.B).toString() : (data?.S ?? "");
  if (format?.N === FORMAT.N) return JSON.parse(json);
  if (format?.N === "1") return fromFormat1(sort?.S ?? "", json) as T;
  // After a rollback, a later release's item must not be half understood and written back.
  throw new RangeError(`Unknown item format ${format?.N}`);
}

/** DynamoDB can take days to drop an expired item, so a reader has to check. */
export function liveValue<T>(item: Item | undefined, now: number): T | undefined {
  const expired = Number(item?.[TABLE.timeToLive]?.N) * 1000 <= now;
  return item && !expired ? fromItem(item) : undefined;
}

export function timeToLive(expiresAt: number): AttributeValue {
  return { N: String(Math.floor(expiresAt / 1000)) };
}

/** Most items are plain, so a function loads this only when it meets one that is not. */
function zlib(): typeof import("node:zlib") {
  return process.getBuiltinModule("node:zlib");
}
