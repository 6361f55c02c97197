import { Readable } from "node:stream";
import {
  DeleteItemCommand,
  type DynamoDBClient,
  type DynamoDBClientConfig,
  paginateScan,
} from "@aws-sdk/client-dynamodb";
import { createClient } from "../../functions/store/dynamodb.ts";
import { timeToLive } from "../../functions/store/item.ts";
import { TABLE } from "../../functions/table.ts";
import { type Dynalite, LOCAL_TABLE, openDynalite } from "./dynalite.ts";
import { checkFolder, lockFolder, unusable } from "./folder.ts";

export { LOCAL_TABLE };

// The SDK warns that its later releases will need a newer Node. This one is bundled, and works.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

export interface Database extends Dynalite {
  client: DynamoDBClient;
  /** How another client in this process can reach it. */
  config: DynamoDBClientConfig;
  /** Aborted, with a Failure, once the disk has failed a read or a write. */
  health: AbortSignal;
}

export interface OpenOptions {
  /** How long to wait for another process to let go of the folder. */
  patienceMs?: number;
  /** This process has opened the folder before, so it need not be read through again. */
  isChecked?: boolean;
}

/** An embedded DynamoDB with the game's table, kept in `folder`, or else in memory. */
export async function openDatabase(folder?: string, options: OpenOptions = {}): Promise<Database> {
  const health = new AbortController();
  /** After one failed write, LevelDB may lose the writes that follow. So the first fault stops all. */
  async function onDisk<T>(work: () => Promise<T>): Promise<T> {
    health.signal.throwIfAborted();
    return work().catch((error) => {
      health.abort(folder ? unusable(folder, error) : error);
      throw health.signal.reason;
    });
  }

  const lock = folder ? await lockFolder(folder, options.patienceMs) : undefined;
  try {
    if (folder && !options.isChecked) await checkFolder(folder);
    const dynalite = await onDisk(() => openDynalite(folder));
    const answer: Dynalite["answer"] = (...call) => onDisk(() => dynalite.answer(...call));
    const config = configFor(answer);
    return {
      answer,
      config,
      client: createClient(config),
      health: health.signal,
      putAll: (...call) => onDisk(() => dynalite.putAll(...call)),
      compact: () => onDisk(dynalite.compact),
      close: () => dynalite.close().finally(() => lock?.close()),
    };
  } catch (error) {
    await lock?.close();
    throw error;
  }
}

/** The SDK's requests are answered in this process, so nothing else can reach the database. */
function configFor(answer: Dynalite["answer"]): DynamoDBClientConfig {
  return {
    endpoint: "http://localhost",
    region: "local",
    credentials: { accessKeyId: "local", secretAccessKey: "local" },
    // Nothing would check a signature.
    signer: { sign: async (request) => request },
    // Left out, these would be taken from the user's own AWS set-up.
    defaultsMode: "standard",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    requestHandler: {
      async handle(request: { headers: { "x-amz-target": string }; body: Uint8Array }) {
        const body = new TextDecoder().decode(request.body);
        const reply = await answer(request.headers["x-amz-target"], body);
        return { response: { ...reply, headers: {}, body: Readable.from(reply.body) } };
      },
    },
  };
}

/** Drops expired items, as DynamoDB does by itself, and erases all that is gone from the files. */
export async function tidy({ client, compact }: Database): Promise<void> {
  const isExpired = "#ttl <= :now";
  const common = {
    TableName: LOCAL_TABLE,
    ExpressionAttributeNames: { "#ttl": TABLE.timeToLive },
    ExpressionAttributeValues: { ":now": timeToLive(Date.now()) },
  };
  const ProjectionExpression = `${TABLE.partitionKey}, ${TABLE.sortKey}`;
  const scan = { ...common, FilterExpression: isExpired, ProjectionExpression };
  for await (const { Items = [] } of paginateScan({ client, pageSize: 500 }, scan)) {
    for (const Key of Items) {
      const drop = new DeleteItemCommand({ ...common, Key, ConditionExpression: isExpired });
      await client.send(drop).catch((error) => {
        // A request has put a new item in its place since the scan.
        if (error.name !== "ConditionalCheckFailedException") throw error;
      });
    }
  }
  await compact();
}
