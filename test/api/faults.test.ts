import { once } from "node:events";
import { createServer } from "node:http";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createHandlers } from "../../functions/handlers/index.ts";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { createClient } from "../../functions/store/dynamodb.ts";
import { newcomer, ok, outcome, regular, useWorld } from "../support/api-player.ts";
import { errorReply, intercept, skipBackOff, withFaults } from "../support/database-tap.ts";
import { scenes } from "../support/scenes/index.ts";

const world = await useWorld();
beforeAll(skipBackOff);

/** The routes that have several calls under way at once. */
const SIDE_BY_SIDE = {
  getChallenge: 2,
  closeChallenge: 2,
  removeEntry: 2,
  listParts: 3,
  deletePlayer: 3,
};

test.each(scenes)(
  "$title: a database that goes down midway is a 503, and a retry works",
  async (scene) => {
    for (let healthy = 0; ; healthy++) {
      const player = await regular(world);
      const request = await scene.prepare(world, player);
      let calls = 0;
      const choose = () => ++calls > healthy && "a failure after the write";
      const reply = await withFaults(choose, () => player.send(...request));
      if (calls <= healthy) return expect(reply.status).toBeLessThan(300);
      expect(outcome(reply)).toBe("503 busy");
      expect(reply.headers["retry-after"]).toBe("1");
      // Each call to a hung database takes most of the 3 s, so none may follow the one that failed.
      const sideBySide = SIDE_BY_SIDE[scene.route] ?? 1;
      expect(calls - healthy).toBeLessThanOrEqual(2 * sideBySide);
      const done = scene.route.startsWith("delete") ? /^204|401|404/ : /^20/;
      expect(outcome(await player.send(...request))).toMatch(done);
    }
  },
);

/** A guess without `turn` whose first write commits and fails. `meanwhile` precedes the resend. */
async function guessWithLostWrite(meanwhile) {
  const player = newcomer(world);
  const game = await player.play({ mode: "higher-lower" }, 7);
  let writes = 0;
  const hook = async (forward, action) => {
    const result = await forward();
    if (action !== "PutItem" || ++writes > 1) return result;
    await result.response.body.toArray();
    await intercept(undefined, () => meanwhile(player, game));
    return errorReply(500, "InternalServerError");
  };
  const reply = await intercept(hook, () => player.guess(game, 15));
  return [
    outcome(reply),
    ok(await player.get(`games/${game.id}`)).guesses.map(({ guess }) => guess),
  ];
}

test("the SDK's resend recognises its own write", async () => {
  expect(await guessWithLostWrite(() => {})).toEqual(["200", [15]]);
});

test("a write that another has followed is not made again", async () => {
  const otherTab = (player, game) => player.guess(game, 3);
  expect(await guessWithLostWrite(otherTab)).toEqual(["503 busy", [15, 3]]);
});

test("a write that keeps losing its race is a 503", async () => {
  const player = newcomer(world);
  const game = await player.play({ mode: "higher-lower" }, 7);
  const hook = (forward, action) =>
    action === "PutItem" ? errorReply(400, "ConditionalCheckFailedException") : forward();
  expect(outcome(await intercept(hook, () => player.guess(game, 15)))).toBe("503 busy");
});

test.each([
  ["sends no headers", () => {}],
  ["sends headers and no body", (response) => response.writeHead(200).write("{")],
])("a database that %s is a 503 under the deployed configuration", async (_title, answer) => {
  const server = createServer((_request, response) => answer(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { region, credentials } = world.database.config;
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const client = createClient({ region, credentials, endpoint });
  const { handlers } = world;
  onTestFinished(() => {
    world.handlers = handlers;
    server.close().closeAllConnections();
  });
  world.handlers = createHandlers({
    ...world.environment,
    store: new DynamoStore(client, "x", Date.now),
  });

  expect(outcome(await newcomer(world).post("games", { mode: "baseball" }))).toBe("503 busy");
  const { requestTimeout, socketTimeout } = client.config.requestHandler.httpHandlerConfigs();
  const attempts = await client.config.maxAttempts();
  expect(attempts * Math.max(requestTimeout, socketTimeout)).toBeLessThan(2500);
});
