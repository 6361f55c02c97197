// Hands-free play from the press of the microphone button until it is turned off: when the
// microphone is open, and when it closes for good.

import type { Alternative } from "../../game/spoken/understand.ts";
import { changed } from "../state/changes.ts";
import { t } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { showBar } from "./bar.tsx";
import { Dialogue, guidance } from "./dialogue.ts";
import { introduction, onOffer, words } from "./narration.ts";
import { microphone } from "./offers.ts";
import { canListen, type Ending, listenOnce, pause, prepareOnDevice } from "./recogniser.ts";
import { hush, isSpeaking, speak, speaker } from "./speaker.ts";

/** How long the microphone is open for a "no" before a move is sent. */
const CANCEL_MS = 3000;
const IDLE_MS = 60_000;
/** The sound of the page's last word takes a moment to leave the speakers and the room. */
const ECHO_MS = 250;
/** How long a screen gets to load or to act, before listening goes on without it. */
const SCREEN_MS = 3000;

let session: Session | undefined;
let toldOfAudio: string | undefined;

export function toggle(): void {
  if (microphone.isOn) session?.end("stopped");
  else {
    session = new Session();
    session.run();
  }
}

class Session {
  private readonly over = new AbortController();
  private readonly dialogue = new Dialogue(
    (...texts) => this.say(...texts),
    () => this.end("stopped"),
  );
  private isOnDevice = false;
  private audioNotice = "";
  private lastSaid = "";
  private idleTimer?: ReturnType<typeof setTimeout>;

  async run(): Promise<void> {
    if (!canListen) return this.offerDictation();
    microphone.isOn = true;
    changed();
    this.watchPage();
    this.show();
    await this.tellWhereAudioGoes();
    const offer = onOffer();
    if (this.over.signal.aborted) return;
    speak(...introduction());
    const isToldAlready = offer.question || (offer.status && !offer.guess && !offer.call);
    if (!isToldAlready) this.say(...guidance(offer));

    const { dialogue } = this;
    while (!this.over.signal.aborted) {
      const isCounting = dialogue.proposal && !dialogue.proposal.needsYes;
      const heard = await this.hear(isCounting ? CANCEL_MS : Infinity);
      if (this.over.signal.aborted) return;
      this.lastSaid = "";
      const action = heard ? dialogue.respond(heard) : dialogue.send();
      // A screen tells of its own refusals. What is left to fail is the fetching of its code.
      const done = Promise.resolve(action).catch(() => this.say(t.problems.unreachable));
      await Promise.race([done, pause(SCREEN_MS)]);
    }
  }

  end(ending: Ending): void {
    if (this.over.signal.aborted) return;
    this.over.abort();
    clearTimeout(this.idleTimer);
    microphone.isOn = false;
    changed();
    hush();
    const text = words.endings[ending];
    showBar(ending === "stopped" ? undefined : { ending: text });
    const isUnwanted =
      ending === "hidden" || (ending === "stopped" && saved.value.sound === "silent");
    if (!isUnwanted) speak(text);
  }

  /** The guess box asks for a number pad or for no keyboard, and neither has a microphone key. */
  private offerDictation(): void {
    const box = onOffer().box?.current;
    box?.blur();
    box?.setAttribute("inputmode", "text");
    box?.focus();
    this.end("unsupported");
  }

  private watchPage(): void {
    const { signal } = this.over;
    document.addEventListener("visibilitychange", () => document.hidden && this.end("hidden"), {
      signal,
    });
    const endIfNoGame = async (): Promise<void> => {
      await pause(SCREEN_MS);
      if (Object.keys(onOffer()).length === 0) this.end("stopped");
    };
    addEventListener("hashchange", endIfNoGame, { signal });
    // The player's minute does not run while the page is talking.
    speaker.addEventListener("start", () => clearTimeout(this.idleTimer), { signal });
    speaker.addEventListener("end", () => this.restartMinute(), { signal });
    if (document.hidden) this.end("hidden");
  }

  private async tellWhereAudioGoes(): Promise<void> {
    this.isOnDevice = await prepareOnDevice(() => this.say(words.installing));
    this.audioNotice = this.isOnDevice ? words.onDevice : words.sentAway;
    if (this.over.signal.aborted) return;
    this.restartMinute();
    this.lastSaid = "";
    this.show();
    if (toldOfAudio !== this.audioNotice) speak(this.audioNotice);
  }

  /** Gives what is said next, or nothing once the microphone has been open this long in silence. */
  private async hear(patience: number): Promise<Alternative[] | undefined> {
    let left = patience;
    while (left > 0) {
      await this.untilQuiet();
      if (this.over.signal.aborted) break;
      toldOfAudio = this.audioNotice;

      const closing = new AbortController();
      const close = (): void => closing.abort();
      const runOut = (): void => {
        left = 0;
        close();
      };
      const { signal } = closing;
      this.over.signal.addEventListener("abort", close, { signal });
      speaker.addEventListener("start", close, { signal });
      let openedAt: number | undefined;
      let hasSpoken = false;
      let countdown: ReturnType<typeof setTimeout> | undefined;
      const heard = await listenOnce({
        isOnDevice: this.isOnDevice,
        signal,
        onOpen: () => {
          openedAt = Date.now();
          if (left < Infinity) countdown = setTimeout(runOut, left);
          this.show(words.listening, left);
        },
        onSpeech: (draft) => {
          hasSpoken = true;
          clearTimeout(countdown);
          // A noise can pass for the start of speech, so only words put off the end.
          if (draft) this.restartMinute();
          this.show(draft ? `“${draft}”` : words.listening);
        },
      }).catch((ending: Ending) => void this.end(ending));
      clearTimeout(countdown);
      close();
      if (hasSpoken) return heard;
      if (openedAt) left -= Date.now() - openedAt;
    }
    return undefined;
  }

  private async untilQuiet(): Promise<void> {
    do {
      if (isSpeaking()) {
        this.show();
        await new Promise((resolve) => speaker.addEventListener("end", resolve, { once: true }));
      }
      await pause(ECHO_MS);
    } while (isSpeaking());
  }

  private restartMinute(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.end("idle"), IDLE_MS);
  }

  /** The words are shown too, for a browser that has no voice. */
  private say(...texts: string[]): void {
    if (this.over.signal.aborted) return;
    this.lastSaid = texts.join(" ");
    speak(...texts);
    this.show();
  }

  /** With `heard`, the microphone is open. */
  private show(heard?: string, sendsInMs = Infinity): void {
    if (this.over.signal.aborted) return;
    const { lastSaid: said, audioNotice } = this;
    showBar({ said, audioNotice, heard, sendsInMs, onStop: () => this.end("stopped") });
  }
}
