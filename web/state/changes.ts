// The page's shared state is a few plain modules. After any of it changes, the app is drawn again.

let listener: (() => void) | undefined;

export function onChange(redraw: () => void): void {
  listener = redraw;
}

export function changed(): void {
  listener?.();
}

/** For requests that a new screen does not need, so that sending them does not delay its paint. */
export function afterDrawing(work: () => void): void {
  setTimeout(work, 200);
}
