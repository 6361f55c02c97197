// Each icon is one stroked path on a grid of 24 by 24.

const SPEAKER = "M3 9v6h4l5 4V5L7 9zM16 9";

export const silent = `${SPEAKER}l6 6M22 9l-6 6`;
export const results = `${SPEAKER}a4 4 0 0 1 0 6`;
export const all = `${SPEAKER}a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`;
export const repeat = "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6";
export const listen = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3";
export const chart = "M5 20v-8M12 20V4M19 20v-5";
export const person = "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21a8 6 0 0 1 16 0";
export const globe =
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";
export const erase = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
export const pencil = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
