// The browser's speech recognition, one utterance at a time. Android ignores `continuous`.

import type { voiceWords } from "../../game/messages/en/voice.ts";
import type { Alternative } from "../../game/spoken/understand.ts";
import { accent } from "./speaker.ts";

/** Why the microphone was turned off. It is the reason with which listening is aborted. */
export type Ending = keyof typeof voiceWords.endings;

// TypeScript's library has the events of this API, but not the recogniser.
interface Recognition {
  lang: string;
  maxAlternatives: number;
  interimResults: boolean;
  processLocally: boolean;
  onstart(): void;
  onspeechstart(): void;
  onresult(event: SpeechRecognitionEvent): void;
  onerror(event: SpeechRecognitionErrorEvent): void;
  onend(): void;
  start(): void;
  abort(): void;
}
type Pack = { langs: string[]; processLocally: true };
interface RecognitionClass {
  new (): Recognition;
  available?(pack: Pack): Promise<"available" | "downloadable" | "downloading" | "unavailable">;
  install(pack: Pack): Promise<boolean>;
}
const offered = window as {
  SpeechRecognition?: RecognitionClass;
  webkitSpeechRecognition?: RecognitionClass;
};
const Recogniser = offered.SpeechRecognition ?? offered.webkitSpeechRecognition;

export const canListen: boolean = Recogniser !== undefined;

/** Long enough to answer the browser's question about the microphone. */
const ANSWER_MS = 15_000;
const INSTALL_MS = 45_000;
/** Safari may never call a result final, so a draft that stands this long is taken as it is. */
const SETTLED_MS = 2000;

const ERRORS: Record<string, Ending> = {
  "not-allowed": "refused",
  "service-not-allowed": "refused",
  "audio-capture": "noMicrophone",
  network: "network",
};

export function pause(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether speech can be recognised on this device, once the browser has fetched what that needs. */
export async function prepareOnDevice(onInstalling: () => void): Promise<boolean> {
  const pack: Pack = { langs: [accent()], processLocally: true };
  try {
    const state = await Promise.race([Recogniser?.available?.(pack), pause(ANSWER_MS)]);
    if (!state?.startsWith("download")) return state === "available";
    onInstalling();
    return Boolean(await Promise.race([Recogniser?.install(pack), pause(INSTALL_MS)]));
  } catch {
    return false;
  }
}

interface ListenOptions {
  isOnDevice: boolean;
  /** Closes the microphone at once. */
  signal: AbortSignal;
  onOpen(): void;
  /** Someone has begun to speak. It is called again with each draft of their words. */
  onSpeech(draft: string): void;
}

/**
 * Opens the microphone until something has been said, or the browser tires of silence. It gives the
 * alternatives, which are none if no words were made out, or rejects with an Ending.
 */
export function listenOnce(options: ListenOptions): Promise<Alternative[]> {
  const recognition = new (Recogniser as RecognitionClass)();
  let heard: Alternative[] = [];
  let isOver = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve, reject) => {
    function finish(ending?: Ending): void {
      if (isOver) return;
      isOver = true;
      clearTimeout(timer);
      recognition.abort();
      if (ending) reject(ending);
      else resolve(heard);
    }
    function finishIn(ms: number, ending?: Ending): void {
      clearTimeout(timer);
      timer = setTimeout(() => finish(ending), ms);
    }

    recognition.lang = accent();
    recognition.maxAlternatives = 5;
    recognition.interimResults = true;
    recognition.processLocally = options.isOnDevice;
    recognition.onstart = () => {
      if (isOver) return;
      clearTimeout(timer);
      options.onOpen();
    };
    recognition.onspeechstart = () => {
      if (isOver) return;
      finishIn(ANSWER_MS, "noAnswer");
      options.onSpeech("");
    };
    recognition.onresult = ({ results }) => {
      if (isOver) return;
      heard = alternativesIn([...results]);
      options.onSpeech(heard[0]?.transcript ?? "");
      if ([...results].every(({ isFinal }) => isFinal)) finish();
      else finishIn(SETTLED_MS);
    };
    recognition.onerror = ({ error }) =>
      finish(error === "no-speech" ? undefined : (ERRORS[error] ?? "noAnswer"));
    recognition.onend = () => finish();
    options.signal.addEventListener("abort", () => {
      // Half of "nine one three" must not pass for the whole.
      heard = [];
      finish();
    });

    // An installed iOS app can have a recogniser that never starts.
    finishIn(ANSWER_MS, "noAnswer");
    recognition.start();
  });
}

/** A draft can come in pieces, and only the last piece has alternatives worth weighing. */
function alternativesIn(results: SpeechRecognitionResult[]): Alternative[] {
  const last = [...(results.pop() ?? [])];
  const lead = results.map((result) => result[0]?.transcript).join(" ");
  return last.map(({ transcript, confidence }) => ({
    // Long talk is no guess, and is cut so that it need not be refused for its length.
    transcript: `${lead} ${transcript}`.trim().slice(0, 200),
    confidence,
  }));
}
