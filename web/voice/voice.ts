// The far side of state/speech.ts: what is spoken at each level of sound, and what the buttons do.

import { saved } from "../state/saved.ts";
import { toggle } from "./hands-free.ts";
import {
  introduction,
  newPrompts,
  newResult,
  news,
  recap,
  withCodesAloud,
  words,
} from "./narration.ts";
import { microphone, type Offer } from "./offers.ts";
import { hush, speak } from "./speaker.ts";

/** Hands-free play cannot work unheard, so it speaks everything at any level. */
function speaksAll(): boolean {
  return microphone.isOn || saved.value.sound === "all";
}

export function narrate(before: Offer, now: Offer): void {
  if (speaksAll()) {
    speak(...news(before, now));
    // The parts of a screen report one after another. A question belongs after the news of them all.
    queueMicrotask(() => speak(...newPrompts(before, now)));
  } else if (saved.value.sound === "results") speak(...newResult(before, now));
}

export function mention(text: string): void {
  if (speaksAll()) speak(withCodesAloud(text));
}

export function confirmLevel(): void {
  hush();
  if (saved.value.sound === "all") speak(words.speaksAll, ...introduction());
  if (saved.value.sound === "silent" && microphone.isOn) toggle();
}

export function repeat(): void {
  speak(...recap());
}

export { toggle as listen };
