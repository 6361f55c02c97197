import { expect, test } from "vitest";
import { keys } from "../../functions/store/keys.ts";
import { DAY } from "../../game/calendar.ts";
import { PATIENCE_MS } from "../../game/together/patience.ts";
import { newcomer, ok, outcome, regular, times, useWorld } from "../support/api-player.ts";
import { pauseAt } from "../support/database-tap.ts";

const world = await useWorld();

/** The host looks for 20 and the visitor for 10, in two tries each. */
async function openDuel() {
  const [host, visitor] = [newcomer(world), newcomer(world)];
  const request = { mode: "higher-lower", tries: 2, secret: 10, name: "Host" };
  const url = `duels/${ok(await host.post("duels", request)).id}`;
  return {
    host,
    visitor,
    url,
    join: () => visitor.post(`${url}/join`, { secret: 20, name: "Visitor" }),
    bat: (player, guess, turn) => player.post(`${url}/guesses`, { guess, turn }),
    statuses: () => times(2, async (seat) => ok(await [host, visitor][seat].get(url)).status),
  };
}

async function joinedDuel() {
  const duel = await openDuel();
  ok(await duel.join());
  return duel;
}

test("the host waits, and a visitor sees who invites them but not the secret", async () => {
  const { host, visitor, url, bat, statuses } = await openDuel();
  expect(await statuses()).toEqual(["waiting", "open"]);
  expect(ok(await visitor.get(url)).rival).toEqual({ name: "Host", guesses: [] });
  expect(outcome(await bat(host, 20))).toBe("409 not-your-turn");
  expect(ok(await host.post(`${url}/join`)).status).toBe("waiting");
});

test.each([
  ["the visitor bats first", [], ["their-turn", "your-turn"]],
  ["the host still bats after the visitor's hit", [10], ["your-turn", "their-turn"]],
  ["the visitor wins", [10, 1], ["lost", "won"]],
  ["the host wins", [1, 20], ["won", "lost"]],
  ["the host wins with the last try", [1, 1, 2, 20], ["won", "lost"]],
  ["two hits in one inning are a draw", [10, 20], ["draw", "draw"]],
  ["no hit is a draw", [1, 1, 2, 2], ["draw", "draw"]],
])("%s", async (_title, guesses, expected) => {
  const { host, visitor, bat, statuses } = await joinedDuel();
  for (const [index, guess] of guesses.entries()) ok(await bat(index % 2 ? host : visitor, guess));
  expect(await statuses()).toEqual(expected);
  expect((await host.stats())["higher-lower"].played).toBe(0);
});

test("each sees the other's guesses as they come, and the other's secret at the end", async () => {
  const { host, visitor, url, bat } = await joinedDuel();
  await bat(visitor, 15);
  const { you, rival } = ok(await host.get(url));
  expect(you).toEqual({ name: "Host", guesses: [], secret: 10 });
  expect(rival).toEqual({ name: "Visitor", guesses: [{ guess: 15, result: "too-high" }] });
  expect(ok(await bat(host, 20)).rival.secret).toBe(20);
});

test.each([
  ["a resend", 10, 1, "200"],
  ["a second guess in the inning", 11, 2, "409 not-your-turn"],
  ["an invalid guess", 31, 2, "400 out-of-range"],
])("%s changes nothing", async (_title, guess, turn, expected) => {
  const { visitor, url, bat } = await joinedDuel();
  const before = ok(await bat(visitor, 10, 1));
  expect(outcome(await bat(visitor, guess, turn))).toBe(expected);
  expect(ok(await visitor.get(url))).toEqual(before);
});

test("a third visitor is turned away and sees nothing", async () => {
  const { url, join } = await joinedDuel();
  const third = await regular(world);
  const seen = ok(await third.get(url));
  expect(seen.status).toBe("full");
  expect([seen.you, seen.rival]).toEqual([undefined, undefined]);
  expect(outcome(await third.post(`${url}/join`))).toBe("409 duel-full");
  expect(ok(await join()).status).toBe("your-turn");
});

test("of 20 who race for the seat, one gets it and the rest leave no trace", async () => {
  const { url } = await openDuel();
  const before = (await world.items()).length;
  const replies = await times(20, () => newcomer(world).post(`${url}/join`));
  expect(replies.map(outcome).sort()).toEqual(["200", ...Array(19).fill("409 duel-full")]);
  // The winner's item and pointer.
  expect(await world.items()).toHaveLength(before + 2);
});

test("leaving gives the other the win, for good", async () => {
  const { host, visitor, url, bat, statuses } = await joinedDuel();
  expect(ok(await host.post(`${url}/leave`)).walkover).toBe(true);
  ok(await visitor.post(`${url}/leave`));
  expect(await statuses()).toEqual(["lost", "won"]);
  expect(outcome(await bat(visitor, 10))).toBe("409 game-over");
});

test("a duel that its host has left takes no visitor", async () => {
  const { host, url, join } = await openDuel();
  ok(await host.post(`${url}/leave`));
  expect(outcome(await join())).toBe("409 duel-full");
});

