import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { expect } from "vitest";
import { LOCAL_TABLE } from "../../cli/server/database.ts";
import { newcomer, ok } from "../support/api-player.ts";
import {
  addressOf,
  box,
  button,
  downloaded,
  guess,
  link,
  start,
  test,
} from "../support/browser.ts";
import { scan } from "../support/qr.ts";
import released from "./format-1.json" with { type: "json" };

async function startAs(page, name) {
  await page.goto(page.url().replace(/#.*/, "#/higher-lower"));
  await page.getByLabel("Your Name").fill(name);
  await button(page, "Start Game").click();
}

async function finish(page, world, guesses = [7]) {
  world.secrets = [7];
  await box(page).waitFor();
  await guess(page, ...guesses);
  await link(page, "Players").click();
  return page;
}

async function win(page, world, name, guesses) {
  await startAs(page, name);
  return finish(page, world, guesses);
}

const cookieOf = async (page) => (await page.context().cookies())[0]?.value ?? "";
const keyOf = (page) => page.evaluate(() => JSON.parse(localStorage.numbaseball).player.key);

test("statistics show each rule set and the latest skill, and the export has every game", async ({
  visit,
  world,
}) => {
  const page = await win(await visit(""), world, "Ada", [15, 7]);
  const player = newcomer(world, await keyOf(page));
  for (let count = 0; count < 110; count++)
    await player.play({ mode: "baseball", tries: 9 }, "913", ["913"]);
  for (const size of [50, 60, 70]) await player.play({ mode: `1-${size}`, tries: 1 }, 7, [1]);
  const givenUp = await player.play({ mode: "1-70", tries: 2 }, 7, [35]);
  ok(await player.post(`games/${givenUp.id}/give-up`));
  const challenge = ok(
    await newcomer(world).post("challenges", { mode: "baseball", secret: 913 }),
  ).id;
  await player.play({ challenge }, undefined, ["865"]);
  const duel = ok(await player.post("duels", { mode: "baseball" })).id;
  const rival = newcomer(world);
  ok(await rival.post(`duels/${duel}/join`));
  ok(await rival.post(`duels/${duel}/leave`));

  await link(page, "Statistics").click();
  await button(page, "2 more rule sets").click();
  await expect(page).toShow("Try 1: 110 wins");
  const card = page.getByRole("region", { name: "Number Baseball · 9 tries" });
  expect(await card.locator("dd").allInnerTexts()).toEqual(["110", "110", "100%", "110", "110"]);
  await expect(page).toShow("Number Baseball: skill 100");
  expect(await page.getByText("1 to 70: skill").count()).toBe(1);
  await expect(page).toShow("Try 2: 1 win");
  await button(page, "Show more").click();
  await expect.poll(() => page.locator(".past-games li").count()).toBe(40);

  const json = JSON.parse(await downloaded(page, "Export JSON"));
  expect([json.stats.name, json.games.length, json.parts.length]).toEqual(["Ada", 115, 2]);
  expect(JSON.stringify(json)).not.toContain(player.key);
  const lines = (await downloaded(page, "Export CSV")).split("\r\n");
  expect(lines[0]).toBe(
    "\uFEFFid,startedAt,mode,status,tries,secret,points,hard,daily,guesses,kind",
  );
  expect(lines[115]).toMatch(/,higher-lower,won,10,7,64,,,15 7,ordinary$/);
  expect(
    lines
      .slice(116)
      .map((line) => line.split(",").at(-1))
      .sort(),
  ).toEqual(["challenge", "duel"]);
  expect(lines.find((line) => line.startsWith(duel))).toMatch(
    /^\w+,20[\d-]+T[\d:.]+Z,baseball,won,/,
  );
});

test("deletion names the player, leaves nothing, and makes no new one in another tab", async ({
  visit,
  world,
}) => {
  const page = await win(await visit(""), world, "Ada");
  const other = await page.context().newPage();
  await other.goto(world.url);
  await link(other, "Play ball!").click();
  await button(page, "Delete my data").click();
  await expect(page).toShow("Delete Ada on every device?");
  await button(page, "No").click();
  expect(await world.items()).toHaveLength(1);
  await button(page, "Delete my data").click();
  await button(page, "Yes").click();
  await expect(page).toShow("No games yet.");
  await expect.poll(() => cookieOf(page)).toBe("");
  await button(other, "Start Game").waitFor();
  expect(await world.items()).toEqual([]);
  expect(await page.evaluate(() => localStorage.numbaseball)).not.toContain("Ada");
});

test("on a shared computer a name is never taken over, and the cookie keeps everyone", async ({
  visit,
  world,
}) => {
  const page = await visit("");
  await link(page, "Play ball!").waitFor();
  expect(await page.context().cookies()).toEqual([]);
  await win(page, world, "Ana");
  const ana = newcomer(world, await keyOf(page));

  await startAs(page, "Ben");
  await button(page, "Cancel").click();
  await button(page, "Start Game").click();
  await button(page, "Someone else: a new player").click();
  await finish(page, world, [15, 7]);
  await startAs(page, "Benny");
  await button(page, "Still Ben: change my name").click();
  await finish(page, world);
  const ben = newcomer(world, await keyOf(page));
  expect(await ana.stats()).toMatchObject({ name: "Ana", "higher-lower": { played: 1 } });
  expect(await ben.stats()).toMatchObject({ name: "Benny", "higher-lower": { played: 2 } });

  await expect.poll(() => cookieOf(page)).toBe(`${ben.key}.${ana.key}`);
  expect(await page.evaluate(() => document.cookie)).toBe("");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page).toShow("Playing as Benny");
  await button(page, "Remove from this device").click();
  await button(page, "Yes").click();
  await expect.poll(() => cookieOf(page)).toBe(ana.key);
  expect((await ben.stats()).name).toBe("Benny");

  await button(page, "Switch to Ana").click();
  await page.goto(`${world.url}/#/duel`);
  await link(page, "Players").click();
  await button(page, "New player").click();
  await expect.poll(() => addressOf(page)).toBe("duel");
});

test("a rename on another device stands, and a deletion there is explained once", async ({
  visit,
  world,
}) => {
  const page = await win(await visit(""), world, "Ada");
  const elsewhere = newcomer(world, await keyOf(page));
  await page.goto(`${world.url}/#/higher-lower`);
  await page.getByLabel("Your Name").waitFor();
  ok(await elsewhere.post("player", { name: "Ada L" }));
  await start(page);
  await finish(page, world);
  await expect(page).toShow("Playing as Ada L");
  expect((await elsewhere.stats()).name).toBe("Ada L");

  ok(await elsewhere.delete("player"));
  await link(page, "Statistics").click();
  await expect(page).toShow("This server no longer knows your player");
  await button(page, "Start fresh").click();
  await win(page, world, "Cy");
  await expect(page).toShow("Playing as Cy");
  expect(await page.getByText("Switch to").count()).toBe(0);
});

// The fixture is what the first release wrote to a browser and its table. It is never regenerated.
test("browser storage of format 1 opens whole", async ({ visit, world }) => {
  world.time = released.time;
  for (const Item of released.items) {
    await world.database.client.send(new PutItemCommand({ TableName: LOCAL_TABLE, Item }));
  }
  const restore = (stored) => {
    localStorage.numbaseball ??= stored.localStorage;
    sessionStorage.numbaseball ??= stored.sessionStorage;
  };
  const page = await visit("baseball", { before: (page) => page.addInitScript(restore, released) });
  await expect(page).toShow("남은 기회 4번");
  await button(page, "8, 없음 표시").waitFor();
  await page.goto(`${world.url}/#/bulls-and-cows`);
  await expect(page).toShow("남은 기회 9번");
  await guess(page, "0795");
  await expect(page).toShow("승리!");
  await link(page, "플레이어").click();
  await expect(page).toShow("지금 플레이어: 민준");
  await expect(page).toShow("Ada 님으로 바꾸기");
  const { links, hinted } = JSON.parse(released.localStorage);
  await page.goto(`${world.url}/#/duel`);
  await page.locator(`a[href="#/duel/${links[0].id}"]`).waitFor();
  const stored = JSON.parse(await page.evaluate(() => localStorage.numbaseball));
  expect(stored).toMatchObject({ format: 2, sound: "all", language: "ko", hinted });
});

test("a QR code carries the player to a device that has its own", async ({ visit, world }) => {
  const old = await win(await visit(""), world, "Ada");
  const key = await keyOf(old);
  await button(old, "Play on another device").click();
  const address = await scan(old);

  const phone = await win(await visit(""), world, "Ben", [15, 7]);
  const requested = [];
  phone.on("request", (request) => requested.push(request.url()));
  await phone.goto(address);
  await expect(phone).toShow("Ben is kept under Players");
  expect(addressOf(phone)).toBe("transfer");
  await phone.reload();
  await expect(phone).toShow("Play as Ada on this device?");
  expect(await keyOf(phone)).not.toBe(key);

  await button(phone, "Yes").click();
  await expect(phone).toShow("Won 1/10");
  await phone.goBack();
  await phone.getByLabel("Paste the link").waitFor();
  await link(phone, "Players").click();
  await expect(phone).toShow("Switch to Ben");
  expect(JSON.stringify([requested, world.logs])).not.toContain(key);
});

test("a link can be pasted, and a broken one changes nobody", async ({ visit, world }) => {
  const ada = newcomer(world);
  await ada.play({ mode: "baseball", name: "Ada" });
  const page = await visit("");
  for (const broken of ["0123", "not-a-key", "0".repeat(32)]) {
    await page.goto(`${world.url}/#/transfer/${broken}`);
    await expect(page).toShow("No player came with this link.");
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.getByLabel("Paste the link").fill(` Mine: ${world.url}/#/transfer/${ada.key}. `);
  await button(page, "Open the link").click();
  await button(page, "Yes").click();
  await expect.poll(() => cookieOf(page)).toBe(ada.key);
});

test("a browser that keeps nothing says so, and KakaoTalk's offers the way out", async ({
  visit,
  world,
}) => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const page = await visit("baseball", {
    userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/140 Mobile KAKAOTALK/11.2.0 (INAPP)",
    before: (page) => page.addInitScript(refuse),
  });
  expect(await link(page, "Open in your own browser").getAttribute("href")).toBe(
    `kakaotalk://web/openExternal?url=${encodeURIComponent(`${world.url}/#/baseball`)}`,
  );
  await guess(page, "123");
  await expect(page).toShow("This browser keeps nothing");
  await link(page, "Save your player's link").click();
  expect(await scan(page)).toMatch(/transfer\/\w{32}$/);
});
