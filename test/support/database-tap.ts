import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter, once } from "node:events";
import { LOCAL_TABLE } from "../../cli/server/database.ts";
import { createHandlers } from "../../functions/handlers/index.ts";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { createClient } from "../../functions/store/dynamodb.ts";

const hooks = new AsyncLocalStorage();

/** Puts a tap under the SDK's retries, where each attempt becomes an HTTP request. */
export function tap(world) {
  const { config, client } = world.database;
  const handle = (request, options) => {
    const forward = () => client.config.requestHandler.handle(request, options);
    const action = request.headers["x-amz-target"].split(".")[1];
    return hooks.getStore()?.(forward, action, request) ?? forward();
  };
  const tapped = createClient({ ...config, requestHandler: { handle } });
  world.environment.store = new DynamoStore(tapped, LOCAL_TABLE, world.environment.clock);
  world.handlers = createHandlers(world.environment);
  return world;
}

/** Runs `work` with `hook(forward, action, request)` in charge of its database calls, and of no others. */
export function intercept(hook, work) {
  return hooks.run(hook, work);
}

export async function callsOf(work) {
  const actions = [];
  await intercept((_forward, action) => void actions.push(action), work);
  return actions;
}

/** Starts `work` and holds it before its nth database call, if it gets that far. */
export async function pauseAt(nth, work) {
  let calls = 0;
  const gate = new EventEmitter();
  const [arrived, released] = [once(gate, "arrive"), once(gate, "release")];
  const result = intercept((forward) => {
    if (++calls < nth) return forward();
    gate.emit("arrive");
    return released.then(forward);
  }, work);
  await Promise.race([arrived, result]);
  return {
    paused: calls >= nth,
    finish() {
      gate.emit("release");
      return result;
    },
  };
}

export function errorReply(statusCode, type) {
  const body = Buffer.from(JSON.stringify({ __type: `com.amazonaws.dynamodb.v20120810#${type}` }));
  return { response: { statusCode, headers: {}, body } };
}

const complete = async (forward) => (await forward()).response.body.toArray();

const FAULTS = {
  "a failure before the write": async () => errorReply(500, "InternalServerError"),
  "a failure after the write": async ({ forward }) => {
    await complete(forward);
    return errorReply(500, "InternalServerError");
  },
  throttling: async () => errorReply(400, "ProvisionedThroughputExceededException"),
  "a timeout whose write lands late": async ({ forward, late }) => {
    late.push(forward);
    throw Object.assign(new Error("Timed out"), { name: "TimeoutError" });
  },
  "a handler that dies": ({ die }) => die(),
};
export const FAULT_KINDS = Object.keys(FAULTS);

/**
 * Runs one request, asking `choose` at each database call for a kind of fault, or none. It gives
 * the reply, or nothing if the handler died, once every write on its way has landed.
 */
export async function withFaults(choose, request) {
  const [underWay, late] = [[], []];
  let isOver = false;
  const reply = await new Promise((resolve, reject) => {
    const die = () => {
      isOver = true;
      resolve(undefined);
      return new Promise(() => {});
    };
    const hook = (send) => {
      // Lambda freezes a function that has replied, so nothing more goes out.
      if (isOver) return die();
      const forward = () => underWay[underWay.push(send()) - 1];
      return FAULTS[choose()]?.({ forward, late, die }) ?? forward();
    };
    intercept(hook, request).then(resolve, reject);
  });
  isOver = true;
  for (const forward of late) await complete(forward);
  await Promise.all(underWay);
  return reply;
}

/** Back-off is a random share of a wait, in the SDK and in the store. This makes the share 0. */
export function skipBackOff() {
  const { random } = Math;
  Math.random = () => 0;
  return () => {
    Math.random = random;
  };
}
