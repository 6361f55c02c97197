import { figure } from "./problems.ts";

/** The words of the rules picker, and of a game's options. */
export const rulesWords = {
  clues: "Clues",
  families: { digits: "Strikes and balls", range: "Higher or lower" },
  length: "Digits",
  lowest: "From",
  highest: "To",
  repeats: "Digits may repeat",
  highestNumber: "Highest number",
  secrets: (size: number): string => `${figure(size)} possible secrets`,
  hardMode: "Hard mode: each guess must fit every clue",
  practice: "Show the secret (practice)",
  shareRules: "Share these rules",
};
