import { fold } from "../../game/input.ts";
import { en } from "../../game/messages/en/game.ts";

/** What only the terminal says. The game's own words are in the catalogue. */
export const words = {
  commands: "Type “hint” for a hint, or “quit” to stop.",
  hardHelp: "In hard mode each guess must fit every clue so far.",
  dailyIntro: (date: string): string => `${date}: one secret for everyone, and one game each.`,
  guessPrompt: (triesLeft: number): string => `${en.enterGuess} (${en.chancesLeft(triesLeft)}):`,
  playingAs: (name: string): string => `Playing as ${name}`,
  resuming: "Here is your game so far.",
  finishFirst: (name: string): string =>
    `Too many games are open, so first finish this one: ${name}.`,
  noHints: "There are no hints in a daily or challenge game.",
  choices: `[y] ${en.startGame}  [n] Stop  [r] Review:`,
  chooseAgain: "Type y, n or r.",
  freshStart: [
    "This server does not know your player, so you start afresh as a new one.",
    "The old key is kept, in case the server gets its old data back.",
  ],
  kept: "Your game is kept for next time.",
  goodbye: "Thanks for playing.",
};

const COMMANDS = {
  hint: ["hint", "h", "?"],
  quit: ["quit", "q", "exit"],
  yes: ["yes", "y", en.startGame.toLowerCase()],
  no: ["no", "n", "stop"],
  review: ["review", "r"],
  leave: ["leave"],
  claim: ["claim"],
  head: ["head"],
};

export function means(answer: string, command: keyof typeof COMMANDS): boolean {
  return COMMANDS[command].includes(fold(answer).toLowerCase());
}
