import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { Client } from "../../client/client.ts";
import { ROUTES } from "../../functions/routes.ts";
import { isRefusal } from "../../game/refusal.ts";
import { candidates } from "../../game/rules/clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { DEBRIEF_POLL_MS, ROOM_POLL_MS } from "../../game/together/room.ts";

const CONCURRENCY = 10;
const WARM_MS = 40;
const COLD_MS = 600;
/** A report that uses all the time that it gives the coach. */
const REPORT_MS = 3500;

/**
 * Whole lessons on a simulated clock, by the real client with its retries, on the real handlers. In
 * between stand models of CloudFront's cache, the gateway's throttle, and a new account's ten
 * function instances, all cold at first.
 */
export class SchoolDay {
  /** How many requests each stage of the way answered. */
  answered = { edge: 0, throttle: 0, concurrency: 0, function: 0 };
  /** How long each pupil took to learn that a round had begun. */
  followMs = [];
  #devices = new AsyncLocalStorage();
  #timers = [];
  #running = 0;
  #failures = [];
  #cache = new Map();
  #buckets = new Map();
  #instances = [];

  /** `throttle` is the stack's. `call` passes a request on to the handlers. */
  constructor(world, throttle, call = world.call) {
    Object.assign(this, { world, throttle, call });
  }

  /** Holds the lessons side by side, and gives their last reports. Any error on any device fails it. */
  async run(lessons) {
    const [{ setTimeout }, { random }] = [globalThis, Math];
    const rolls = fc.sample(fc.noBias(fc.nat(999)), { seed: 1, numRuns: 5000 });
    Math.random = () => rolls[rolls.push(rolls.shift()) - 1] / 1000;
    // Only the devices wait on the simulated clock. The database keeps the real one.
    globalThis.setTimeout = (wake, ms, ...rest) =>
      this.#devices.getStore()
        ? this.#timers.push({ at: this.world.time + Math.round(ms), wake })
        : setTimeout(wake, ms, ...rest);
    const reports = [];
    try {
      for (const lesson of lessons)
        this.#spawn(async () => reports.push(await this.#teach(lesson)));
      while (this.#running > 0 && this.#failures.length === 0) {
        // Time moves on only when every device is waiting for it.
        if (this.#timers.length === this.#running) this.#wakeEarliest();
        await nextTurn();
      }
    } finally {
      [globalThis.setTimeout, Math.random] = [setTimeout, random];
    }
    if (this.#failures.length > 0) throw this.#failures[0];
    return reports;
  }

  #wakeEarliest() {
    const { at, wake } = this.#timers.sort((a, b) => a.at - b.at).shift();
    this.world.time = at;
    wake();
  }

  #spawn(work) {
    this.#running++;
    this.#devices
      .run(true, work)
      .catch((error) => this.#failures.push(error))
      .finally(() => this.#running--);
  }

  async #teach({ pupils, rounds, joinSeconds, playSeconds, debriefSeconds }) {
    const [client, poller] = this.#clients();
    const { id, code } = await client.createRoom({ ranking: "reasoning" });
    poller.key = client.key;
    const startedAt = [];
    const watch = async (seconds, everyMs) => {
      for (const until = this.world.time + seconds * 1000; this.world.time < until; ) {
        await poll(() => poller.getClass(id), everyMs);
      }
    };
    for (let pupil = 1; pupil <= pupils; pupil++) {
      this.#spawn(() => this.#attend(code, `Pupil ${pupil}`, startedAt));
    }
    await watch(joinSeconds);
    for (let number = 1; number <= rounds; number++) {
      // Not in step with the edge's cache, which would flatter how soon pupils follow.
      await sleep(Math.random() * 1000);
      await client.startRound(id, { mode: "baseball", secret: "913", number });
      startedAt[number] = this.world.time;
      await watch(playSeconds);
      await client.endRound(id, number);
      await client.getRoomReport(id);
      await watch(debriefSeconds, DEBRIEF_POLL_MS);
    }
    await client.changeRoom(id, { closed: true });
    return client.getRoomReport(id);
  }

  /** The whole class types the code within two seconds. */
  async #attend(code, name, startedAt) {
    const [client, poller] = this.#clients();
    await sleep(Math.random() * 2000);
    await client.getCode({ code });
    const { id } = await client.joinRoom({ code, name });
    let [room, begun, reviewed] = [undefined, 0, 0];
    while (!room?.closed) {
      room = (await poll(() => poller.getRoom(id))) ?? room;
      const { number = 0, ended } = room?.round ?? {};
      if (number > begun) {
        begun = number;
        this.followMs.push(this.world.time - (startedAt[number] ?? this.world.time));
        this.#spawn(() => play(client, id));
      }
      if (ended && number > reviewed) {
        reviewed = number;
        await client.getRoomRole(id);
      }
    }
  }

