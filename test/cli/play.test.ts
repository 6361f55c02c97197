import { PassThrough } from "node:stream";
import { afterAll, expect, test } from "vitest";
import { findAddress, pathOf } from "../../cli/link.ts";
import { Terminal } from "../../cli/play/terminal.ts";
import { fillIn } from "../../cli/play/visit.ts";
import { createWorld } from "../support/world.ts";
import { oneLineError, sandbox } from "./sandbox.ts";

const world = await createWorld();
const url = await world.listen({ settings: { author: "Ada", guessingTitle: "Room 4" } });
afterAll(() => world.close());

async function play(secrets, args, lines) {
  world.secrets = secrets;
  const { status, out, err } = await sandbox().run(["play", "--url", url, ...args], lines);
  expect({ status, err }).toEqual({ status: 0, err: "" });
  return out;
}

test("a visit of baseball, word for word", async () => {
  const loss = ["123", "124", "125", "126", "127"];
  const lines = ["935", "915", "395", "865", "913", "maybe", "Y", ...loss, "no", "123"];
  expect(await play(["913", "987"], ["--name", "민준"], lines)).toMatchInlineSnapshot(`
    "Number Baseball · By Ada
    Find three different digits, 1 to 9, in 5 tries. A right digit in the right
    place is a strike; in another place, a ball. Three strikes win.
    Type “hint” for a hint, or “quit” to stop.

    Playing as 민준
    Play ball! You have 5 tries.
    Enter your guess (5 chances left): 935
    1 strike and 1 ball
    Enter your guess (4 chances left): 915
    2 strikes
    Enter your guess (3 chances left): 395
    2 balls
    Enter your guess (2 chances left): 865
    No strike and no ball
    Enter your guess (1 chance left): 913
    3 strikes

    You win! You found 913 in 5 tries.
    Games played: 1   Wins: 1   Win percentage: 100%
    Continue? [y] Start Game  [n] Stop  [r] Review: maybe
    Type y, n or r.
    Continue? [y] Start Game  [n] Stop  [r] Review: Y

    Play ball! You have 5 tries.
    Enter your guess (5 chances left): 123
    No strike and no ball
    Enter your guess (4 chances left): 124
    No strike and no ball
    Enter your guess (3 chances left): 125
    No strike and no ball
    Enter your guess (2 chances left): 126
    No strike and no ball
    Enter your guess (1 chance left): 127
    1 strike

    You lose. The game has ended. The secret was 987.
    Games played: 2   Wins: 1   Win percentage: 50%
    Continue? [y] Start Game  [n] Stop  [r] Review: no
    Thanks for playing.
    "
  `);
});

test("a visit of higher-lower, word for word", async () => {
  const lines = ["15", "3", " 07 ", "Start Game", "30", "y", "1", "2", "3", "n"];
  expect(await play([7, 30, 9], ["higher-lower", "--tries", "3"], lines)).toMatchInlineSnapshot(`
    "Room 4 · By Ada
    Find a whole number from 1 to 30. Each miss tells you whether it was too high
    or too low. A win on try n scores (10 − n)², so sooner is better.
    Type “hint” for a hint, or “quit” to stop.

    Play ball! You have 3 tries.
    Enter your guess (3 chances left): 15
    Too high: 15 is higher than the secret.
    Enter your guess (2 chances left): 3
    Too low: 3 is lower than the secret.
    Enter your guess (1 chance left):  07 
    Correct

    You win! You found 7 in 3 tries. You get 49 points, for a total of 49.
    Games played: 1   Wins: 1   Win percentage: 100%   Points: 49
    Continue? [y] Start Game  [n] Stop  [r] Review: Start Game

    Play ball! You have 3 tries.
    Enter your guess (3 chances left): 30
    Correct

    You win! You found 30 in 1 try. You get 81 points, for a total of 130.
    Games played: 2   Wins: 2   Win percentage: 100%   Points: 130
    Continue? [y] Start Game  [n] Stop  [r] Review: y

    Play ball! You have 3 tries.
    Enter your guess (3 chances left): 1
    Too low: 1 is lower than the secret.
    Enter your guess (2 chances left): 2
    Too low: 2 is lower than the secret.
    Enter your guess (1 chance left): 3
    Too low: 3 is lower than the secret.

    You lose. The game has ended. The secret was 9. You get 0 points. Press “Start Game” to play again.
    Games played: 3   Wins: 2   Win percentage: 66.7%   Points: 130
    Continue? [y] Start Game  [n] Stop  [r] Review: n
    Thanks for playing.
    "
  `);
});

