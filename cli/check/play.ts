import * as v from "valibot";
import { Client } from "../../client/client.ts";
import { ROUTES } from "../../functions/routes.ts";
import { GameView } from "../../game/api/games.ts";
import { isRefusal } from "../../game/refusal.ts";
import { candidates, contradiction } from "../../game/rules/clues.ts";
import { type Preset, rulesOf } from "../../game/rules/modes.ts";
import { request } from "../request.ts";
import { expect, expectHeader } from "./expect.ts";

/** Plays a game to its end, and checks every reply against the rules. */
export async function checkGame(client: Client, mode: Preset): Promise<void> {
  const rules = rulesOf(mode);
  const before = (await client.getStats())[mode];
  let game = await client.startGame({ mode });
  for (let turn = 1; game.status === "playing" && turn <= rules.tries; turn++) {
    expect(game.secret === undefined, "An open game gives its secret away.");
    const possible = candidates(rules, game.guesses);
    const guess = possible[Math.floor(possible.length / 2)];
    expect(guess !== undefined, "The clues contradict each other.");
    game = await client.guess(game.id, { guess, turn });
  }
  expect(v.is(GameView, game), "The reply is not a game.");
  const { status, secret, guesses, stats } = game;
  expect(status !== "playing" && secret !== undefined, "The game does not end with its secret.");
  expect(!contradiction(rules, secret, guesses), "The clues contradict the secret.");
  const won = guesses.at(-1)?.guess === secret;
  expect(won === (status === "won"), `The game is wrongly called ${status}.`);
  expect(
    stats?.[mode].played === before.played + 1 && stats[mode].wins === before.wins + Number(won),
    "The game is not counted once in the statistics.",
  );
}

/** Holds a lesson of one round for one pupil, and leaves neither the room nor the pupil behind. */
export async function checkRoom(teacher: Client, home: URL): Promise<void> {
  const pupil = new Client({ url: home.origin, attempts: 3 });
  const { id, code = "" } = await teacher.createRoom({ title: "Check" });
  try {
    await pupil.joinRoom({ code, name: "Pupil" });
    await teacher.startRound(id, { mode: "1-100", tries: 1, secret: 7, number: 1 });
    const polled = await request(new URL(`/api/rooms/${id}`, home));
    expectHeader("A room", polled, "cache-control", `s-maxage=${ROUTES.getRoom.cacheSeconds}`);
    expect(polled.text.includes('"number":1'), "Pupils do not see that a round has begun.");

    const game = await pupil.startGame({ room: id });
    const lost = await pupil.guess(game.id, { guess: 50, turn: 1 });
    expect(lost.secret === undefined, "A lost game gives the secret away while the round is on.");
    await teacher.endRound(id, 1);
    const [reported] = (await teacher.getRoomReport(id)).rounds[0]?.games ?? [];
    expect(reported?.skill !== undefined, "The report lacks the pupil's graded game.");

    await teacher.deleteRoom(id);
    const after = await teacher.getClass(id).catch((error: unknown) => error);
    expect(isRefusal(after, "not-found"), "The room is still there after its deletion.");
  } finally {
    // If a check failed, the room is deleted later, along with its teacher.
    if (pupil.key) await pupil.deletePlayer();
  }
}
