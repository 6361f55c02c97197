import { type ClientRequest, Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import type { Duplex, Readable } from "node:stream";
import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";

const ATTEMPT_MS = 1100;

/**
 * The SDK never times out by default. Two short attempts ride over a connection that went stale
 * while the function was frozen, and still give up on a hung database within 3 s.
 */
export function createClient(config: DynamoDBClientConfig): DynamoDBClient {
  const client = new DynamoDBClient({
    maxAttempts: 2,
    cacheMiddleware: true,
    cacheEndpoints: true,
    requestHandler: {
      requestTimeout: ATTEMPT_MS,
      throwOnRequestTimeout: true,
      socketTimeout: ATTEMPT_MS,
      httpAgent: createPool(HttpAgent),
      httpsAgent: createPool(HttpsAgent),
    },
    streamCollector: readReply,
    ...config,
  });
  // The SDK's usage report is a header that DynamoDB does not need.
  client.middlewareStack.removeByTag("USER_AGENT");
  return client;
}

/**
 * Lambda drops idle connections without a word. When one from the pool fails, the others there are
 * as old, so they go too, and the second attempt connects afresh.
 */
function createPool(Agent: typeof HttpAgent): HttpAgent {
  class Pool extends Agent {
    override reuseSocket(socket: Duplex, request: ClientRequest): void {
      super.reuseSocket(socket, request);
      request.once("error", () => {
        for (const idle of Object.values(this.freeSockets).flat()) idle?.destroy();
      });
    }
  }
  return new Pool({ keepAlive: true, maxSockets: 50 });
}

/** The SDK's own way to read a reply loads web streams, and adds half to a busy function's memory. */
function readReply(stream: Readable): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk) => chunks.push(chunk));
    stream.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
  });
}
