/** The words for opening a duel or a rematch, which an invitation does not need to load. */
export const nextDuelWords = {
  intro:
    "You and a friend each set a secret for the other, then take turns to guess, within two minutes a turn.",
  playComputer: "Play the computer",
  accept: "Accept the rematch",
  decline: "Decline",
  withdraw: "Withdraw the offer",
  toRematch: "Go to the rematch",
  /** For the list of recent duels. */
  statuses: {
    open: "Invitation",
    waiting: "Waiting for a rival",
    full: "Taken",
    cancelled: "Cancelled",
    "your-turn": "Your turn",
    "their-turn": "Their turn",
    won: "Won",
    lost: "Lost",
    draw: "Draw",
  },
  rematchOffered: "Rematch offered",
};
