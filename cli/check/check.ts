import { Client } from "../../client/client.ts";
import { describe } from "../../game/messages/describe.ts";
import { en } from "../../game/messages/en/game.ts";
import { MODES } from "../../game/rules/modes.ts";
import { request } from "../request.ts";
import { Failure, onStop, plain } from "../shell.ts";
import { ApiChecks } from "./api.ts";
import { checkAssets, checkPage, checkPageCaching, checkSecurityHeaders } from "./page.ts";
import { checkGame, checkRoom } from "./play.ts";

/** Runs checks, and prints a line for each. */
class Report {
  failures = 0;

  /** Resolves to whether the check passed. */
  async run(name: string, check: () => unknown): Promise<boolean> {
    try {
      await check();
      console.log(`ok    ${name}`);
      return true;
    } catch (error) {
      const { message, cause } = error as Error;
      // If a CDN or a gateway answered in the game's place, the cause is its status: "HTTP 502".
      const status = typeof cause === "string" ? ` (${cause})` : "";
      console.log(plain(`FAIL  ${name}: ${message}${status}`));
      this.failures++;
      return false;
    }
  }
}

export async function check(url: URL): Promise<void> {
  const home = new URL(url.origin);
  const report = new Report();
  await checkSite(report, home);
  await checkApi(report, home);
  if (report.failures > 0) {
    throw new Failure(`${home.origin} failed ${report.failures} of its checks.`);
  }
  console.log(`${home.origin} is working.`);
}

async function checkSite(report: Report, home: URL): Promise<void> {
  const page = await request(home);
  if (!(await report.run("Page", () => checkPage(page)))) return;
  await report.run("Security headers", () => checkSecurityHeaders(page));
  await report.run("Page caching", () => checkPageCaching(page));
  await report.run("Assets and their caching", () => checkAssets(page, home));
}

async function checkApi(report: Report, home: URL): Promise<void> {
  const client = new Client({ url: home.origin, attempts: 3 });
  const api = new ApiChecks(home, client);
  // Without these two, every later check would fail, and each would make another player.
  const essentials = {
    "New player": () => client.startGame({ mode: "baseball", practice: true }),
    Authorization: () => api.authorization(),
  };
  const checks = {
    ...essentials,
    Functions: () => api.functions(),
    "API caching": () => api.caching(),
    ...Object.fromEntries(
      MODES.map((mode) => [describe(en, mode).name, () => checkGame(client, mode)]),
    ),
    Room: () => checkRoom(client, home),
    Errors: () => api.errors(),
  };

  // From here on there is a player to remove, so Ctrl-C waits for that.
  let stopStatus = 0;
  onStop((status) => {
    stopStatus = status;
  });
  for (const [name, check] of Object.entries(checks)) {
    const passed = await report.run(name, check);
    if (stopStatus || (!passed && name in essentials)) break;
  }
  if (client.key) await report.run("Test player removed", () => api.removal());
  if (stopStatus) process.exit(stopStatus);
}
