import {
  type AttributeValue,
  BatchWriteItemCommand,
  DeleteItemCommand,
  type DynamoDBClient,
  type DynamoDBServiceException,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  UpdateItemCommand,
  type WriteRequest,
} from "@aws-sdk/client-dynamodb";
import { Refusal } from "../../game/refusal.ts";
import { TABLE } from "../table.ts";
import {
  FORMAT,
  fromItem,
  type Item,
  type Key,
  keyAttributes,
  liveValue,
  timeToLive,
  toItem,
} from "./item.ts";
import type { Store } from "./store.ts";

const RACE_ATTEMPTS = 8;
const BATCH_SIZE = 25;
const BATCH_ATTEMPTS = 6;

/** A change to a count: DynamoDB's update and condition expressions, and the numbers in them. */
interface CountChange {
  set: string;
  onlyIf: string;
  numbers: Record<string, number>;
  ttl: AttributeValue;
}

/** The store, in one DynamoDB table. */
export class DynamoStore implements Store {
  constructor(
    private readonly client: DynamoDBClient,
    private readonly table: string,
    private readonly clock: () => number,
  ) {}

  withExpired(): Store {
    return new DynamoStore(this.client, this.table, () => 0);
  }

  async get<T>(key: Key<T>): Promise<T | undefined> {
    return liveValue(await this.read(key), this.clock());
  }

  async put<T extends object>(key: Key<T>, value: T): Promise<void> {
    const put = new PutItemCommand({ TableName: this.table, Item: toItem(key, value) });
    await this.client.send(put).catch(unavailable);
  }

  async update<T extends object, Next extends T | undefined>(
    key: Key<T>,
    change: (current: T | undefined) => Next | Promise<Next>,
  ): Promise<Next> {
    for (let attempt = 1; attempt <= RACE_ATTEMPTS; attempt++) {
      const item = await this.read(key);
      const current = liveValue<T>(item, this.clock());
      const next = await change(current);
      if (!next || next === current || (await this.replace(item, toItem(key, next)))) return next;
      await sleep(Math.random() * 10 * attempt);
    }
    throw new Refusal("busy", {});
  }

  async list<T>(prefix: Key<T>, limit = Infinity, before?: Key<T>): Promise<[Key<T>, T][]> {
    const items: Item[] = [];
    let cursor = before && keyAttributes(before);
    do {
      const query = new QueryCommand({
        TableName: this.table,
        KeyConditionExpression: `${TABLE.partitionKey} = :partition AND begins_with(${TABLE.sortKey}, :prefix)`,
        ExpressionAttributeValues: {
          ":partition": { S: prefix.partition },
          ":prefix": { S: prefix.sort },
        },
        ExclusiveStartKey: cursor,
        Limit: Math.min(limit - items.length, 10_000),
        ScanIndexForward: false,
        ConsistentRead: true,
      });
      const page = await this.client.send(query).catch(unavailable);
      items.push(...(page.Items ?? []));
      cursor = page.LastEvaluatedKey;
    } while (cursor && items.length < limit);
    return items.map((item) => [{ ...prefix, sort: item[TABLE.sortKey]?.S ?? "" }, fromItem(item)]);
  }

  async remove(key: Key): Promise<void> {
    const remove = new DeleteItemCommand({ TableName: this.table, Key: keyAttributes(key) });
    await this.client.send(remove).catch(unavailable);
  }

  async removeAll(keys: Key[]): Promise<void> {
    for (let from = 0; from < keys.length; from += BATCH_SIZE) {
      const batch = keys.slice(from, from + BATCH_SIZE);
      await this.writeBatch(batch.map((key) => ({ DeleteRequest: { Key: keyAttributes(key) } })));
    }
  }

  async countUp(key: Key, max: number, expiresAt: number): Promise<boolean> {
    const count = countIn(await this.read(key));
    if (count >= max) return false;
    return this.changeCount(key, {
      set: "taken = if_not_exists(taken, :count) + :one, raisedAt = :now",
      onlyIf: "attribute_not_exists(taken) OR taken < :max",
      numbers: { ":count": count, ":one": 1, ":now": this.clock(), ":max": max },
      ttl: timeToLive(expiresAt),
    });
  }

