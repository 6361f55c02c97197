import type { Report } from "../../game/api/rooms.ts";
import { Game } from "../../game/play/game.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";
import { contradiction } from "../../game/rules/clues.ts";
import { DEFAULT_THROTTLE } from "../../infra/api.ts";
import { NOON, newcomer, ok } from "../../test/support/api-player.ts";
import { SchoolDay } from "../../test/support/school-day.ts";
import { createWorld } from "../../test/support/world.ts";
import { median, percentile, report, type Table } from "../support/figures.ts";
import { Meter } from "../support/meter.ts";
import { meteredCall } from "../support/metered-call.ts";
import { dollarsAMillion, type Usage } from "../support/prices.ts";

/** Four minutes to join, then six rounds of four minutes' play and two of talk. */
const LESSON = { pupils: 30, rounds: 6, joinSeconds: 240, playSeconds: 240, debriefSeconds: 120 };
/** Each device is taken to be on its first visit, whose files the `cost` row counts. */
const FILES_A_DEVICE = 15;

const world = await createWorld();
const drawer = new SecretDrawer();
world.time = NOON;

async function lessonCost(): Promise<void> {
  const meter = new Meter(world.database.client);
  const day = new SchoolDay(world, DEFAULT_THROTTLE, meteredCall(world, meter));
  await day.run([LESSON]);
  const { games: changes, resuming: reads } = meter.read() as Record<string, Usage>;
  const files = (count: number): Usage => ({
    files: count,
    apiCalls: 0,
    readUnits: 0,
    writeUnits: 0,
  });
  const lines = {
    "polls that the edge answers": files(day.answered.edge),
    "reads that reach a function": reads as Usage,
    "joins, rounds and guesses": changes as Usage,
    "the page": files((LESSON.pupils + 1) * FILES_A_DEVICE),
  };
  const table: Table = {};
  let total = 0;
  for (const [name, usage] of Object.entries(lines)) {
    table[name] = { ...usage, cents: dollarsAMillion(usage) / 10_000 };
    total += dollarsAMillion(usage) / 10_000;
  }
  report("A 40-minute lesson for 30. Target: 5 cents.", { ...table, total: { cents: total } });
  report("From a round's start until a pupil's device knows. Target: 3,000 ms.", {
    ms: { median: median(day.followMs), slowest: percentile(day.followMs, 1) },
  });
}

/** A pupil who mostly heeds the clues, in a way that no other pupil shares. */
function guessesFor(mode: string, secret: string | number): (string | number)[] {
  let game = Game.start({ mode, secret }, drawer);
  while (!game.isOver) {
    let guess = drawer.draw(game.rules);
    for (let draws = 1; draws < 300 && contradiction(game.rules, guess, game.turns); draws++) {
      guess = drawer.draw(game.rules);
    }
    game = game.guess(guess);
  }
  return game.state.guesses;
}

async function reportTimes(mode: string, size: number): Promise<Table[string]> {
  const teacher = newcomer(world);
  const { id, code } = ok(await teacher.post("rooms", { naming: "en" }));
  const { secret } = Game.start({ mode }, drawer).state;
  ok(await teacher.post(`rooms/${id}/rounds`, { mode, secret }));
  for (let count = 0; count < size; count++) {
    const pupil = newcomer(world);
    ok(await pupil.post("rooms/join", { code }));
    await pupil.play({ room: id }, undefined, guessesFor(mode, secret));
  }
  const cpuMs: number[] = [];
  async function read(): Promise<Report> {
    const before = process.cpuUsage();
    const reply = ok(await teacher.get(`rooms/${id}/report`));
    const { user, system } = process.cpuUsage(before);
    cpuMs.push(Math.round((user + system) / 1000));
    return reply;
  }
  await read();
  const kB = Math.round(JSON.stringify(await read()).length / 1000);
  const [first = 0, again = 0] = cpuMs;
  return { "CPU ms": first, "CPU ms, read again": again, kB };
}

await lessonCost();
const reports: Table = {};
for (const mode of ["baseball", "1-1000000", "bulls-and-cows", "5x0-9r"]) {
  for (const size of [30, 300]) reports[`${mode}, ${size} pupils`] = await reportTimes(mode, size);
}
report("A round's report, the database's work included.", reports);
await world.close();
