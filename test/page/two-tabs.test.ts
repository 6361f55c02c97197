import fc from "fast-check";
import { expect, vi } from "vitest";
import { en } from "../../game/messages/en/game.ts";
import { newcomer } from "../support/api-player.ts";
import { box, button, guess, link, test, type } from "../support/browser.ts";

const SECRET = "913";
const MISSES = ["124", "935", "865", "395", "915"];
const MOVES = /api\/games(\/\w+\/guesses)?$/;

/** What a tab shows: its rows, how the game ended, and the figures. */
const screenOf = (page) =>
  page.evaluate(() => {
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((one) => one.textContent);
    return {
      rows: texts(".innings .unseen"),
      end: texts("#outcome"),
      figures: texts(".result dd"),
    };
  });

test.for([1, 2])(
  "two tabs never disagree with the server, whatever befalls them (seed %i)",
  { timeout: 180_000 },
  async (seed, { visit, world }) => {
    world.secrets = Array(100).fill(SECRET);
    const first = await visit("baseball");
    await guess(first, MISSES[0]);
    const context = first.context();
    const tabs = [first, await context.newPage()];
    await tabs[1].goto(first.url());
    const player = newcomer(
      world,
      await first.evaluate(() => JSON.parse(localStorage.numbaseball).player.key),
    );

    /** All that the player has meant to happen. The server must end up with exactly this. */
    const meant = [{ guesses: [MISSES[0]], isOver: false, forfeited: undefined }];
    /** The index in `meant` of the game that each tab is on. One past the end is a fresh board. */
    const on = new Map(tabs.map((tab) => [tab, 0]));

    async function agree() {
      const { open, stats } = (await player.get("player")).body;
      const over = (await player.history()).filter(({ status }) => status !== "playing");
      const games = [...over.reverse(), ...open];
      const stored = games.map(({ guesses, status, forfeited }) => ({
        guesses: guesses.map((turn) => turn.guess),
        isOver: status !== "playing",
        forfeited,
      }));
      expect(stored).toEqual(meant);
      const { played, wins, winPercent } = stats.baseball;
      for (const [tab, index] of on) {
        const isOver = meant[index]?.isOver;
        expect(await screenOf(tab)).toEqual({
          rows: games[index]?.guesses.map((turn) => `${turn.guess}: ${en.clue(turn)}`) ?? [],
          end: isOver ? [games[index].message] : [],
          figures: isOver ? [`${played}`, `${wins}`, `${winPercent}%`] : [],
        });
      }
    }
    const settled = () => vi.waitFor(agree, { timeout: 15_000 });
    await settled();

    /** Goes on from a result, to the open game if there is one. */
    async function carryOn(tab) {
      if (!meant[on.get(tab)]?.isOver) return;
      await button(tab, "Yes").click();
      on.set(tab, meant.length - Number(!meant.at(-1).isOver));
      await settled();
    }

    function nextGuess(wins) {
      if (meant.at(-1).isOver) meant.push({ guesses: [], isOver: false, forfeited: undefined });
      const game = meant.at(-1);
      game.guesses.push(wins ? SECRET : MISSES[game.guesses.length]);
      game.isOver = wins || game.guesses.length === 5;
      return game.guesses.at(-1);
    }

    const play = (wins, befall) => async (tab) => {
      await carryOn(tab);
      await befall?.(tab);
      const fresh = meant.length;
      await type(tab, nextGuess(wins));
      // The other tab's fresh board takes up a game that has opened, but not one that is over at once.
      const other = tabs.find((one) => one !== tab);
      if (meant[on.get(other)]?.guesses[0] === SECRET && on.get(other) === fresh)
        on.set(other, meant.length);
    };
    const loseOneReply = (tab) =>
      tab.route(MOVES, (route) => route.fetch().then(() => route.abort()), { times: 1 });

    const STEPS = {
      miss: play(false),
      win: play(true),
      lostReply: play(false, loseOneReply),
      lostWin: play(true, loseOneReply),
      reload: (tab) => tab.reload(),
      async back(tab) {
        await link(tab, "NumBaseBall").click();
        await link(tab, "Play ball!").waitFor();
        await tab.goBack();
      },
      async giveUp(tab) {
        await carryOn(tab);
        if (meant.at(-1).isOver) return;
        await button(tab, "Give up").click();
        await button(tab, "Yes").click();
        Object.assign(meant.at(-1), { isOver: true, forfeited: true });
      },
      /** The guess arrives, and the network goes before its reply can. */
      async cutOff(tab) {
        await carryOn(tab);
        if (meant.at(-1).isOver) return;
        const cut = async (route) => {
          await route.fetch();
          await context.setOffline(true);
          await tab.waitForFunction(() => !navigator.onLine);
          await route.abort();
        };
        await tab.route(MOVES, cut, { times: 1 });
        await type(tab, nextGuess(false));
        await expect(tab).toShow("The server cannot be reached.");
        await box(tab).fill("");
        await context.setOffline(false);
      },
    };

    const steps = fc.sample(fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(STEPS), "miss")), {
      seed,
      numRuns: 24,
    });
    for (const [which, step] of steps) {
      await STEPS[step](tabs[which]);
      await settled();
    }
  },
);

test("a tab that learns nothing new writes nothing, so it cannot undo the other's write", async ({
  visit,
  world,
}) => {
  world.secrets = [SECRET, SECRET];
  const idle = await visit("baseball");
  await guess(idle, SECRET);
  await expect(idle).toShow("100%");
  const busy = await idle.context().newPage();
  await busy.goto(`${world.url}/#/baseball`);
  await idle.waitForFunction(() => JSON.parse(localStorage.numbaseball).cookieSetAt);
  await idle.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (...entry) {
      if (this === localStorage) window.writes++;
      setItem.apply(this, entry);
    };
  });
  await guess(busy, ...MISSES);
  await expect(idle).toShow("50%");
  expect(await idle.evaluate(() => window.writes)).toBe(0);
});