  async countDown(key: Key): Promise<void> {
    const item = await this.read(key);
    const ttl = item?.[TABLE.timeToLive];
    if (!ttl) return;
    await this.changeCount(key, {
      set: "taken = if_not_exists(taken, :count) - :one",
      onlyIf: "attribute_exists(members) OR taken >= :one",
      numbers: { ":count": countIn(item), ":one": 1 },
      ttl,
    });
  }

  async correctCount(key: Key, actual: number, quietSince: number): Promise<void> {
    const item = await this.read(key);
    const ttl = item?.[TABLE.timeToLive];
    if (!ttl || countIn(item) === actual || !(Number(item.raisedAt?.N) <= quietSince)) return;
    await this.changeCount(key, {
      set: "taken = :actual",
      onlyIf: "raisedAt <= :quietSince",
      numbers: { ":actual": actual, ":quietSince": quietSince },
      ttl,
    });
  }

  private changeCount(key: Key, { set, onlyIf, numbers, ttl }: CountChange): Promise<boolean> {
    const values = Object.entries(numbers).map(([name, value]) => [name, { N: String(value) }]);
    const update = new UpdateItemCommand({
      TableName: this.table,
      Key: keyAttributes(key),
      UpdateExpression: `SET ${set}, #format = :format, #ttl = :ttl REMOVE members`,
      ConditionExpression: onlyIf,
      ExpressionAttributeNames: { "#format": "format", "#ttl": TABLE.timeToLive },
      ExpressionAttributeValues: { ...Object.fromEntries(values), ":format": FORMAT, ":ttl": ttl },
    });
    return this.client.send(update).then(() => true, unmetCondition);
  }

  private async read(key: Key): Promise<Item | undefined> {
    const get = new GetItemCommand({
      TableName: this.table,
      Key: keyAttributes(key),
      ConsistentRead: true,
    });
    return (await this.client.send(get).catch(unavailable)).Item;
  }

  /** A busy table leaves some requests undone. Sending those again at once would keep it busy. */
  private async writeBatch(requests: WriteRequest[]): Promise<void> {
    let left = requests;
    for (let attempt = 0; attempt < BATCH_ATTEMPTS; attempt++) {
      if (attempt > 0) await sleep(25 * 2 ** attempt * (1 + Math.random()));
      const batch = new BatchWriteItemCommand({ RequestItems: { [this.table]: left } });
      const { UnprocessedItems } = await this.client.send(batch).catch(unavailable);
      left = UnprocessedItems?.[this.table] ?? [];
      if (left.length === 0) return;
    }
    throw new Refusal("busy", {});
  }

  private replace(old: Item | undefined, next: Item): Promise<boolean> {
    // A write can succeed although its answer is lost. The SDK then sends it again, so the condition
    // also accepts the write's own revision. If someone else has written since, nobody can tell
    // whether the first attempt counted. The result is then `busy`, and the change is not made twice.
    const put = new PutItemCommand({
      TableName: this.table,
      Item: next,
      ConditionExpression: `revision = :own OR ${old ? "revision = :old" : "attribute_not_exists(revision)"}`,
      ExpressionAttributeValues: {
        ":own": next.revision as AttributeValue,
        ...(old && { ":old": old.revision }),
      },
    });
    return this.client.send(put).then(
      () => true,
      (error) => (error.$metadata?.attempts > 1 ? unavailable(error) : unmetCondition(error)),
    );
  }
}

/** Format 1 kept a set of ids in place of the number. The first change of the count drops it. */
function countIn(item: Item | undefined): number {
  return Number(item?.taken?.N ?? item?.members?.SS?.length ?? 0);
}

/** Loading `node:timers/promises` for this would slow every cold start. */
function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function unavailable(cause: unknown): never {
  throw new Refusal("busy", {}, { cause });
}

function unmetCondition(error: DynamoDBServiceException): false {
  return error.name === "ConditionalCheckFailedException" ? false : unavailable(error);
}
