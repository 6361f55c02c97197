import type { Ending } from "../../api/duels.ts";
import type { Code } from "../../rules/rules.ts";
import { count } from "./problems.ts";

/** A rival's name, if they have one. */
export type Name = string | undefined;
/** Released duels did not keep the cause of a walkover. */
export type Cause = Ending | "unknown";

const who = (name: Name): string => name ?? "Your rival";

/** The words of any duel. Those that only the computer needs are in computer.ts. */
export const duelWords = {
  duel: "Duel",
  you: "You",
  rival: "Rival",
  rules: (shape: string, tries: number): string => `${shape} · ${count(tries, "try", "tries")}`,
  invitedBy: (name: Name, game: string): string =>
    `${name ? `${name} invites you` : "You are invited"} to a duel of ${game}.`,
  terms: "Set your rival's secret. Each turn has two minutes, from when you see it.",
  linkNote: "Send this to your rival. The first to join takes the seat.",
  waitingForRival: "Waiting for your rival to join…",
  cancel: "Cancel the invitation",
  taken: { full: "Sorry, this duel is taken.", cancelled: "This invitation was cancelled." },
  newDuel: "Start a duel",

  yourGuesses: "Your guesses",
  theirGuesses: (name: Name, secret?: Code): string =>
    `${name ?? "Rival"}: hunting your ${secret ?? "secret"}`,
  tabMark: "Your turn",
  yourTurn: "Your turn.",
  theirTurn: (name: Name): string => `Waiting for ${name ?? "your rival"}…`,
  foundIt: "Found it! Your rival has one guess to draw.",
  lastChance: "Your turn. Find it now to draw.",
  timeLeft: "Time left",
  unseen: (name: Name, hours: number): string =>
    `${who(name)} has not seen this turn yet. You can claim the win in ${count(hours, "hour")}.`,
  hurry: (name: Name): string =>
    `Under 30 seconds left. Then ${name ?? "your rival"} can claim the win.`,
  overdue: (name: Name): string =>
    `Your time is up. You can still guess until ${name ?? "your rival"} claims the win.`,
  rivalIsLate: (name: Name): string => `${who(name)} is out of time.`,
  claim: "Claim the win",
  leave: "Leave the duel",
  leaveWarning: "Leave, and give your rival the win?",

  outcomes: { won: "You win the duel!", lost: "You lose the duel.", draw: "The duel is a draw." },
  rivalWent: (name: Name, cause: Cause): string => `${who(name)} ${WENT[cause]}.`,
  youWent: (cause: Cause): string => `You ${WENT[cause]}.`,
  secretWas: (secret: Code): string => `The secret was ${secret}.`,

  rematch: "Rematch",
  rematchNews: {
    possible: (_: Name): string => "",
    offered: (name: Name): string => `Waiting for ${name ?? "your rival"} to accept the rematch…`,
    invited: (name: Name): string => `${who(name)} wants a rematch.`,
    accepted: (_: Name): string => "The rematch has begun.",
    declined: (name: Name): string => `${who(name)} declined the rematch.`,
    withdrawn: (name: Name): string => `${who(name)} withdrew the offer of a rematch.`,
    gone: (name: Name): string => `${who(name)} has gone.`,
  },
};

const WENT: Record<Cause, string> = {
  left: "left",
  "timed-out": "ran out of time",
  deleted: "deleted their data",
  declined: "declined",
  unknown: "left or ran out of time",
};
