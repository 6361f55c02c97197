import type { Code } from "../../rules/rules.ts";
import type { Score } from "../../together/computer-duel.ts";

/** The words of a duel against the computer, besides those in duel.ts. */
export const computerWords = {
  title: "Play the computer",
  intro: "You each set a secret, then take turns to guess. The computer sees only its clues.",
  opponent: "Opponent",
  levels: { rookie: "Rookie", regular: "Regular", champion: "Champion" },
  habits: {
    rookie: "Soon forgets a clue",
    regular: "Forgets the older clues",
    champion: "Plays as the coach does",
  },
  score: ({ won, lost, draw }: Score): string => `Won ${won} · Lost ${lost} · Drawn ${draw}`,
  against: (name: string, score: string): string => `Against ${name}: ${score}`,
  callsClues: "Keep my secret in my head, and call the clues",
  thinkOf: (shape: string): string => `Think of a secret: ${shape.toLowerCase()}.`,
  asks: (name: string, guess: Code): string => `${name} guesses ${guess}. What is the clue?`,
  yourCall: "Your call.",
  correct: "Correct a clue",
  correctThis: (guess: Code): string => `Correct the clue for ${guess}?`,
  rightClue: (guess: Code): string => `What is the right clue for ${guess}?`,
  change: "Change the opponent or rules",
  friend: "Duel a friend",
};