  /** One for what a person does, and one for polls, where the next poll is the retry. */
  #clients() {
    const fetch = async (url, init) => {
      const { reply, readyAt } = await this.#devices.exit(() => this.#atEdge(url, init));
      await sleep(readyAt - this.world.time);
      return new Response(JSON.stringify(reply.body), reply);
    };
    return [new Client({ fetch }), new Client({ fetch, attempts: 1 })];
  }

  /** Requests for a reply that is on its way wait for that one. */
  async #atEdge(url, init) {
    const kept = this.#cache.get(url);
    if (init.method === "GET" && kept?.until > this.world.time) {
      this.answered.edge++;
      return { reply: kept.reply, readyAt: Math.max(kept.readyAt, this.world.time) };
    }
    const answer = await this.#atGateway(url, init);
    const seconds = answer.reply.headers["cache-control"]?.match(/s-maxage=(\d+)/)?.[1];
    if (seconds) this.#cache.set(url, { ...answer, until: this.world.time + seconds * 1000 });
    return answer;
  }

  async #atGateway(url, { method, headers, body }) {
    const now = this.world.time;
    const { route } = PATTERNS.find(({ pattern }) => pattern.test(`${method} ${url}`));
    const refuse = (stage, status) => {
      this.answered[stage]++;
      return { reply: { status, headers: {}, body: { message: stage } }, readyAt: now };
    };
    if (!this.#takeToken(route)) return refuse("throttle", 429);
    const busy = this.#instances.filter(({ freeAt }) => freeAt > now);
    if (busy.length >= CONCURRENCY) return refuse("concurrency", 503);

    const warm = this.#instances.find(
      ({ name, freeAt }) => name === route.function && freeAt <= now,
    );
    const instance = warm ?? { name: route.function };
    if (!warm) this.#instances.push(instance);
    instance.freeAt =
      now + (warm ? 0 : COLD_MS) + (route === ROUTES.getRoomReport ? REPORT_MS : WARM_MS);
    this.answered.function++;
    return { reply: await this.call(method, url, { headers, body }), readyAt: instance.freeAt };
  }

  #takeToken(route) {
    const { rateLimit, burstLimit } = this.throttle;
    const now = this.world.time;
    const { tokens, at } = this.#buckets.get(route) ?? { tokens: burstLimit, at: now };
    const held = Math.min(burstLimit, tokens + ((now - at) / 1000) * rateLimit);
    this.#buckets.set(route, { tokens: held >= 1 ? held - 1 : held, at: now });
    return held >= 1;
  }
}

const PATTERNS = Object.values(ROUTES).map((route) => ({
  route,
  pattern: new RegExp(`^${route.method} ${route.path.replace(/\{\w+\}/g, "[^/]+")}(\\?|$)`),
}));

function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function poll(read, everyMs = ROOM_POLL_MS) {
  await sleep(everyMs);
  return read().catch((error) => {
    if (!isRefusal(error, "busy")) throw error;
  });
}

/** A quick pupil, who every one to three seconds tries a number that fits the clues. */
async function play(client, room) {
  let game = await client.startGame({ room });
  while (game.status === "playing") {
    await sleep(1000 + Math.random() * 2000);
    const possible = candidates(rulesOf(game.mode), game.guesses);
    const guess = possible[Math.floor(Math.random() * possible.length)];
    game = await client.guess(game.id, { guess, turn: game.guesses.length + 1 });
  }
}
