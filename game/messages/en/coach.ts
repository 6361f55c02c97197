import type { Reason } from "../../coach/reasons.ts";
import type { Fact } from "../../coach/types.ts";
import type { Clue, Code } from "../../rules/rules.ts";
import { count, figure } from "./problems.ts";

/** One sentence for each kind. `clue` words a clue in the same language. */
export type Wordings<T extends { kind: string }> = {
  [K in T["kind"]]: (of: Extract<T, { kind: K }>, clue: (given: Clue) => string) => string;
};

function numbers(amount: number): string {
  return `${figure(amount)} ${amount === 1 ? "number" : "numbers"}`;
}

function list(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

const facts: Wordings<Fact> = {
  in: ({ digit }) => `${digit} must be in it.`,
  out: ({ digit }) => `${digit} cannot be in it.`,
  at: ({ digit, place }) => `${digit} must be in place ${place}.`,
  "not-at": ({ digit, place }) => `${digit} cannot be in place ${place}.`,
  between: ({ low, high }) => (low < high ? `It is from ${low} to ${high}.` : `It must be ${low}.`),
  count: (fact) => `${numbers(fact.count)} still possible.`,
};

const reasons: Wordings<Reason> = {
  contradicts: (r, clue) =>
    `${r.guess} could not be the secret: the clue for ${r.clue.guess} would be “${clue(r.instead)}”, not “${clue(r.clue)}”.`,
  "no-news": (r) =>
    `All ${numbers(r.count)} left would give ${r.guess} the same clue, so it could tell nothing new.`,
  uneven: ({ played }) =>
    `${played.guess} splits the numbers unevenly: its clue could leave ${figure(played.largest)} of them.`,
  "fewer-groups": ({ played, best }) =>
    `A miss with ${played.guess} could get ${count(played.groups, "clue")}; with ${best.guess}, ${best.groups} different ones, which tells more.`,
  harder: (r) =>
    `${r.guess} could be the secret, but the numbers that it leaves take more guesses to tell apart than those that ${r.best} leaves.`,
  // These follow the guess that they are about.
  only: () => "It is the only number that fits every clue.",
  "last-try": (r) =>
    `On the last try only a number that fits every clue can win, and it is one of the ${figure(r.count)}.`,
  halves: ({ split, count }) =>
    `It could be the secret, and it cuts the ${numbers(count)} in half: its clue leaves at most ${figure(split.largest)}.`,
  splits: ({ split, count }) =>
    split.largest === 1
      ? "It could be the secret. If not, its clue will show which number is."
      : `It could be the secret. If not, its clue leaves at most ${figure(split.largest)} of the ${numbers(count)}.`,
  probe: ({ split, count, clue, otherwise }) =>
    [
      `It does not fit the clue for ${clue.guess}, so it cannot win, but it is worth a try:`,
      split.largest === 1
        ? `each of the ${numbers(count)} would give it a different clue, so the next guess wins.`
        : `its clue sorts the ${numbers(count)} into ${split.groups} groups of at most ${figure(split.largest)}.`,
      ...(otherwise ? [`Any number that fits could leave ${otherwise} or more.`] : []),
    ].join(" "),
};

export const coachWords = {
  facts,
  reasons,
  provedBy: (clues: string[]): string => `That follows from ${list(clues)}.`,
  bestGuess: (guess: Code): string => `Best guess: ${guess}.`,
  winChance: (percent: number): string => `Winning chance: ${percent}%.`,
  estimate: "This is an estimate.",
  hint: "Hint",
  showBestGuess: "Show the best guess",
  askAgain: "Ask again for the best guess.",
  mayStillHelp: "It cannot win, but its clue may still help.",

  review: "Review",
  verdicts: { best: "Best", good: "Good", mistake: "Mistake", blunder: "Blunder" },
  skill: "Skill",
  luck: "Luck",
  scoresHelp: "Skill 100 is perfect play. Luck 50 is average.",
  givenUp: "Given up",
  secretWas: (secret: Code): string => `The secret was ${secret}.`,
  noGuesses: "There is no guess to review.",
  narrowed: (before: number, after: number): string =>
    `${figure(before)} → ${figure(after)} possible`,
  wereLeft: "It had to be one of:",
  chanceKept: (kept: number, best: number): string => `Winning chance: ${kept}% (best ${best}%).`,
  pointsLost: (points: string): string => `Points lost, on average: ${points}.`,
  triesLost: (tries: string): string => `Extra tries, on average: ${tries}.`,
  pointsLostInAll: "Points lost",
  chartTitle: "Winning chance",
  yourGuess: "Your guess",
  theClue: "The clue's luck",
  retryMistake: "Try again from this mistake",
  share: "Share",
  playAgain: "Play again",
  withHints: "with hints",

  helper: "Paper helper",
  helperIntro: "Playing on paper? Enter each guess and its clue.",
  clue: "Clue",
  addClue: "Add clue",
  readAs: (row: string): string => `Read as ${row}.`,
  repeated: "That row is there already, so it is not counted again.",
  change: "Change",
  changeRow: (row: number): string => `Change row ${row}`,
  save: "Save",
  cancel: "Cancel",
  removeRow: "Remove this row",
  undoClue: "Remove the last clue",
  startOver: "Start over",
  suspect: "May be wrong",
  solved: (secret: Code): string => `Solved! The secret is ${secret}.`,
  extraTries: "The tries are used up, but you can play on.",
  impossible: (suspects: number): string =>
    `Impossible: no secret fits all the clues. ${suspects === 1 ? "This one is" : "One of these is"} wrong:`,
  severalWrong: (clues: string[]): string =>
    `Impossible: more than one clue is wrong. No secret fits ${list(clues)}.`,
  suspectRow: (row: number, guess: Code, clue: string, instead: string[]): string =>
    `Row ${row}, “${clue}” for ${guess}${instead.length > 0 ? `, would fit as ${list(instead, "disjunction")}` : ""}.`,
};