test("bulls and cows keeps a leading zero", async () => {
  expect(await play(["0123"], ["bulls-and-cows"], ["0132", "0 1 2 3"])).toMatch(
    /2 strikes and 2 balls.*You found 0123 in 2 tries/s,
  );
});

test("any rules can be played, and count by themselves", async () => {
  const { run } = sandbox();
  world.secrets = ["1123", 750_000, "913"];
  const playing = async (args, lines) => (await run(["play", "--url", url, ...args], lines)).out;
  expect(await playing(["４Ｘ１－６Ｒ", "--tries", "12"], ["1112", "7777", "1123"])).toMatch(
    /12 tries.*2 strikes and 1 ball.*7 is not used.*found 1123 in 2 tries\.\nGames played: 1 /s,
  );
  expect(await playing(["1-1000000"], ["500,000", "750 000"])).toMatch(
    /20 tries.*Too low.*You win!.*Games played: 1 {3}Wins: 1 {3}Win percentage: 100%\n/s,
  );
  const nine = ["123", "124", "125", "126", "127", "128", "913"];
  expect(await playing(["--url", `(${url}/#/3x1-9/9).`], nine)).toMatch(
    /^Number Baseball.*You have 9 tries.*found 913 in 7 tries\.\nGames played: 1 /s,
  );
});

test.each([
  "LINK.",
  "LINK!!",
  "<LINK>",
  "(LINK),",
  "“LINK”",
  "'LINK'",
  "_LINK_",
  "*LINK*",
  "LINK。",
  "LINK에서 해 봐",
  "LINK?utm_source=chat",
  "LINK%29",
  "[play](LINK)",
  "Beat me: LINK 😀",
])("a link is found in %s", (message) => {
  for (const origin of ["https://play.example.com", "http://10.0.0.2:3000", "http://[::1]:80"]) {
    const found = findAddress(message.replace("LINK", `${origin}/#/challenge/0a1b`));
    expect([found.origin, ...pathOf(found)]).toEqual([new URL(origin).origin, "challenge", "0a1b"]);
  }
});

test("invalid, repeated and, in hard mode, unfitting guesses cost nothing", async () => {
  const lines = ["", "abc", "335", "340", "93", "9351", "９３５", "9,3,5", "124", "913"];
  const out = await play(["913"], ["--hard"], lines);
  for (const cause of [
    "Enter a number first.",
    "Use digits only.",
    "3 is repeated.",
    "0 is not used",
    "Enter 3 digits, not 2.",
    "Enter 3 digits, not 4.",
    "You have already tried 935.",
    "124 does not fit the clue for 935",
    "You found 913 in 2 tries.",
  ]) {
    expect(out).toContain(cause);
  }
});

test("hints come in steps, afresh after each guess, and the review after the game", async () => {
  const lines = ["15", "hint", "?", "7", "hint", "9", "review", "n"];
  const out = await play([9], ["higher-lower"], lines);
  expect(out).toMatch(
    /hint\n14 numbers.*It is from 1 to 14\..*\?\nBest guess: \d+\..*hint\n7 numbers.*It is from 8 to 14/s,
  );
  expect(out).toMatch(
    / 15: Too high .*30 → 14 .* 7: Too low .*14 → 7 .* 9: Correct .*\nSkill: \d+/s,
  );
});

test("daily and challenge games give no hints, and ordinary games follow them", async () => {
  const { body } = await world.call("POST", "/api/challenges", {
    body: { mode: "higher-lower", secret: 4 },
  });
  const challenge = await play(
    [9],
    ["--url", `${url}/#/challenge/${body.id}`],
    ["h", "h", "4", "y", "h"],
  );
  expect(challenge).toMatch(/no hints.*no hints.*You found 4 in 1 try.*30 numbers still/s);
  const daily = await play([], ["--url", `${url}/#/daily/bulls-and-cows`], ["h", "h"]);
  expect(daily).toMatch(/^Bulls and Cows.*one secret for everyone.*no hints.*no hints/s);
  expect(challenge + daily).not.toContain("Best guess");

  const both = await sandbox().run(["play", "--daily", "--url", `${url}/#/challenge/${body.id}`]);
  expect(both).toMatchObject(oneLineError("--daily cannot be used with a challenge"));
});

