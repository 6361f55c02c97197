import type { Report } from "../api/rooms.ts";
import { contradiction } from "../rules/clues.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Rules, Turn } from "../rules/rules.ts";

// What a class can talk about after a round, and what the teacher takes home.

type ReportedRound = Report["rounds"][number];
type ReportedGame = ReportedRound["games"][number];
export type Mistake = ReportedGame["mistakes"][number]["kind"];

/** What was wrong with a guess that the coach has marked down. */
export function mistakeAt(rules: Rules, turns: Turn[], index: number): Mistake {
  const { guess } = turns[index] as Turn;
  const before = turns.slice(0, index);
  if (before.some((turn) => turn.guess === guess)) return "repeated";
  return contradiction(rules, guess, before) ? "ruled-out" : "weak";
}

/** How many pupils won on each try, from the first, and how many did not find the secret. */
export function triesTaken({ tries, games }: ReportedRound): {
  winsByTry: number[];
  unsolved: number;
} {
  const wins = games.filter(({ status }) => status === "won").map(({ guesses }) => guesses.length);
  const winsOn = (_: unknown, index: number): number =>
    wins.filter((used) => used === index + 1).length;
  return { winsByTry: Array.from({ length: tries }, winsOn), unsolved: games.length - wins.length };
}

/** The mistake that the most pupils made, with the first time that each of them made it. */
export function commonestMistake({
  games,
}: ReportedRound): { kind: Mistake; cases: { game: ReportedGame; turn: number }[] } | undefined {
  const kinds = new Set(games.flatMap(({ mistakes }) => mistakes.map(({ kind }) => kind)));
  return [...kinds]
    .map((kind) => ({
      kind,
      cases: games.flatMap((game) => {
        const first = game.mistakes.find((mistake) => mistake.kind === kind);
        return first ? { game, turn: first.turn } : [];
      }),
    }))
    .sort((a, b) => b.cases.length - a.cases.length)[0];
}

type Cell = string | number;

const COLUMNS = "name rank late round mode secret status triesUsed skill try guess clue mistake";

/**
 * The whole lesson as one table, with a row for each guess. A pupil who made no guess in a round has
 * one row for it. Whoever writes the file must keep a string a string, such as the guess "0123".
 */
export function reportRows({ pupils, rounds, standings }: Report): Cell[][] {
  const ranks = new Map(standings.map(({ id, rank }) => [id, rank]));
  const rows = pupils
    .filter(({ removed }) => !removed)
    .flatMap(({ id, name, late = "" }) => {
      const pupil = [name, ranks.get(id) ?? "", late];
      const played = rounds.flatMap((round) => roundRows(round, id));
      return orOneEmpty(played).map((row) => [...pupil, ...row]);
    });
  const header = COLUMNS.split(" ");
  return [header, ...rows.map((row) => header.map((_, column) => row[column] ?? ""))];
}

function roundRows({ number, mode, secret, games }: ReportedRound, pupil: string): Cell[][] {
  const game = games.find(({ id }) => id === pupil);
  if (!game) return [[number, mode, secret]];
  const { status, guesses, skill = "", mistakes } = game;
  const rules = rulesOf(mode);
  const turns = guesses.map((turn, index) => {
    const mistake = mistakes.find((made) => made.turn === index + 1)?.kind ?? "";
    return [index + 1, turn.guess, rules.writeClue(turn), mistake];
  });
  return orOneEmpty(turns).map((row) => [
    number,
    mode,
    secret,
    status,
    guesses.length,
    skill,
    ...row,
  ]);
}

function orOneEmpty(rows: Cell[][]): Cell[][] {
  return rows.length > 0 ? rows : [[]];
}
