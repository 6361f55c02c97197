import { expect, onTestFinished, test, vi } from "vitest";
import { check } from "../../cli/check/check.ts";
import { createWorld } from "../support/world.ts";
import { cacheReads, editGames, editReplies, editRequests, setHeader, setReply } from "./faults.ts";
import { oneLineError, runHere, sandbox } from "./sandbox.ts";

// A check that runs in this process must leave the test runner's signals alone.
vi.mock("../../cli/shell.ts", async (original) => ({ ...(await original()), onStop() {} }));

async function deploy(wrap) {
  const world = await createWorld();
  onTestFinished(() => world.close());
  // No first guess finds these, so every game that is checked has an open state to show.
  world.secrets = ["987", "987", "987", 30, "9876"];
  return { world, url: await world.listen({ wrap }) };
}

const PAGE = /^\/$/;
const ASSETS = /^\/assets\//;
const API = /^\/api\//;

test("a good server passes, and is left as it was found", async () => {
  const { world, url } = await deploy();
  const { status, out } = await sandbox().run(["check", `${url}/#/baseball`]);
  expect(out).toMatch(/^(ok {4}.*\n){14}http.* is working\.\n$/);
  expect(status).toBe(0);
  expect(await world.items()).toEqual([]);
});

test("the local server passes", async () => {
  const { serve, run } = sandbox();
  expect(await run(["check", (await serve()).url])).toMatchObject({ status: 0, err: "" });
});

test.each([
  ["Page: The page answers 403, not 200", setReply(PAGE, { status: 403 })],
  ["redirects to /login", setReply(PAGE, { status: 302, headers: { location: "/login" } })],
  ["Page: The page has no settings", setReply(PAGE, { body: "<h1>It works</h1>" })],
  ["has content-type “text/plain”", setHeader(PAGE, "content-type", "text/plain")],
  [
    "Security headers: The page has no content-security-policy",
    editReplies(PAGE, ({ headers }) => delete headers["content-security-policy"]),
  ],
  ["Page caching: ", setHeader(PAGE, "cache-control", "max-age=86400")],
  [".js answers 403", setReply(/^\/assets\/.*\.js$/, { status: 403 })],
  ["has content-type “text/html”", setHeader(ASSETS, "content-type", "text/html")],
  ["it needs “public, max-age=31536000", setHeader(ASSETS, "cache-control", "no-cache")],
  ["Functions: The duel function answers 500", setReply(/wake\/duel/, { status: 500 })],
  ["API caching: A game reads the same after a guess", cacheReads()],
  ["API caching: A game has cache-control", setHeader(API, "cache-control", "max-age=60")],
  ["Number Baseball: An open game gives its secret away", editGames(() => ({ secret: "987" }))],
  [
    "Number Guessing: The clues contradict the secret",
    editGames((game) => game.secret === 30 && { secret: 1 }),
  ],
  [
    "Number Guessing: The game is wrongly called lost",
    editGames((game) => game.status === "won" && { status: "lost" }),
  ],
  ["Number Baseball: The game is not counted", editGames(() => ({ stats: undefined }))],
  [
    "Room: A room has cache-control",
    setHeader(/^\/api\/rooms\/\w{24}$/, "cache-control", "no-store"),
  ],
  [
    "Room: A lost game gives the secret away",
    editGames((game) => game.kind === "round" && { secret: 7 }),
  ],
  [
    "Errors: The error “not-found” answers 200, not 404",
    editReplies(API, (reply) => reply.status === 404 && Object.assign(reply, { status: 200 })),
  ],
  [
    "Errors: The error “out-of-turn” arrives with another body",
    editReplies(API, (reply) => reply.status === 409 && Object.assign(reply, { body: "{}" })),
  ],
  [
    "Errors: The error “bad-field” answers 200",
    editRequests((request) => Object.assign(request, { url: request.url.split("?")[0] })),
  ],
  [
    "New player: The server is busy. Please try again. (HTTP 502)",
    (inner) => (request, response) =>
      API.test(request.url) ? response.writeHead(502).end("<html>") : inner(request, response),
  ],
])("it finds, and still removes its player: %s", async (finding, wrap) => {
  const { world, url } = await deploy(wrap);
  const { out, failure } = await runHere(() => check(new URL(url)));
  expect(out.match(/^FAIL.*/gm)).toContainEqual(expect.stringContaining(finding));
  expect(failure).toMatch(/failed \d+ of its checks/);
  expect(await world.items()).toEqual([]);
});

test("without Authorization it stops at one player, and says that this one stays", async () => {
  const { world, url } = await deploy(editRequests(({ headers }) => delete headers.authorization));
  const ended = await sandbox().run(["check", url]);
  expect(ended.out).toMatch(
    /FAIL {2}Authorization: .*does not reach.*\nFAIL {2}Test player removed/,
  );
  expect(ended).toMatchObject(oneLineError("failed 2 of its checks"));
  expect(world.logs.filter(({ status }) => status === 201)).toHaveLength(1);
});

test("a deletion that does nothing is found out", async () => {
  const { url } = await deploy(
    (inner) => (request, response) =>
      request.method === "DELETE" ? response.writeHead(204).end() : inner(request, response),
  );
  expect((await runHere(() => check(new URL(url)))).out).toContain("FAIL  Test player removed");
});

test("Ctrl-C waits for the player to be removed", async () => {
  let release: (() => void) | undefined;
  const { world, url } = await deploy((inner) => (request, response) => {
    if (release || !request.url.endsWith("/guesses")) return inner(request, response);
    release = () => inner(request, response);
  });
  const command = sandbox().start(["check", url]);
  await vi.waitUntil(() => release, { timeout: 45_000 });
  const ended = command.stop("SIGINT");
  release();
  expect((await ended).status).toBe(130);
  expect(await world.items()).toEqual([]);
});

test("the player is removed though nobody reads the report", async () => {
  const { world, url } = await deploy();
  const command = sandbox().start(["check", url]);
  command.child.stdout.destroy();
  expect(await command.ended).toMatchObject({ status: 0, err: "" });
  expect(await world.items()).toEqual([]);
});

test("a server that cannot be reached is named", async () => {
  const { url } = await deploy(() => (_, response) => response.destroy());
  expect(await sandbox().run(["check", url])).toMatchObject(oneLineError(`Cannot reach ${url}`));
});
