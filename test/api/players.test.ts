import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { randomText } from "../../client/client.ts";
import { createHandlers } from "../../functions/handlers/index.ts";
import { ok, outcome, regular, tracesOf, useWorld } from "../support/api-player.ts";
import { intercept } from "../support/database-tap.ts";

const world = await useWorld();
world.handlers = createHandlers({ ...world.environment, allowedOrigins: ["https://school.test"] });
const start = (headers) =>
  world.call("POST", "/api/games", { body: { mode: "baseball" }, headers });

test.each([
  [{}, "201"],
  [{ origin: "http://game.test:3000", host: "game.test:3000" }, "201"],
  [{ origin: "https://game.test", host: "gateway.test", "sec-fetch-site": "same-origin" }, "201"],
  [{ origin: "https://school.test", host: "game.test", "sec-fetch-site": "cross-site" }, "201"],
  [{ origin: "https://other.test", host: "game.test" }, "403 foreign-origin"],
  [{ origin: "http://game.test:8080", host: "game.test:3000" }, "403 foreign-origin"],
  [{ origin: "https://a.game.test", "sec-fetch-site": "same-site" }, "403 foreign-origin"],
  [{ origin: "null" }, "403 foreign-origin"],
])("a start with the headers %j is a %s", async (headers, expected) => {
  const before = (await world.items()).length;
  expect(outcome(await start(headers))).toBe(expected);
  expect((await world.items()).length - before).toBe(Number(expected === "201"));
});

test.each([
  "00000000-0000-0000-0000-000000000000",
  "00000000-0000-4000-8000-000000000001",
  "ffffffff-ffff-ffff-ffff-ffffffffffff",
  "12345678-1234-1234-1234-123456789012",
  "0123456789abcdef0123456789abcdef",
  "abcdefghijklmnopqrstuvwxyz0123456789",
  "passwordpasswordpasswordpassword",
])("the seed %s is not random", async (seed) => {
  const { status, body } = await start({ "player-seed": seed });
  expect([status, body.detail]).toEqual([400, "“player-seed” must be random."]);
});

test("random seeds pass, in the forms that clients make them", async () => {
  const bytes = () => crypto.getRandomValues(new Uint8Array(20)).join("-");
  for (const make of [randomUUID, randomText, bytes]) {
    for (let count = 0; count < 20; count++) ok(await start({ "player-seed": make() }));
  }
});

test("the cookie gives back the players that a browser has lost, and drops those it is told to", async () => {
  const [ada, bo, cy] = [await regular(world, "Ada"), await regular(world), await regular(world)];
  let jar = [];
  const sync = async (body, headers) => {
    const reply = await world.call("POST", "/api/device", { body, headers, cookies: jar });
    jar = reply.cookies?.map((cookie) => cookie.split(";")[0]) ?? jar;
    return reply;
  };
  expect((await sync({})).cookies).toBeUndefined();

  const set = await sync(
    { keep: [ada.key, bo.key, cy.key, "x; Path=/"] },
    { "x-forwarded-proto": "https" },
  );
  expect(set.headers["cache-control"]).toBe("no-store");
  expect(set.cookies).toEqual([
    `numbaseball-keys=${ada.key}.${bo.key}.${cy.key}; Path=/api/device; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure`,
  ]);
  expect(outcome(await world.call("GET", "/api/stats", { cookies: jar }))).toBe("401 no-key");

  ok(await cy.delete("player"));
  expect(ok(await sync({ drop: [bo.key] })).recovered).toEqual([{ key: ada.key, name: "Ada" }]);
  const { cookies } = await sync({ drop: [ada.key, cy.key] });
  expect(cookies).toEqual([expect.stringMatching(/^numbaseball-keys=;.*Max-Age=0;.*Strict$/)]);
});

test("a deletion waits before it resends what a busy table passed over, then gives up", async () => {
  const player = await regular(world, "Busy");
  let batches = 0;
  const passOver = (times) => (forward, action, request) => {
    if (action !== "BatchWriteItem" || ++batches > times) return forward();
    const { RequestItems } = JSON.parse(new TextDecoder().decode(request.body));
    const body = Buffer.from(JSON.stringify({ UnprocessedItems: RequestItems }));
    return { response: { statusCode: 200, headers: {}, body } };
  };
  expect(outcome(await intercept(passOver(Infinity), () => player.delete("player")))).toBe(
    "503 busy",
  );
  expect(batches).toBe(6);
  ok(await intercept(passOver(8), () => player.delete("player")));
  expect(await tracesOf(world, player, "Busy")).toEqual([]);
});
