import { count } from "./problems.ts";

/** The words of the home screen's tiles. */
export const homeWords = {
  resume: "Resume your game",
  dailyStates: {
    new: "One secret for everyone, and one game each.",
    playing: "Under way: finish it today.",
    won: "Solved!",
    lost: "Missed. A new one comes at midnight.",
  },
  streakOf: (days: number): string => `Streak: ${count(days, "day")}.`,
  pickRules: "Pick a game",
  ownRulesBlurb: "Up to five digits, or up to a million",
  moreWays: "More ways to play",
  ways: {
    computer: ["Play the computer", "Race it to each other's secret"],
    duel: ["Duel", "Take turns with a friend"],
    challenge: ["Challenge", "Send friends one secret to find"],
    room: ["Class room", "Lead a class through live rounds"],
    helper: ["Paper helper", "Advice for a game on paper"],
  },
  roomCode: "Room code",
  join: "Join",
};
