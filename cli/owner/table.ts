import { existsSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { DynamoDBClient, PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";
import type { Item } from "../../functions/store/item.ts";
import { TABLE } from "../../functions/table.ts";
import { LOCAL_TABLE, openDatabase } from "../server/database.ts";
import { Failure } from "../shell.ts";
import { parseItem } from "./backup-file.ts";

/** Which games an owner's command works on: a deployment's table, or else the local server's. */
export interface TableOptions {
  data: string;
  table?: string;
  profile?: string;
  region?: string;
}

export interface Table {
  client: DynamoDBClient;
  name: string;
  /** What to call it in a sentence. */
  label: string;
  /** Writes items, given as DynamoDB's JSON. Gives the number written. */
  putAll(items: string[], overwrite: boolean): Promise<number>;
  /** Erases from the local files what was deleted. DynamoDB needs no telling. */
  compact?(): Promise<void>;
  close(): Promise<void> | void;
}

/** Enough to hide a distant region's delay, and fewer than the SDK's 50 connections. */
const WRITES_AT_ONCE = 32;

/** Opens the table for `work`. A missing data folder is taken for a typo, unless `mayCreate`. */
export async function withTable(
  options: TableOptions,
  work: (table: Table) => Promise<void>,
  { mayCreate = false } = {},
): Promise<void> {
  const table = options.table
    ? deployedTable(options.table, options)
    : await localTable(options.data, mayCreate);
  try {
    await work(table);
  } finally {
    await table.close();
  }
}

async function localTable(data: string, mayCreate: boolean): Promise<Table> {
  const folder = join(data, "server");
  if (!mayCreate && !existsSync(folder)) {
    throw new Failure(`No server has kept games in ${data}. Say where with --data or --table.`);
  }
  return { ...(await openDatabase(folder)), name: LOCAL_TABLE, label: folder };
}

/** Credentials and region are found as the AWS command line finds them. */
function deployedTable(name: string, { profile, region }: TableOptions): Table {
  const client = new DynamoDBClient({
    profile,
    region,
    // A new table throttles a restore until it has grown, so this waits longer than a function may.
    maxAttempts: 8,
    requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
  });
  const label = `the table ${name}`;
  const send = client.send.bind(client) as (command: object) => Promise<unknown>;
  client.send = (command: object) =>
    send(command).catch((error) => {
      // An unmet condition is no fault: the caller expects it and handles it.
      if (error.name === "ConditionalCheckFailedException") throw error;
      throw new Failure(`Cannot use ${label}: ${error.message || error.code}`);
    });

  /** One call for each item, because only a single put can refuse to replace an item atomically. */
  async function putAll(items: string[], overwrite: boolean): Promise<number> {
    const ConditionExpression = overwrite
      ? undefined
      : `attribute_not_exists(${TABLE.partitionKey})`;
    let written = 0;
    async function put(json: string): Promise<void> {
      try {
        await client.send(
          new PutItemCommand({ TableName: name, Item: parseItem(json), ConditionExpression }),
        );
        written++;
      } catch (error) {
        if ((error as Error).name !== "ConditionalCheckFailedException") throw error;
      }
    }
    await Readable.from(items).forEach(put, { concurrency: WRITES_AT_ONCE });
    return written;
  }
  return { client, name, label, putAll, close: () => client.destroy() };
}

/** Every item, with one page in memory at a time. */
export async function* scan({ client, name }: Table): AsyncGenerator<Item> {
  const input = { TableName: name, ConsistentRead: true };
  for await (const { Items = [] } of paginateScan({ client, pageSize: 500 }, input)) yield* Items;
}
