import "./buttons.css";
import type { JSX } from "preact";
import { t } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { speakNothing, withVoice } from "../state/speech.ts";
import { Icon } from "../ui/icon.tsx";
import { microphone } from "./offers.ts";

type Level = keyof typeof t.soundLevels;

/** The header's choice of how much is spoken: the browser's own menu, behind an icon. */
export function SoundControl(): JSX.Element {
  function choose(sound: Level): void {
    saved.update(() => ({ sound }));
    speakNothing();
    withVoice(({ confirmLevel }) => confirmLevel());
  }
  return (
    <span class="sound">
      <Icon name={saved.value.sound} />
      <select
        aria-label={t.sound}
        value={saved.value.sound}
        onChange={(event) => choose(event.currentTarget.value as Level)}
      >
        {Object.entries(t.soundLevels).map(([level, name]) => (
          <option key={level} value={level}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

/** The repeat and microphone buttons, which go beside the guess box's label. */
export function VoiceButtons(): JSX.Element {
  const button = (action: "repeat" | "listen", isOn?: boolean): JSX.Element => (
    <button
      type="button"
      title={t[action]}
      aria-pressed={isOn}
      onClick={() => {
        speakNothing();
        withVoice((voice) => voice[action]());
      }}
    >
      <Icon name={action} />
    </button>
  );
  return (
    <span class="voice-buttons">
      {button("repeat")}
      {button("listen", microphone.isOn)}
    </span>
  );
}
