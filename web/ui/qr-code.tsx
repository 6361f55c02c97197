import "./qr-code.css";
import { generate } from "lean-qr/nano";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "./share.tsx";

/** A scanner needs the light ground in dark mode too. */
const COLOURS = { on: [0, 0, 0], off: [255, 255, 255] } as const;

/** One pixel for each square of the code. The style sheet enlarges it. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => generate(link).toCanvas(canvas.current as HTMLCanvasElement, COLOURS),
    [link],
  );
  return <canvas ref={canvas} class="qr-code" role="img" aria-label={words.qrCode} />;
}
