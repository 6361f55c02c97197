import type { Code } from "../../rules/rules.ts";
import { count, figure } from "./problems.ts";

/** The words for the end of a game. */
export const resultWords = {
  won: (secret: Code, tries: number): string =>
    `You win! You found ${figure(secret)} in ${count(tries, "try", "tries")}.`,
  lost: (secret: Code | undefined, wasPlayed: boolean): string =>
    `${wasPlayed ? "You lose. " : ""}The game has ended.${secret === undefined ? "" : ` The secret was ${figure(secret)}.`}`,
  scored: (points: number, total?: number): string =>
    `You get ${count(points, "point")}${total === undefined ? "" : `, for a total of ${total}`}.`,
  pressStart: "Press “Start Game” to play again.",
  played: "Games played",
  wins: "Wins",
  winPercent: "Win percentage",
  points: "Points",
  continue: "Continue?",

  cheer: "Home run!",
  closest: (guess: Code, clue: string): string =>
    `Your closest was ${guess}: ${clue.toLowerCase()}.`,
  awayBy: (guess: Code, distance: number): string =>
    `Your closest, ${guess}, was ${figure(distance)} away.`,
  easier: (game: string, tries: number): string => `Try an easier game: ${game}, in ${tries} tries`,
  visitOnly: "These figures are for this visit. They are not in your statistics.",
  giveUp: "Give up",
  countsAsLoss: "Give this game up as a loss?",
};
