import { expect } from "vitest";
import { newcomer, ok } from "../support/api-player.ts";
import {
  addressOf,
  audit,
  box,
  button,
  downloaded,
  guess,
  link,
  PHONE,
  test,
} from "../support/browser.ts";
import { onTestTime, pass, pause } from "../support/page-time.ts";
import { scan } from "../support/qr.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const textOf = (page) => page.locator("main").innerText();

/** Waits for news to reach a page. Coming back to a tab makes it poll at once, which saves time. */
async function follows(page, text) {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page).toShow(text);
}

/** The class cannot scroll the wall. */
async function auditWall(teacher, text) {
  await audit(teacher, text);
  const height = await teacher.evaluate(() => document.documentElement.scrollHeight);
  expect.soft(height, `${text} fits the wall`).toBeLessThanOrEqual(720);
}

async function join(page, name) {
  await page.getByLabel("Your Name").fill(name);
  await button(page, "Join").click();
}

async function control(teacher, action) {
  await button(teacher, "Controls").click();
  await button(teacher, action).click();
  await teacher.locator(".controls").waitFor({ state: "detached" });
}

/** A teacher's browser in a room that was opened through the API. */
async function teacherIn(visit, world, request, options) {
  const owner = newcomer(world);
  const room = ok(await owner.post("rooms", request));
  const saved = JSON.stringify({ player: { key: owner.key, name: "" } });
  const before = (page) =>
    page.addInitScript(`localStorage.numbaseball ??= ${JSON.stringify(saved)}`);
  return { ...room, owner, teacher: await visit("room", { before, ...options }) };
}

test("a whole lesson", { timeout: 180_000 }, async ({ visit, world }) => {
  const teacher = await visit("room", PROJECTOR);
  await teacher.getByLabel("Title").fill("Year 7");
  await teacher.getByLabel("Standings").selectOption("reasoning");
  await audit(teacher, "up to 300 pupils");
  await button(teacher, "Open a room").click();
  const code = await teacher.locator(".huge").innerText();
  expect(await scan(teacher)).toBe(`${world.url}/#/join/${code}`);

  const classmates = Array.from({ length: 26 }, () => newcomer(world));
  for (const [index, classmate] of classmates.entries()) {
    ok(await classmate.post("rooms/join", { code, name: `Classmate ${index + 1}` }));
  }
  const ada = await visit("", PHONE);
  await ada.getByLabel("Room code").fill(` ${code.toLowerCase()} `);
  await button(ada, "Join").click();
  await join(ada, "CLASSMATE  1");
  await audit(ada, "Someone here has that name.");
  await join(ada, "Ada");
  await audit(ada, "Wait for the first round.");
  await auditWall(teacher, "27 pupils");

  await button(teacher, "Controls").click();
  await teacher.getByLabel("Secret").fill("013");
  await button(teacher, "Start round 1").click();
  await teacher.getByRole("alert").waitFor();
  await teacher.getByLabel("Secret").fill("913");
  await teacher.getByLabel("Timer").selectOption("300");
  await audit(teacher, "Start round 1");
  await button(teacher, "Start round 1").click();
  await guess(ada, 865, 856);
  expect(await ada.getByText("Coach").count()).toBe(0);
  await ada.reload();
  await audit(ada, "3 chances left");
  await guess(ada, 123, 124, 125);
  await audit(ada, "the round is still on");
  expect(await textOf(ada)).not.toContain("913");

  const room = addressOf(teacher).split("/")[1];
  for (const [index, classmate] of classmates.entries()) {
    await classmate.play({ room }, undefined, ["123", "145", "935", "913"].slice(index % 4));
  }
  const bo = await visit(`join/${code}`, { colorScheme: "dark" });
  await join(bo, "Bo");
  await guess(bo, 123);
  await follows(teacher, "27 of 28 have finished");
  await auditWall(teacher, "Round 1");
  expect(await teacher.locator(".names li").first().innerText()).toMatch(/Bo\s+late/);
  expect(await textOf(teacher)).not.toMatch(/\b(913|865)\b/);

  // The round ends while Ada has no network.
  await ada.context().setOffline(true);
  await control(teacher, "End round 1");
  await follows(ada, "Reconnecting…");
  await ada.context().setOffline(false);
  await expect(ada).toShow("The secret was 913.");
  await audit(ada, "could not be the secret");
  await auditWall(teacher, "A guess that the clues had already ruled out");
  expect(await teacher.locator(".huge").innerText()).toBe("913");
  expect(await teacher.locator(".histogram dd").allInnerTexts()).toEqual([..."667702"]);

  await button(teacher, "See an example").click();
  await auditWall(teacher, "could not be the secret");
  expect(await textOf(teacher)).not.toMatch(/Ada|Classmate/);
  await teacher.getByLabel("Show names").check();
  const adas = await teacher.locator("option", { hasText: "Ada" }).getAttribute("value");
  await teacher.getByLabel("Game", { exact: true }).selectOption(adas);
  await button(teacher, "Next guess").click();
  await auditWall(teacher, "Guess 2 of 5");
  expect(await teacher.locator(".tried:visible").allInnerTexts()).toEqual(["856"]);
  await button(teacher, "Standings").click();
  await auditWall(teacher, "Luck earns nothing.");

  await button(teacher, "Controls").click();
  await teacher.locator(".controls select").first().selectOption({ label: "Bulls and Cows" });
  await teacher.getByLabel("Secret").fill("0123");
  await button(teacher, "Start round 2").click();
  await expect(ada).toShow("Round 2");
  await guess(ada, "0123");
  await control(teacher, "End the lesson");
  await auditWall(teacher, "Podium");
  expect(await teacher.locator(".podium li").first().innerText()).toMatch(/^Ada\s+1/);
  await follows(bo, "The lesson is over.");
  await audit(bo, "Your review of round 1");

  await button(teacher, "Controls").click();
  const csv = await downloaded(teacher, "Export CSV");
  expect(csv).toMatch(/^\uFEFFname,rank,late,round,/);
  expect(csv).toMatch(/^Ada,1,,2,bulls-and-cows,.*0123.*,won,1,/m);

  await button(teacher, "Reopen the room").click();
  await control(teacher, "Full screen");
  await teacher.waitForFunction(() => document.fullscreenElement);
  await control(teacher, "Start round 3");
  await follows(bo, "Round 3");
});

