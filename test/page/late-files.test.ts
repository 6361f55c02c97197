// The files that the page fetches after its first load, where no service worker has stored them.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect } from "vitest";
import { button, guess, link, spoken, test, type } from "../support/browser.ts";

const REST = "**/assets/rest-*";

test("a part that could not be fetched comes with the network, and its form keeps its values", async ({
  visit,
}) => {
  const page = await visit("higher-lower");
  await page.getByLabel("Your Name").fill("Ada");
  await page.context().setOffline(true);
  await page.getByText("Options", { exact: true }).click();
  await button(page, "Try again").click();
  await page.context().setOffline(false);
  await page.getByLabel("Hard mode").waitFor();
  expect(await page.getByLabel("Your Name").inputValue()).toBe("Ada");
});

test("a result that could not be fetched is shown on a second try, and later ones are spoken", async ({
  visit,
  world,
}) => {
  world.secrets.push("913", "124");
  const page = await visit("baseball", { before: (page) => page.route(REST, (to) => to.abort()) });
  await guess(page, 913);
  await expect(page).toShow("The server cannot be reached.");
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await page.unroute(REST);
  await button(page, "Try again").first().click();
  await expect(page).toShow("You win!");
  await button(page, "Yes").click();
  await guess(page, 124);
  await expect.poll(() => spoken(page)).toContain("You win! You found 124 in 1 try.");
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test("offline, a guess that needs a missing file names the cause and is kept", async ({
  visit,
}) => {
  const page = await visit("baseball");
  await page.locator("#guess").waitFor();
  await page.context().setOffline(true);
  for (const typed of ["124", "one two four"]) {
    await type(page, typed);
    await expect(page).toShow("The server cannot be reached. Please try again.");
    expect(await page.locator("#guess").inputValue()).toBe(typed);
  }
});

test("a switch of language that fails says so, and does not happen later", async ({
  visit,
  world,
}) => {
  world.secrets.push("913");
  const page = await visit("baseball");
  await page.locator("#guess").waitFor();
  await page.context().setOffline(true);
  await button(page, "한국어").click();
  await page.getByRole("alert").waitFor();
  await page.context().setOffline(false);
  await guess(page, 913);
  await expect(page).toShow("You win!");
  await page.reload();
  await link(page, "Statistics").waitFor();
});

test("no two screens style the same class, since their sheets apply to the whole page", () => {
  // These hold the classes that every screen builds on.
  const common = ["styles", "play"];
  const owners = {};
  for (const file of readdirSync("web", { recursive: true })) {
    const folder = basename(dirname(file));
    if (!file.endsWith(".css")) continue;
    for (const [, name] of readFileSync(`web/${file}`, "utf8").matchAll(/^ *\.([\w-]+)/gm)) {
      owners[name] = new Set(owners[name]).add(folder);
    }
  }
  expect(owners.histogram).toEqual(new Set(["room"]));
  const clashes = Object.entries(owners).filter(
    ([, folders]) => folders.size > 1 && !common.some((folder) => folders.has(folder)),
  );
  expect(clashes).toEqual([]);
});
