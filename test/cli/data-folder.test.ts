import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PutItemCommand, ScanCommand } from "@aws-sdk/client-dynamodb";
import { Level } from "level";
import { expect, test } from "vitest";
import { LOCAL_TABLE, openDatabase } from "../../cli/server/database.ts";
import { Client } from "../../client/client.ts";
import { oneLineError, sandbox } from "./sandbox.ts";

const item = (pk, more) => ({ pk: { S: pk }, sk: { S: "test" }, ...more });

/** One run of a server. Its writes stay in a .log, which the next run makes an .ldb. */
async function write(folder, items) {
  const { client, close } = await openDatabase(folder);
  for (const Item of items) await client.send(new PutItemCommand({ TableName: LOCAL_TABLE, Item }));
  await close();
}

async function keysIn(folder) {
  const { client, close } = await openDatabase(folder);
  const { Items } = await client.send(new ScanCommand({ TableName: LOCAL_TABLE }));
  await close();
  return Items.map(({ pk }) => pk.S).sort();
}

/** The folder's own files, less LevelDB's diagnostics. */
function filesOf(folder) {
  const names = readdirSync(folder).filter((name) => !/^(in-use|LOG)/.test(name));
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );
}

const fileLike = (folder, pattern) =>
  join(
    folder,
    readdirSync(folder).find((name) => pattern.test(name)),
  );

function overwrite(file, find, put) {
  writeFileSync(file, readFileSync(file, "latin1").replace(find, put), "latin1");
}

test("a table that was left CREATING is mended, and no temp folder is needed", async () => {
  const { serve, home } = sandbox();
  const level = new Level(join(home, "data/server"), { valueEncoding: "json" });
  await level.put("table~numbaseball", { TableName: LOCAL_TABLE, TableStatus: "CREATING" });
  await level.close();
  const { url } = await serve(["--data", "data"], { TMPDIR: join(home, "missing") });
  expect(await new Client({ url }).startGame({ mode: "baseball" })).toMatchObject({ tries: 5 });
});

const DAMAGE = [
  ["CURRENT is missing", (at) => rmSync(join(at, "CURRENT")), ["filed", "logged"]],
  ["CURRENT file does not end", (at) => truncateSync(join(at, "CURRENT")), ["filed", "logged"]],
  ["MANIFEST", (at) => rmSync(fileLike(at, /MANIFEST/)), ["filed", "logged"]],
  ["missing files", (at) => rmSync(fileLike(at, /ldb$/)), ["logged"]],
  ["ldb|Corruption", (at) => truncateSync(fileLike(at, /ldb$/), 100), ["logged"]],
  ["item cannot be read", (at) => overwrite(fileLike(at, /ldb$/), 'filed"', "filed!"), ["logged"]],
  ["unreadable writes", (at) => overwrite(fileLike(at, /\d\.log$/), "logged", "LOGGED"), ["filed"]],
];

test.each(DAMAGE)("damage is named (%s), left alone and repaired", async (cause, harm, saved) => {
  const { run, home } = sandbox();
  const folder = join(home, "data/server");
  await write(folder, [item("filed")]);
  await write(folder, [item("logged")]);
  harm(folder);
  const before = filesOf(folder);
  expect(await run(["--port", "0", "--data", "data"])).toMatchObject(
    oneLineError(`is damaged: .*(${cause})`),
  );
  expect(filesOf(folder)).toEqual(before);

  const [keptAt] = (await run(["repair", "--data", "data"])).out.match(/\S+-damaged-\d+/);
  expect(before).toMatchObject(filesOf(join(home, keptAt)));
  expect(await keysIn(folder)).toEqual(saved);
});

test.skipIf(process.platform === "win32")(
  "a disk that takes no more stops the server in one line, and loses no acknowledged game",
  async () => {
    const { startLimited, serve } = sandbox();
    const server = startLimited(16, ["--port", "0"]);
    const [url] = await server.shows(/http:\S+(?=\n)/);
    const keys = [];
    const fillUp = async () => {
      for (;;) {
        const client = new Client({ url, attempts: 1 });
        keys.push((await client.startGame({ mode: "baseball" })).playerKey);
      }
    };
    await expect(fillUp()).rejects.toThrow();
    expect(await server.ended).toMatchObject(oneLineError("File too large"));
    expect(await startLimited(1, ["--port", "0"]).ended).toMatchObject(oneLineError("too large"));

    const again = await serve();
    expect(keys.length).toBeGreaterThan(5);
    for (const key of keys) {
      expect((await new Client({ url: again.url, key }).getPlayer()).open).toHaveLength(1);
    }
  },
);

test("a deleted player's name is gone from the files, and so is what has expired", async () => {
  const { serve, home } = sandbox();
  const folder = join(home, "data/server");
  // Compression leaves texts like these as they are.
  const [leaver, stayer, expired] = ["Qz7Xw9Vk", "Jp4Ym2Hb", "Wd8Rn3Tc"];
  const ttl = (seconds) => ({ N: String(Math.floor(Date.now() / 1000) + seconds) });
  await write(folder, [
    item("old", { ttl: ttl(-5), data: { S: expired } }),
    item("fresh", { ttl: ttl(3600) }),
  ]);
  const server = await serve(["--data", "data"]);
  const text = () => Object.values(filesOf(folder)).join();
  await expect.poll(text).not.toContain(expired);

  const [client, other] = [new Client(server), new Client(server)];
  await other.startGame({ mode: "baseball", name: stayer });
  await client.createChallenge({ mode: "baseball", name: leaver });
  await client.createDuel({ mode: "baseball", name: leaver });
  await client.startGame({ mode: "baseball", name: leaver });
  await client.listGames();
  expect(text()).toContain(leaver);
  await client.deletePlayer();
  expect(text()).not.toContain(leaver);
  expect(text()).toContain(stayer);

  await server.stop("SIGKILL");
  expect((await keysIn(folder)).filter((key) => !key.includes("#"))).toEqual(["fresh"]);
});