test("practice shows the secret and the visit's results, and stores none", async () => {
  const { run } = sandbox();
  const args = ["play", "higher-lower", "--url", url, "--tries", "1"];
  world.secrets = [5, 6, 7, 8];
  const { out } = await run([...args, "--practice"], ["5", "y", "1", "y", "7", "n"]);
  expect(out).toContain("The secret is 5.");
  expect(out).toContain("You get 81 points, for a total of 162.");
  expect(out).toContain("Games played: 3   Wins: 2   Win percentage: 66.7%   Points: 162");
  expect((await run(args, ["8"])).out).toContain("Games played: 1   Wins: 1");
});

test("the address may be the API's, or a game's on the page", async () => {
  const { run } = sandbox();
  const { out } = await run(["play", "--url", `${url}/#/higher-lower`]);
  expect(out).toMatch(/^Room 4 · By Ada\n/);

  const apiOnly = await world.listen({
    wrap: (inner) => (request, response) =>
      request.url.startsWith("/api/")
        ? inner(request, response)
        : response.writeHead(404).end('{"message":"Not Found"}'),
  });
  expect((await run(["play", "--url", `${apiOnly}/api`])).out).toMatch(
    /^Number Baseball · By The NumBaseBall authors\n.*Play ball!/s,
  );
});

test("no control character gets through from a server or from the input", async () => {
  const text = "A\u001b[2J\u0007\r\n\u009b\u202eZ";
  const hostile = await world.listen({
    settings: { author: text },
    wrap: (inner) => (request, response) => {
      if (!request.url.endsWith("/guesses")) return inner(request, response);
      response.writeHead(400, { "content-type": "application/problem+json" });
      response.end(
        JSON.stringify({ code: "unknown-field", params: { field: text }, detail: text }),
      );
    },
  });
  const { out } = await sandbox().run(["play", "--url", hostile], ["\u001b[31m", "123"]);
  expect(out).toMatch(/By A \[2J +Z\n.*“A \[2J +Z” is not a known field/s);
  expect(out.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("a person at a terminal is asked for a name and a number of tries", async () => {
  const [input, output] = [Object.assign(new PassThrough(), { isTTY: true }), new PassThrough()];
  const terminal = new Terminal(input, output);
  const mode = "higher-lower";
  input.end(["x".repeat(41), "O'Neil", "11", "2.5", "3", "", "", ""].join("\n"));
  expect(await fillIn(terminal, { mode })).toEqual({ mode, name: "O'Neil", tries: 3 });
  expect(await fillIn(terminal, { mode }, "Ada")).toEqual({ mode, name: "Ada", tries: 10 });
  expect(String(output.read())).toMatch(/Your Name.*up to 40.*Number of tries.*from 1 to 10/s);
});

test.each([
  [["chess"], "or rules such as 4x1-9"],
  [["5x1-4"], "digits"],
  [["--tries", "21"], "from 1 to 20"],
  [["--url", `${url}/#/6x1-9`], "2 to 5"],
  [["higher-lower", "--tries", "11"], "from 1 to 10"],
  [["--name", "x".repeat(41)], "up to 40 characters"],
  [["--url", "localhost"], "starts with https://"],
  [["--url", `${url}/#/join/KM3PX7`], "played on the page"],
  [["--url", `${url}/#/duel`, "--hard"], "--hard cannot be used with a duel"],
  [["4x1-9", "--daily"], "Only these have a daily puzzle"],
  [["--daily", "--hard"], "cannot be used with"],
  [["--url", `${url}/#/challenge/none`], "Not found"],
])("play %j is refused before anything starts", async (args, reason) => {
  expect(await sandbox().run(["play", ...args])).toMatchObject({
    ...oneLineError(reason),
    out: "",
  });
});
