import { Refusal } from "./refusal.ts";

export const MAX_NAME_LENGTH = 40;

/**
 * One line of text, free of the control characters that could steer a terminal or flip a row.
 * Text with nothing to see in it, such as a zero-width space, comes out empty.
 */
export function oneLine(input: string): string {
  const line = input
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ")
    .trim();
  return /[^\s\p{M}\p{Cf}\p{DI}\u2800]/u.test(line) ? line : "";
}

export function parseName(input: string): string {
  const name = oneLine(input);
  if ([...name].length > MAX_NAME_LENGTH) throw new Refusal("long-name", { max: MAX_NAME_LENGTH });
  return name;
}
