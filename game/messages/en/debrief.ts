import { count } from "./problems.ts";

/** The debrief of a round or a challenge, with the standings and the podium. */
export const debriefWords = {
  debrief: "Debrief",
  slides: { summary: "How it went", game: "One game", standings: "Standings", podium: "Podium" },
  round: "Round",
  roundNumber: (number: number): string => `Round ${number}`,
  noRounds: "No round was played.",
  noGames: "Nobody made a guess.",
  secretWas: "The secret was",
  triesTaken: "Tries it took",
  unsolved: "Not found",
  commonest: "The commonest mistake",
  mistakes: {
    repeated: "Making the same guess again",
    "ruled-out": "A guess that the clues had already ruled out",
    weak: "A guess that could tell too little",
  },
  madeBy: (some: number, all: number): string => `${some} of ${all} did this.`,
  noMistakes: "None! Every guess was sound.",
  example: "See an example",
  game: "Game",
  gameNumber: (number: number): string => `Game ${number}`,
  showNames: "Show names",
  skill: (skill: number): string => `skill ${skill}`,
  previous: "Back",
  next: "Next guess",
  step: (step: number, all: number): string => `Guess ${step} of ${all}`,
  tries: (tries: number): string => count(tries, "try", "tries"),
  rankedBy: {
    tries:
      "Fewest tries over all rounds. A round that was not won counts as one try over its limit.",
    reasoning: "The coach's mark for reasoning, out of 100, over all rounds. Luck earns nothing.",
  },
  andMore: (pupils: number): string => `and ${pupils} more`,
};
