import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { site } from "../../cli/server/site.ts";
import { button, guess, link, options, start, test } from "../support/browser.ts";

async function installed(visit, url) {
  const page = await visit("", { url, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** The built page under other file names and another headline, as a later release would be. */
async function nextRelease() {
  const folder = await mkdtemp(join(tmpdir(), "release-"));
  await cp("dist/web", folder, { recursive: true, filter: (path) => !path.endsWith(".gz") });
  await rename(join(folder, "assets"), join(folder, "assets2"));
  const assets = (await readdir(join(folder, "assets2"))).map((name) => join("assets2", name));
  for (const name of ["index.html", "sw.js", ...assets]) {
    const text = (await readFile(join(folder, name), "utf8"))
      .replaceAll("assets/", "assets2/")
      .replace("Three digits. Five tries.", "A new season.")
      .replace(/`[0-9a-f]{12}`/g, "`next`");
    await writeFile(join(folder, name), text);
  }
  return folder;
}

test("the page can be installed as an app", async ({ visit, world }) => {
  const page = await installed(visit, world.url);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(world.url + src)).status).toBe(200);
});

test("with no network it opens, and plays uncounted games with the coach", async ({
  visit,
  world,
}) => {
  let isDown = false;
  const wrap = (inner) => (request, response) =>
    isDown ? response.destroy() : inner(request, response);
  const page = await installed(visit, await world.listen({ wrap }));
  isDown = true;
  await page.context().setOffline(true);
  await page.reload();
  await link(page, "Number Guessing").click();
  await start(page);

  await page.getByText("Coach").click();
  while (await button(page, "Submit").count()) {
    while (!(await page.getByText(/Best guess: /).count())) {
      await page.locator("details button").click();
      await page.locator("details [aria-busy=true]").waitFor({ state: "detached" });
    }
    await guess(page, (await page.getByText(/Best guess: /).innerText()).match(/\d+/)[0]);
  }
  await expect(page).toShow("You win!");
  await expect(page).toShow(/Not counted/);
  await link(page, "Review").click();
  await expect(page).toShow("Skill");
  expect(await page.getByRole("alert").count()).toBe(0);
  await button(page, "한국어").click();
  await expect(page).toShow("복기");
  expect(await world.items()).toEqual([]);
});

test("a server that is out of reach gets an offer to play without it", async ({ visit }) => {
  const page = await visit("baseball", {
    before: (page) => page.route("**/api/**", (route) => route.abort()),
  });
  await options(page);
  await page.getByLabel("Show the secret (practice)").check();
  await button(page, "Start Game").click();
  await button(page, "Play offline, not counted").click();
  await expect(page).toShow(/Not counted/);
  const address = page.url();
  await link(page, "NumBaseBall").click();
  await page.reload();
  await button(page, "Play offline, not counted").click();
  await page.waitForURL(address);
  await page.reload();
  await guess(page, (await page.getByText("The secret is").innerText()).match(/\d+/)[0]);
  await expect(page).toShow("You win!");
});

test("after a deploy an open tab works on, and the next visit is the new release", async ({
  visit,
  world,
  onTestFinished,
}) => {
  const folder = await nextRelease();
  onTestFinished(() => rm(folder, { recursive: true }));
  const release = { next: undefined };
  const wrap = (inner) => (request, response) =>
    (release.next && !request.url.startsWith("/api/") ? release.next : inner)(request, response);
  const url = await world.listen({ wrap });
  const old = await installed(visit, url);
  await old.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { replaced: true });
  });

  release.next = site(folder, {});
  const fresh = await old.context().newPage();
  await fresh.goto(url);
  await expect(fresh).toShow("A new season.");
  await old.waitForFunction(() => window.replaced);

  await link(old, "Paper helper").click();
  await expect(old).toShow("Winning chance: 93%.");
});
