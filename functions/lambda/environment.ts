import { writeSync } from "node:fs";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";
import type { Environment } from "../context.ts";
import { ORIGINS_VARIABLE } from "../site.ts";
import { DynamoStore } from "../store/dynamo-store.ts";
import { createClient } from "../store/dynamodb.ts";
import { TABLE } from "../table.ts";
import { clientConfig } from "./client-config.ts";

const { env } = process;
const client = createClient(clientConfig(env));

/** The world as a function finds it on Lambda. Built while it starts, when it has the most CPU. */
export const environment: Environment = {
  store: new DynamoStore(client, env[TABLE.nameVariable] ?? "", Date.now),
  drawer: new SecretDrawer(),
  clock: Date.now,
  allowedOrigins: env[ORIGINS_VARIABLE]?.split(",").filter(Boolean),
  // `process.stdout` would first set up a stream.
  log: (line) => writeSync(1, `${JSON.stringify(line)}\n`),
};
