import { count } from "./problems.ts";

/** What a challenge's players read. An invitation loads these, so the maker's words are kept apart. */
export const challengeWords = {
  challenge: "Challenge",
  challengedBy: (name: string | undefined, game: string): string =>
    `${name ? `${name} challenges you` : "You are challenged"} to ${game}. You get one game.`,
  closed: "This challenge is closed.",
  challengeBack: "Challenge back",
  addName: "Put my name on the table",
  results: (players: number): string => `Results · ${count(players, "player")}`,
  nobodyYet: "Nobody has played yet.",
  player: "Player",
  namesHidden: "Names show once your game is over, so that none can give the secret away.",
  notListed: "You are not on this table.",
  expires: (date: string): string => `A challenge lasts 30 days. This one expires on ${date}.`,
  showMore: "Show more",
};
