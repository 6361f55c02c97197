import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { pipeline as pipe } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import type { Item } from "../../functions/store/item.ts";
import { TABLE } from "../../functions/table.ts";
import { Failure } from "../shell.ts";

// A backup is gzipped lines of JSON: a header, each item as DynamoDB sends it, and a last line.
// It does not look inside an item, so it also carries the kinds that later releases add.

const HEADER = '{"numbaseball":"backup","format":1}';
const lastLine = (count: number): string => JSON.stringify({ end: count });

/** Gives the number of items. The file appears only once whole, and only this user can read it. */
export async function writeBackup(file: string, items: AsyncIterable<Item>): Promise<number> {
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    let batch = `${HEADER}\n`;
    for await (const item of items) {
      batch += `${JSON.stringify(item, bytesToBase64)}\n`;
      // Lines go to gzip a hundred at a time, because each write is a trip to another thread.
      if (++count % 100 > 0) continue;
      yield batch;
      batch = "";
    }
    yield `${batch}${lastLine(count)}\n`;
  }

  const partial = `${file}.${process.pid}.partial`;
  process.once("exit", () => rmSync(partial, { force: true }));
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
    return count;
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot write ${file}: ${(error as Error).message}.`);
  }
}

/** Each item's JSON. If the file is cut off or damaged, this may throw only after the last one. */
export async function* readBackup(file: string): AsyncGenerator<string> {
  const lines = linesOf(file);
  try {
    if ((await lines.next()).value !== HEADER) {
      throw new Failure(`${file} is not a backup that this release can read.`);
    }
    let count = 0;
    let isWhole = false;
    for await (const line of lines) {
      isWhole = line === lastLine(count++);
      if (isWhole) continue;
      if (!hasKeys(JSON.parse(line))) throw new Error("A line is not an item.");
      yield line;
    }
    if (!isWhole) throw new Error("The last line is missing.");
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (error instanceof Failure) throw error;
    if (syscall) throw new Failure(`Cannot read ${file}: ${message}.`);
    throw new Failure(`${file} is cut off, damaged or not a backup.`);
  }
}

function hasKeys(item: Item): boolean {
  return [TABLE.partitionKey, TABLE.sortKey].every((name) => typeof item[name]?.S === "string");
}

/** An item's JSON as the SDK takes it, which is with bytes in place of base64. */
export function parseItem(json: string): Item {
  return JSON.parse(json, base64ToBytes);
}

/** Not readline, whose newer releases also break a line at U+2028, which JSON allows in a text. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = "";
  // An error of either stream comes out of the loop, so the callback has nothing to do.
  const unzipped = pipe(createReadStream(file), createGunzip(), () => undefined);
  for await (const text of unzipped.setEncoding("utf8")) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

function bytesToBase64(_name: string, value: unknown): unknown {
  return value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value;
}

function base64ToBytes(name: string, value: unknown): unknown {
  const decode = (text: string): Buffer => Buffer.from(text, "base64");
  if (name === "B" && typeof value === "string") return decode(value);
  return name === "BS" && Array.isArray(value) ? value.map(decode) : value;
}
