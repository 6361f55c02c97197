import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { newcomer, ok } from "./api-player.ts";
import { link, start, type } from "./driving.ts";

// How much code a newcomer fetches, for the test that limits it and the benchmark that reports it.

const gzipped = (files) =>
  [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(`dist/web${file}`), { level: 9 }).length,
    0,
  );

const BASEBALL = { mode: "baseball", secret: "913" };
const made = async (maker, kind, body) => ok(await maker.post(kind, body));

/** Each way in: its address, which may take a maker to set up, and the steps up to the guess box. */
export const WAYS_IN = {
  baseball: { path: () => "baseball" },
  "from Home": { path: () => "", enter: (page) => link(page, "Play ball!").click() },
  "higher-lower": { path: () => "higher-lower", guess: 15 },
  Korean: { path: () => "baseball", locale: "ko-KR" },
  daily: { path: () => "daily" },
  "a challenge": {
    path: async (maker) => `challenge/${(await made(maker, "challenges", BASEBALL)).id}`,
    enter: (page) => page.locator("main .primary").first().click(),
  },
  "a duel": {
    path: async (maker) => `duel/${(await made(maker, "duels", BASEBALL)).id}`,
    enter: (page) => page.locator("main .primary").first().click(),
  },
  "a room code": {
    async path(maker) {
      const { id, code } = await made(maker, "rooms", {});
      await made(maker, `rooms/${id}/rounds`, BASEBALL);
      return `join/${code}`;
    },
    async enter(page) {
      await page.locator("[name=pupil]").fill("Ann");
      await page.locator("main .primary").first().click();
    },
  },
};

/**
 * The gzipped bytes of every file that is asked for until the first guess has been sent, which is
 * all that it takes to show its clue. `visit` opens an address in a new browser profile.
 */
export async function bytesToFirstClue(world, visit, way) {
  const { path, locale = "en-US", enter = start, guess = 124 } = way;
  const files = new Set(["/index.html"]);
  let bytes = 0;
  function note(request) {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith("/assets/")) files.add(pathname);
    if (request.postData()?.includes('"guess"')) bytes ||= gzipped(files);
  }
  const page = await visit(await path(newcomer(world)), {
    locale,
    before: (page) => page.on("request", note),
  });
  await enter(page);
  await type(page, guess);
  await page.locator(".played, .calls li").first().waitFor();
  return bytes;
}

/** Every file of the page. The English is in the code, so Korean comes on top of it. */
export function wholeApp(language) {
  const assets = readdirSync("dist/web/assets").filter(
    (name) => name.endsWith(".js") && (language === "ko" || !name.startsWith("ko-")),
  );
  const files = ["/index.html", "/sw.js", ...assets.map((name) => `/assets/${name}`)];
  return { files: files.length, bytes: gzipped(files) };
}
