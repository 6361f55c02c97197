/** The words of the daily puzzle's screen. */
export const dailyWords = {
  intro: "One secret for everyone, and one game each.",
  streak: (days: number, best: number): string => `Daily streak: ${days} (best ${best}).`,
  comeBack: "A new puzzle comes at midnight.",
  todaysPuzzle: "Today's puzzle",
  finishPuzzle: (date: string): string => `Finish the puzzle of ${date}`,
};
