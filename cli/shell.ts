import { constants } from "node:os";

// How every command behaves in a shell: how it fails, how it stops, and what it may print.

/** Something that the user can put right. It is printed as one line, without a stack. */
export class Failure extends Error {}

/** Takes over from the signals that ask a command to stop. `status` is the customary exit status. */
export function onStop(stop: (status: number) => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => stop(128 + constants.signals[signal]));
  }
}

/** One line that a terminal can only show: nothing in it moves the cursor or flips the row. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, " ");
}
