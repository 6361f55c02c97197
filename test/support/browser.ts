import axe from "axe-core";
import { chromium } from "playwright-core";
import { test as base, expect } from "vitest";
import { button, chromePath, findProgram } from "./driving.ts";
import { createWorld } from "./world.ts";

export * from "./driving.ts";

if (!chromePath) {
  console.warn("Browser tests are skipped: install Chrome or Chromium, or set CHROME_PATH.");
}

/** Chromium's headless shell plays the same page with a quarter less CPU, so it is preferred. */
const executablePath =
  process.env.CHROME_PATH ?? findProgram("chromium-headless-shell") ?? chromePath;

expect.extend({
  /** Waits for the text to be on the page. */
  async toShow(page, text) {
    const shown = page.getByText(text).filter({ visible: true }).first();
    const pass = await shown.waitFor().then(
      () => true,
      () => false,
    );
    const seen = pass ? "" : await page.locator("body").innerText();
    return { pass, message: () => `expected the page to show ${text}, but it shows:\n${seen}` };
  },
});

/** Chromium heeds only the last such list, so this one repeats what matters of Playwright's own. */
const FEATURES_OFF = [
  // Each profile would start further processes, for an address bar that nobody sees.
  "InitialWebUI,PreloadTopChromeWebUI,RenderDocument,SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
  // These would call the browser's maker.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  // These get in the way of driving it.
  "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,PaintHolding",
  "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
];
/** A kiosk has no toolbar to draw, and a page that lives for seconds is not worth optimizing. */
const LIGHT = [
  "--kiosk",
  "--disable-gpu",
  "--js-flags=--max-opt=1",
  `--disable-features=${FEATURES_OFF}`,
];

/** Notes what is spoken aloud, and passes it on to the browser's own engine. */
function recordSpeech() {
  // The real recogniser would send sound to the browser's maker.
  delete window.SpeechRecognition;
  delete window.webkitSpeechRecognition;
  window.spoken = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    if (utterance.volume > 0) window.spoken.push({ text: utterance.text, lang: utterance.lang });
    speak(utterance);
  };
}

/**
 * `visit(path, options)` opens the game in a browser profile of its own. Any script error, breach of
 * the content security policy or request to another origin fails the test.
 */
export const test = base.extend({
  launch: [{}, { scope: "worker" }],
  browser: [
    async ({ launch }, use) => {
      const args = [...LIGHT, ...(launch.args ?? [])];
      const browser = chromePath && (await chromium.launch({ executablePath, ...launch, args }));
      await use(browser);
      await browser?.close();
    },
    { scope: "worker" },
  ],
  world: async ({ browser, skip }, use) => {
    skip(!browser, "no Chrome or Chromium");
    const world = await createWorld();
    world.url = await world.listen();
    await use(world);
    await world.close();
  },
  visit: async ({ browser, world }, use) => {
    const faults = [];
    const contexts = [];
    await use(async (path, { url = world.url, before, ...options } = {}) => {
      const context = await browser.newContext({
        locale: "en-US",
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(20_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (line) => /Content Security/i.test(line.text()) && faults.push(line.text()),
      );
      context.on("request", (request) => request.url().includes(url) || faults.push(request.url()));
      await context.addInitScript(recordSpeech);
      const page = await context.newPage();
      await before?.(page);
      await page.goto(`${url}/#/${path}`);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** The server's log lines for one route. */
export const calls = (world, route) => world.logs.filter((line) => line.route === route);
export const guessCalls = (world) => calls(world, "POST /api/games/{id}/guesses");

export async function downloaded(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** Once this text is shown, the screen must pass axe and fit its width. */
export async function audit(page, text) {
  await expect(page).toShow(text);
  await page.locator(".loading").first().waitFor({ state: "detached" });
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, text).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${text} fits`).toBeLessThanOrEqual(page.viewportSize().width);
}