test("the teacher looks after seats from another device", async ({ visit, world }) => {
  const { teacher, id, code, owner } = await teacherIn(visit, world, { title: "Year 8" }, PHONE);
  await link(teacher, "Year 8").click();
  const lab = await visit(`join/${code}`);
  await join(lab, "Rude");
  await expect(lab).toShow("Playing as Rude");
  ok(await owner.post(`rooms/${id}/rounds`, { mode: "baseball", secret: "913" }));
  await follows(lab, "Round 1");
  await guess(lab, 935);
  await follows(teacher, "0 of 1 have finished");
  await audit(teacher, "Round 1");

  await button(teacher, "Controls").click();
  await teacher.getByText("Pupils", { exact: true }).click();
  await teacher.getByLabel("New name").fill("Cy");
  await button(teacher, "Rename").click();
  await expect(teacher).toShow("Cy");
  await follows(lab, "Playing as Cy");
  await button(teacher, "Remove").click();
  await expect(teacher).toShow("Cy is removed.");
  await follows(lab, "The teacher has taken you out");
  expect(await box(lab).count()).toBe(0);
  await button(teacher, "Undo").click();
  await expect(teacher).toShow("New name");
  await follows(lab, "4 chances left");

  // The next pupil at the same computer does not land in Cy's seat.
  await lab.goto(`${world.url}/#/join/${code}`);
  await audit(lab, "Who is playing?");
  await button(lab, "Someone else").click();
  await join(lab, "Di");
  await expect(lab).toShow("5 chances left");
  await lab.goto(`${world.url}/#/join/${code}`);
  await button(lab, "I am Cy").click();
  await expect(lab).toShow("4 chances left");

  await teacher.getByLabel("Lock the room").check();
  await expect(teacher).toShow("The room is locked.");
  const phone = await visit(`join/${code}`, PHONE);
  await join(phone, "Cy too");
  await expect(phone).toShow("This room is locked.");
  await button(teacher, "Move to another device").click();
  await audit(teacher, "It works once");
  await phone.goto(`${world.url}/#/join/OOPS`);
  await audit(phone, "No code has “O” in it.");
  await phone.getByLabel("Room code").fill(await teacher.locator(".seat-code").innerText());
  await button(phone, "Join").click();
  await expect(phone).toShow("You will get your name");
  await button(phone, "Join").click();
  await expect(phone).toShow("4 chances left");
  await follows(lab, "It may have moved to another device.");

  await button(teacher, "Generate a name").click();
  await expect.poll(() => textOf(teacher)).not.toContain("Cy");
  await follows(phone, /Playing as [A-Z][a-z]+ [A-Z][a-z]+/);

  await teacher.getByText("Settings", { exact: true }).click();
  await teacher.getByLabel("Title").fill("Year 9");
  await teacher.getByLabel("Standings").selectOption("off");
  await button(teacher, "Save").click();
  await expect(teacher).toShow("Year 9");
  expect(ok(await owner.get(`rooms/${id}/class`))).toMatchObject({
    ranking: "off",
    naming: "typed",
  });
  await button(teacher, "Delete the room").click();
  await button(teacher, "Yes").click();
  await expect(teacher).toShow("Open a room");
  await follows(phone, "This has expired or been removed.");

  // In the next lesson the seat's name is gone, and the phone still asks before it reuses the player.
  await phone.goto(`${world.url}/#/join/${ok(await owner.post("rooms", {})).code}`);
  await button(phone, "I played here last").click();
  expect(await phone.getByLabel("Your Name").inputValue()).toBe("");
});

