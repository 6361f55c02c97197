/** The words that several of the screens which load on demand have in common. */
export const sharedWords = {
  yes: "Yes",
  no: "No",
  home: "Back to the games",
  statuses: { playing: "Playing", won: "Won", lost: "Lost", draw: "Draw" },
  anonymous: "Anonymous",

  trouble: {
    reconnecting: "Reconnecting…",
    gone: "This has expired or been removed.",
  },
  secretLabel: (shape: string): string => `Secret: ${shape.toLowerCase()}`,
  drawnIfBlank: "Leave blank to draw one",
  makeLink: "Make the link",
  recent: "Your recent ones",
};
