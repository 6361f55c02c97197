import { count } from "./problems.ts";

// The words for statistics, for whose games these are, and for a player's data.

export const playerWords = {
  noGames: "No games yet.",
  streak: "Streak",
  bestStreak: "Best streak",
  dailyStreak: "Daily streak",
  tries: (tries: number): string => count(tries, "try", "tries"),
  winsByTry: "Wins by try",
  winsOnTry: (wins: number, tryNumber: number): string => `Try ${tryNumber}: ${count(wins, "win")}`,
  otherRules: (sets: number): string => `${count(sets, "more rule set")}`,
  skill: "Skill",
  skillLately: (games: number): string => `Your last ${count(games, "game")}, oldest first`,
  skillHelp: "The coach's mark for your guesses. 100 is perfect play, and luck plays no part.",
  skillIn: (game: string, skill: number): string => `${game}: skill ${skill}`,
  pastGames: "Past games",
  won: "Won",
  lost: "Lost",
  givenUp: "Given up",
  showMore: "Show more",

  yourData: "Your data",
  exportAs: (format: string): string => `Export ${format}`,
  exportHelp: "JSON has all that is kept of you. CSV has every game as a row.",
  deleteData: "Delete my data",
  deleteWarning: (name: string): string =>
    `Delete ${name} on every device? All games and statistics go, with their part in challenges, rooms and duels. This cannot be undone.`,
  removeFromDevice: "Remove from this device",
  removeWarning: (name: string): string =>
    `Remove ${name} from this device? The games are kept, but only another device or a saved link can bring them back.`,

  playingAs: (name: string): string => `Playing as ${name}`,
  playersHelp: "Sharing this computer? Each player keeps their own games.",
  newPlayer: "New player",
  switchTo: (name: string): string => `Switch to ${name}`,
  whoIsThis: (old: string, name: string): string => `These games are ${old}'s. Who is ${name}?`,
  someoneElse: "Someone else: a new player",
  rename: (old: string): string => `Still ${old}: change my name`,
  cancel: "Cancel",

  anotherDevice: "Play on another device",
  transferNote: "Open this on your other device. Keep it private: whoever has it can play as you.",
  bringPlayer: "Bring a player here",
  pasteLink: "Paste the link from “Play on another device”",
  openLink: "Open the link",
  transferQuestion: (name: string): string => `Play as ${name} on this device?`,
  transferKeeps: (name: string): string => `${name} is kept under Players, to switch back to.`,

  lostKey:
    "This server no longer knows your player: the data was deleted, or the server was reset.",
  startFresh: "Start fresh",
  keepsNothing: "This browser keeps nothing, so it may forget you when the page closes.",
  saveLink: "Save your player's link",
  inKakaoTalk: "KakaoTalk's browser does not know your games, and keeps new ones to itself.",
  leaveKakaoTalk: "Open in your own browser",
};