test("only the one kept waiting can claim the win, two minutes after the turn was seen", async () => {
  const { host, visitor, url, bat, statuses } = await joinedDuel();
  world.time += PATIENCE_MS;
  await bat(visitor, 1);
  world.time += PATIENCE_MS;
  ok(await host.get(`${url}?peek=true`));
  ok(await host.get("duels"));
  ok(await host.get("player/parts"));
  expect(ok(await visitor.get(url)).clock).toEqual({ seen: false, secondsLeft: 86_280 });
  expect(outcome(await visitor.post(`${url}/claim`))).toBe("409 too-early");
  expect(ok(await host.get(url)).clock).toEqual({ seen: true, secondsLeft: 120 });
  world.time += PATIENCE_MS - 1;
  expect(outcome(await visitor.post(`${url}/claim`))).toBe("409 too-early");
  world.time += 1;
  expect(outcome(await host.post(`${url}/claim`))).toBe("409 too-early");
  expect(ok(await visitor.get(url)).claimable).toBe(true);
  expect(ok(await visitor.post(`${url}/claim`)).ending).toBe("timed-out");
  expect(await statuses()).toEqual(["lost", "won"]);
});

test("a turn that is never seen can be claimed after a day", async () => {
  const { visitor, url, bat } = await joinedDuel();
  await bat(visitor, 1);
  world.time += DAY - 1;
  expect(outcome(await visitor.post(`${url}/claim`))).toBe("409 too-early");
  world.time += 1;
  expect(ok(await visitor.post(`${url}/claim`)).status).toBe("won");
});

test("an invitation can be cancelled, but that never gives up a duel that has begun", async () => {
  const open = await openDuel();
  ok(await open.host.post(`${open.url}/cancel`));
  expect(await open.statuses()).toEqual(["cancelled", "cancelled"]);
  expect((await open.join()).body.detail).toBe("This invitation was cancelled.");

  const { host, url, statuses } = await joinedDuel();
  expect(outcome(await host.post(`${url}/cancel`))).toBe("409 duel-full");
  expect(await statuses()).toEqual(["their-turn", "your-turn"]);
});

test.each([
  ["an invitation", async ({ url }) => `${url}/join`],
  [
    "a rematch",
    async ({ host, url, join }) => {
      for (const step of [join, () => host.post(`${url}/leave`), () => host.post(`${url}/rematch`)])
        ok(await step());
      return `${url}/rematch`;
    },
  ],
])("whoever takes up %s as its host is deleted is never left waiting", async (_title, prepare) => {
  for (let call = 1, isRace = true; isRace; call++) {
    const duel = await openDuel();
    const { host, visitor } = duel;
    await visitor.play({ mode: "baseball", practice: true });
    const url = await prepare(duel);
    const joining = await pauseAt(call, () => visitor.post(url));
    ok(await host.delete("player"));
    const reply = await joining.finish();
    expect(reply.body.code ?? reply.body.status).toMatch(/^(not-found|rival-gone|your-turn)$/);
    for (const { status } of ok(await visitor.get("duels")).duels) expect(status).toBe("won");
    isRace = joining.paused;
  }
});

test("a rematch secret can be changed until the rival has guessed at it", async () => {
  const { host, visitor, url } = await joinedDuel();
  await host.post(`${url}/leave`);
  ok(await host.post(`${url}/rematch`, { secret: 3 }));
  const { id } = ok(await host.post(`${url}/rematch`, { secret: 4 }));
  ok(await visitor.post(`${url}/rematch`));
  const { you } = ok(await visitor.post(`duels/${id}/guesses`, { guess: 4 }));
  expect(you.guesses).toEqual([{ guess: 4, result: "correct" }]);
  expect(outcome(await host.post(`${url}/rematch`, { secret: 5 }))).toBe("409 secret-in-play");
  ok(await host.post(`${url}/rematch`, { secret: 4 }));
});

test("the list has the latest 20 duels, newest first, with rival and turn", async () => {
  const { host, url, bat, visitor } = await joinedDuel();
  await bat(visitor, 1);
  const first = { status: "your-turn", rival: { name: "Visitor" } };
  expect(ok(await host.get("duels")).duels).toMatchObject([first]);
  const ids = [];
  while (ids.length < 20) {
    world.time += 1000;
    ids.unshift(ok(await host.post("duels", { mode: "4x1-6r" })).id);
  }
  expect(ok(await host.get("duels")).duels.map(({ id }) => id)).toEqual(ids);
  expect(ok(await host.get(url))).toMatchObject(first);
});

test("a duel that format 1 left in play goes on, with a whole two minutes", async () => {
  const { host, visitor, url, bat } = await joinedDuel();
  const sides = [
    { player: host.id, secret: 10, guesses: [] },
    { player: visitor.id, secret: 20, guesses: [15] },
  ];
  const { store } = world.environment;
  const key = keys.duel(url.split("/")[1]);
  await store.update(key, ({ mode, tries, rematch, expiresAt }) => {
    return { mode, tries, sides, movedAt: world.time - 2 * PATIENCE_MS, rematch, expiresAt };
  });
  expect(ok(await host.get(url)).clock).toEqual({ seen: true, secondsLeft: 120 });
  expect(ok(await bat(host, 20)).status).toBe("won");
});

test("two who ask for a rematch at once meet in one duel, on the same rules", async () => {
  const { host, visitor, url } = await joinedDuel();
  expect(outcome(await host.post(`${url}/rematch`))).toBe("409 too-early");
  await host.post(`${url}/leave`);
  const ask = async (seat) => ok(await [host, visitor][seat].post(`${url}/rematch`));
  const [one, other] = await times(2, ask);
  expect(other).toMatchObject({ id: one.id, mode: "higher-lower", tries: 2 });
  expect(url).not.toContain(one.id);
  expect([one.status, other.status].sort()).toEqual(["waiting", "your-turn"]);
  expect((await ask(0)).you.secret).toBe(one.you.secret);
});

test("a duel expires after 30 days", async () => {
  const { host, url } = await joinedDuel();
  world.time += 30 * DAY;
  expect(outcome(await host.get(url))).toBe("404 not-found");
});
