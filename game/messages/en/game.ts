import type { DigitClue, DigitRules } from "../../rules/digits.ts";
import type { RangeClue, RangeRules } from "../../rules/range.ts";
import type { Code, Turn } from "../../rules/rules.ts";
import { clue, count, figure, problems } from "./problems.ts";

const LENGTHS = ["", "One", "Two", "Three", "Four", "Five"];

function digitsBlurb({ length, lowest, highest, repeats }: DigitRules): string {
  const digits = repeats ? "digits that may repeat" : "different digits";
  return `${LENGTHS[length]} ${digits}, ${lowest} to ${highest}`;
}

function digitsLesson(turn?: Turn & DigitClue): string {
  if (!turn) return "Guess the secret number. Start with any digits: each guess earns a clue.";
  const { guess, strikes, balls } = turn;
  const are = (amount: number): string =>
    `${LENGTHS[amount]?.toLowerCase()} ${amount === 1 ? "is" : "are"}`;
  const parts = [
    strikes && `${are(strikes)} in the right place (a strike)`,
    balls && `${are(balls)} in the secret, but in another place (a ball)`,
  ].filter(Boolean);
  const digits = [...String(guess)].join(", ");
  return parts.length
    ? `Of ${digits}: ${parts.join(", and ")}.`
    : `None of ${digits} is in the secret. Leave them out.`;
}

/** Everything that a player reads or hears. Other languages must match its type. */
export const en = {
  problems,

  modes: {
    baseball: "Number Baseball",
    "higher-lower": "Number Guessing",
    "bulls-and-cows": "Bulls and Cows",
  },
  choices: { "baseball/9": "Three digits, nine innings", "4x1-9/9": "Four digits, nine innings" },
  ownRules: "Your own rules",
  guessingTitle: "UHCL Number Guessing Game",
  families: {
    digits: {
      name: ({ length, lowest, highest, repeats }: DigitRules): string =>
        `${LENGTHS[length]} of ${lowest} to ${highest}${repeats ? " with repeats" : ""}`,
      blurb: digitsBlurb,
      howTo: (rules: DigitRules, tries: number): string =>
        `Find ${digitsBlurb(rules).toLowerCase()}, in ${count(tries, "try", "tries")}. A right digit in the right place is a strike; in another place, a ball. ${LENGTHS[rules.length]} strikes win.`,
      feedback: clue,
      lesson: digitsLesson,
    },
    range: {
      name: ({ highest }: RangeRules): string => `1 to ${figure(highest)}`,
      blurb: ({ highest }: RangeRules): string => `A whole number, 1 to ${figure(highest)}`,
      howTo: ({ highest, points }: RangeRules): string =>
        `Find a whole number from 1 to ${figure(highest)}. Each miss tells you whether it was too high or too low.${points ? " A win on try n scores (10 − n)², so sooner is better." : ""}`,
      feedback: (turn: Turn & RangeClue): string =>
        `${clue(turn)}: ${figure(turn.guess)} is ${turn.result === "too-high" ? "higher" : "lower"} than the secret.`,
      lesson: (): string => "The secret is in the lit stretch. Guess its middle to halve it.",
    },
  },
  author: "The NumBaseBall authors",
  by: (author: string): string => `By ${author}`,
  yourName: "Your Name",
  numberOfTries: "Number of tries",
  startGame: "Start Game",
  enterGuess: "Enter your guess",
  submit: "Submit",
  secretIs: (secret: Code): string => `The secret is ${figure(secret)}.`,
  clue,
  chancesLeft: (left: number): string => `${count(left, "chance")} left`,

  headline: "Three digits. Five tries.",
  tagline: "Right digit, right place: a strike. Right digit, wrong place: a ball.",
  playNow: "Play ball!",
  options: "Options",
  skip: "Skip tips",
  out: "Out",
  between: (low: number, high: number): string => `It is from ${figure(low)} to ${figure(high)}.`,
  troubles: {
    slow: "The server is slow to answer.",
    closed: "The server is closed or busy just now.",
    unreachable: "There is no connection to the server.",
  },
  otherLanguage: "한국어",
  optional: "Optional",
  hardMode: "Hard mode",
  howToPlay: "How to play",
  game: "Game",
  guess: "Guess",
  strike: "Strike",
  ball: "Ball",
  keypad: "Keypad",
  erase: "Erase",
  notes: "Notes",
  notesHelp: "Tap a digit to mark it out, then in.",
  marks: { in: "marked in", out: "marked out" },
  resumed: "Your open game comes first",
  uncounted: "Not counted",
  playOffline: "Play offline, not counted",
  loading: "Loading…",
  tryAgain: "Try again",

  sound: "Sound",
  soundLevels: { silent: "Silence", results: "Results", all: "Everything" },
  repeat: "Repeat the clues",
  listen: "Play by voice",

  statistics: "Statistics",
  players: "Players",

  coach: "Coach",

  daily: "Daily puzzle",
};

export type Catalogue = typeof en;