test("after half an hour of talk, a pupil still follows within a poll", async ({
  visit,
  world,
}) => {
  const owner = newcomer(world);
  const { id, code } = ok(await owner.post("rooms", {}));
  const pupil = await visit(`join/${code}`, { before: onTestTime });
  await join(pupil, "Ada");
  await expect(pupil).toShow("Wait for the first round.");
  await pause(pupil);
  await pupil.clock.fastForward("30:00");
  expect(await pass(pupil, 8000, 1000)).toBeGreaterThanOrEqual(3);
  ok(await owner.post(`rooms/${id}/rounds`, { mode: "baseball", secret: "913" }));
  await pass(pupil, 2400);
  await expect(pupil).toShow("5 chances left");

  // A pupil who never guessed has not lost.
  ok(await owner.post(`rooms/${id}/rounds/1/end`));
  await pupil.clock.resume();
  await follows(pupil, "The game has ended. The secret was 913.");
  expect(await textOf(pupil)).not.toContain("You lose.");
});

test("a lesson in Korean, with generated names and a timer", async ({ visit, world }) => {
  const korean = { locale: "ko-KR" };
  const options = { ...korean, ...PROJECTOR, colorScheme: "dark" };
  const { teacher, id, code, owner } = await teacherIn(visit, world, { naming: "ko" }, options);
  await link(teacher, "라운드 0개").click();
  const pupil = await visit(`join/${code}`, { ...korean, ...PHONE });
  await button(pupil, "입장").click();
  await expect(pupil).toShow(/내 이름: \p{Script=Hangul}/u);
  await auditWall(teacher, "학생 1명");
  ok(await owner.post(`rooms/${id}/rounds`, { mode: "1-100", secret: 37, seconds: 600 }));
  await follows(pupil, "1라운드");
  await guess(pupil, 50, 2);
  expect(await pupil.getByRole("timer").innerText()).toMatch(/^(10|9):\d\d$/);

  world.time = Date.now() + 601_000;
  await follows(pupil, "라운드가 끝났어요.");
  await follows(teacher, "정답은");
  await audit(pupil, "정답은 37");
  await auditWall(teacher, "가장 많이 한 실수");
  await button(teacher, "예시 보기").click();
  await auditWall(teacher, "2수 중 2번째");
  expect(`${await textOf(teacher)} ${await textOf(pupil)}`).not.toMatch(/[a-z]{5}/);
});

test("a pupil who deletes their data leaves the projected standings", async ({ visit, world }) => {
  const { id, code, owner, teacher } = await teacherIn(visit, world, {}, PROJECTOR);
  const [ana, ben] = [newcomer(world), newcomer(world)];
  ok(await owner.post(`rooms/${id}/rounds`, { mode: "baseball", secret: "913" }));
  for (const [name, pupil] of Object.entries({ Ana: ana, Ben: ben })) {
    ok(await pupil.post("rooms/join", { code, name }));
    await pupil.play({ room: id }, undefined, ["913"]);
  }
  ok(await owner.post(`rooms/${id}/rounds/1/end`));
  await teacher.goto(`${world.url}/#/room/${id}`);
  await button(teacher, "Standings").click();
  await expect(teacher).toShow("Ana");
  ok(await ana.delete("player"));
  await follows(teacher, "Ben");
  await expect.poll(() => textOf(teacher)).toMatch(/^(?!.*Ana).*Ben/s);
});
