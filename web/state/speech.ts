// Where the screens meet the voice. The code that speaks and listens is not in the first load: it
// is fetched when there is something to say.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../game/rules/rules.ts";
import { type Offer, offers } from "../voice/offers.ts";
import { withWords } from "./language.ts";
import { saved } from "./saved.ts";

type Voice = typeof import("../voice/voice.ts");

let voice: Promise<Voice> | undefined;

/** Nothing waits for the voice, and if it cannot be fetched, it is tried again when next needed. */
export function withVoice(use: (voice: Voice) => void): void {
  voice ??= withWords(import("../voice/voice.ts"));
  voice.then(use, () => {
    voice = undefined;
  });
}

/** Offers this for as long as the component is on screen. Leave out what cannot be done now. */
export function useVoice(offer: Offer): void {
  const latest = useRef<Offer>({});
  useLayoutEffect(() => {
    offers.add(latest);
    return () => void offers.delete(latest);
  }, []);
  useLayoutEffect(() => {
    const before = latest.current;
    latest.current = offer;
    if (voice || offer.result || saved.value.sound === "all") {
      withVoice(({ narrate }) => narrate(before, offer));
    }
  });
}

/** Speaks a refusal, a hint or a notice, if the player wants to hear everything. */
export function say(text: string): void {
  if (voice || saved.value.sound === "all") withVoice(({ mention }) => mention(text));
}

/** Call inside a tap: iOS speaks after a network reply only if a gesture has spoken before. */
export function unlockSpeech(): void {
  if (saved.value.sound !== "silent") speakNothing();
}

export function speakNothing(): void {
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
}

/** What was typed, or the guess in it if it was dictated, as "nine one three" or "9:13" is. */
export async function inDigits(mode: Mode, typed: string): Promise<string> {
  if (!/[\p{L}:#$]/u.test(typed)) return typed;
  return (await withWords(import("../../game/spoken/transcript.ts"))).dictated(mode, typed);
}
