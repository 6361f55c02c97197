import type { DigitRules } from "../../rules/digits.ts";
import type { RangeRules } from "../../rules/range.ts";
import type { Family, Rules } from "../../rules/rules.ts";
import { figure } from "./problems.ts";

/** A family that has no words here has its written rules read out. */
type Families = Partial<Record<Family, { rules(rules: Rules): string; calls: string }>>;

/** What the voice says. It is written for the ear, so it has no symbols. */
export const voiceWords = {
  families: {
    digits: {
      rules: ({ length, lowest, highest, repeats }: DigitRules): string =>
        `Find ${length} ${repeats ? "digits, which may repeat," : "different digits"} from ${lowest} to ${highest}. A right digit in the right place is a strike. In another place, it is a ball.`,
      calls: "Say the strikes and balls, or “nothing”.",
    },
    range: {
      rules: ({ highest }: RangeRules): string =>
        `Find a whole number from 1 to ${figure(highest)}. You will hear if a guess is too high or too low.`,
      calls: "Say “too high”, “too low” or “correct”.",
    },
  } as Families,
  hard: "Each guess must fit every clue so far.",
  opening: (tries: number): string =>
    `Play ball! You have ${tries} ${tries === 1 ? "try" : "tries"}.`,
  triesLeft: (left: number): string => `${left} ${left === 1 ? "try" : "tries"} left.`,
  noClues: "No clues yet.",
  rivalGuessed: (name: string, turn: string): string => `${name} guessed ${turn}`,
  whatIsTheClue: (guess: string): string => `The computer guesses ${guess}. What is the clue?`,
  speaksAll: "Everything will be spoken.",

  onDevice: "Your voice stays on this device.",
  sentAway: "Your browser may send your voice to its maker, to turn it into text.",
  installing: "Fetching your browser's speech pack, to keep your voice on this device…",
  commands: "Say a guess, or “repeat”, “hint”, “new game” or “stop”.",
  yesOrNo: "Say “yes” or “no”.",
  sayTheClue: "Say the clue.",
  noCancels: "Say “no” to cancel.",
  cancelled: "Cancelled.",
  isItRight: (move: string): string => `Is it ${move}?`,
  whichOne: (moves: string[]): string => `Was that ${moves.join(", or ")}? Please say it again.`,
  notNow: "You cannot guess just now.",
  noHint: "There is no hint now.",
  noNewGame: "No new game can start here.",
  sayNewGame: "Say “new game” to start.",

  listening: "Listening…",
  speaking: "Wait a moment…",
  stop: "Stop",
  close: "Close",
  endings: {
    stopped: "The microphone is off.",
    hidden: "The microphone was turned off when you left this tab.",
    idle: "Nothing was heard for a minute, so the microphone is off.",
    refused: "The microphone is blocked. Allow it in your browser's settings, or type your guess.",
    noMicrophone: "No microphone was found. You can type your guess.",
    network: "Your browser needs the network to understand speech. You can type your guess.",
    noAnswer: "Your browser's speech recognition does not answer. You can type your guess.",
    unsupported:
      "This browser cannot listen. Type your guess, or dictate it with your keyboard's microphone key.",
  },
};
