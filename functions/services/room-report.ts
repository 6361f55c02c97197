import type { Report } from "../../game/api/rooms.ts";
import type { Game } from "../../game/play/game.ts";
import { Refusal } from "../../game/refusal.ts";
import { mistakeAt } from "../../game/together/room-debrief.ts";
import { nameNumberer } from "../../game/together/room-names.ts";
import { gameOf, pupilOf, type Room } from "../../game/together/room-state.ts";
import { standingsOf } from "../../game/together/standings.ts";
import type { Context } from "../context.ts";
import { derivedId } from "../ids.ts";
import { type Grade, type Place, roomKeys } from "../store/room-keys.ts";
import { isInPlay, listSeats } from "./rooms.ts";

/** The coach's share of the 29 seconds that the function may run. */
const GRADING_MS = 20_000;
/**
 * For a report, the coach makes only this share of its usual search. With four digits that is 40
 * times as quick, but a mark can be a point or two off the one in the pupil's own review.
 */
const EFFORT = 0.02;

/** Everything that was played, with the secrets. It is for the maker alone. */
export async function reportOn(context: Context, place: Place, room: Room): Promise<Report> {
  const { now } = context;
  const numbered = nameNumberer();
  const seats = (await listSeats(context, place)).map((seat) => ({
    ...seat,
    name: numbered(seat.name),
  }));
  const played = room.rounds.map((round, index) =>
    seats.flatMap(({ id, name, removed, plays }) => {
      const play = plays[index + 1];
      return play && !removed ? { id, name, game: gameOf(round, play, now) } : [];
    }),
  );
  const grades = await gradesOf(context, place, room, played);

  const rounds = room.rounds.map(({ game: { mode, tries, secret } }, index) => {
    const games = (played[index] ?? []).map(({ id, name, game }) => {
      const grade = grades[index]?.[gradeId(game)];
      const { status, turns: guesses, state } = game;
      return { id, name, status, guesses, forfeited: state.forfeited, mistakes: [], ...grade };
    });
    const ended = index + 1 < room.rounds.length || !isInPlay(room, seats, now);
    return { number: index + 1, mode, tries, secret, ended, games };
  });
  const { title, ranking = "tries" } = room;
  const report = { id: place.id, title, ranking, pupils: seats.map(pupilOf), rounds };
  return { ...report, standings: standingsOf(report) };
}

/**
 * For each round, the grades by `gradeId`. Each is worked out once, and then kept in the table. So
 * if time runs out, the refusal is `busy`, and the caller's retry goes on from there.
 */
async function gradesOf(
  { store }: Context,
  place: Place,
  { expiresAt }: Room,
  played: { game: Game }[][],
): Promise<Record<string, Grade>[]> {
  const stored = (await store.list(roomKeys.grades(place))).map(([, grades]) => grades);
  const deadline = performance.now() + GRADING_MS;
  const all = [];
  for (const [index, games] of played.entries()) {
    const round = index + 1;
    const byGuesses = { ...stored.find((grades) => grades.round === round)?.byGuesses };
    const isUngraded = (game: Game): boolean => needsGrade(game) && !byGuesses[gradeId(game)];
    let grade: Grader | undefined;
    for (const { game } of games) {
      if (!isUngraded(game)) continue;
      if (performance.now() > deadline) break;
      grade ??= await graderFor(game);
      byGuesses[gradeId(game)] = grade(game);
      // On the local server, other players' requests get their turn between two games.
      await new Promise((resolve) => setImmediate(resolve));
    }
    // If two reports write at once, the grades of one are lost and are merely worked out again.
    if (grade) await store.put(roomKeys.grades(place, round), { round, byGuesses, expiresAt });
    if (games.some(({ game }) => isUngraded(game))) throw new Refusal("busy", {});
    all.push(byGuesses);
  }
  return all;
}

function needsGrade(game: Game): boolean {
  return game.isOver && game.state.guesses.length > 0;
}

function gradeId(game: Game): string {
  return derivedId(12, game.state.guesses.join());
}

type Grader = (game: Game) => Grade;

/** One grader serves a round, so that the guesses which its games share are searched once. */
async function graderFor({ rules, state: { mode, tries } }: Game): Promise<Grader> {
  // The build gives the coach a file of its own, so that only a report has to load it.
  const { reviewer } = await import("../../game/coach/review.ts");
  const review = reviewer({ mode, tries }, EFFORT);
  return ({ turns }) => {
    const { skill, guesses } = review(turns);
    const mistakes = guesses.flatMap(({ verdict }, index) =>
      verdict === "mistake" || verdict === "blunder"
        ? { turn: index + 1, kind: mistakeAt(rules, turns, index) }
        : [],
    );
    return { skill, mistakes };
  };
}
