import { problems } from "./problems.ts";

/** The code of every Refusal, with its wording. Those added here reach a page only from the server. */
export const allProblems = {
  ...problems,
  "too-many-variants": (p: { max: number }): string =>
    `Statistics are kept for up to ${p.max} rule sets. Choose one that you have played, or practise.`,
  "bad-date": (p: { dates: string[] }): string =>
    `That date is not today anywhere. Today is ${p.dates.join(" or ")}.`,
  "challenge-closed": "This challenge is closed.",
  "challenge-full": (p: { max: number }): string => `This challenge has all its ${p.max} players.`,
  "own-secret": "You can see the secret here, so you cannot play.",
  "unknown-code": "No room has that code. It may have expired.",
  "name-needed": "Enter your name.",
  "room-locked": "This room is locked. Ask your teacher.",
  "room-closed": "This room is closed.",
  "room-full": (p: { max: number }): string => `This room has all its ${p.max} pupils.`,
  "no-round": "No round is on.",
  "too-many-rounds": (p: { max: number }): string => `A room has up to ${p.max} rounds.`,
  "pupil-removed": "The teacher has taken you out of this room.",
  "already-seated": "This player has another seat in the room. Join as someone else.",
  "duel-full": (p: { cancelled?: boolean }): string =>
    p.cancelled ? "This invitation was cancelled." : "Sorry, this duel is taken.",
  "rival-gone": "Your rival has gone, so there is no rematch.",
  "secret-in-play": "It is too late to change the secret: your earlier one is in play.",
  "name-taken": "Someone here has that name. Add an initial, or choose another.",
  "bad-json": "The body must be a JSON object.",
  "missing-field": (p: { field: string }): string => `“${p.field}” is missing.`,
  "unknown-field": (p: { field: string }): string => `“${p.field}” is not a known field.`,
  "conflicting-fields": (p: { field: string; other: string }): string =>
    `“${p.field}” cannot go with “${p.other}”.`,
  "bad-cursor": "That cursor is not from this player's history.",
  "too-large": (p: { max: number }): string => `The body is over ${p.max} bytes.`,
  "foreign-origin":
    "Requests from that site are not allowed. The owner can list it in allowedOrigins.",
  "no-key": "A player key is needed.",
  "unknown-key": "The server does not know this player. The data may have been deleted.",
  "not-found": "Not found. It may have expired.",
};
