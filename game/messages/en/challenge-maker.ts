/** What the maker of a challenge reads. */
export const makerWords = {
  intro: "Everyone who opens your link plays the same secret once, in their own time, for 30 days.",
  title: "Title",
  states: { open: "Open", closed: "Closed" },
  scanToPlay: (game: string): string => `Scan to play ${game}.`,
  playItToo: "Play it yourself",
  remove: (name: string): string => `Remove ${name}`,
  wasRemoved: (name: string): string => `${name} is removed.`,
  undo: "Undo",
  debrief: "Debrief: shows the secret",
  playFirst: "For the debrief, finish your own game, or close the challenge without playing.",
  backToTable: "Back to the table",
  download: "Export CSV",
  close: "Close the challenge",
  closeWarning: "Take no more players? Those who have started can finish.",
  delete: "Delete the challenge",
  deleteWarning: "Delete this challenge, with everyone's games in it? This cannot be undone.",
};
