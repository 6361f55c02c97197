import "../styles/screens.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { shareWords } from "../../game/messages/en/share.ts";
import { inLanguage } from "../state/language.ts";

export const words: typeof shareWords = inLanguage(
  shareWords,
  () => import("../../game/messages/ko/share.ts"),
);

interface ShareProps {
  label: string;
  text: string;
  /** The text is still being completed. */
  busy?: boolean;
  /** Buttons that stand beside it. */
  children?: ComponentChildren;
}

/**
 * The share sheet, or else the clipboard, or else text to select: a page on a LAN has neither. Some
 * share sheets report success and deliver nothing, so Copy stands beside the button that opens one.
 */
export function Share({ label, text, busy, children }: ShareProps): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("copyByHand");
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name !== "AbortError") await copy();
    }
  }

  return (
    <div class="share" aria-busy={busy}>
      <div class="row even">
        {children}
        <button type="button" onClick={share}>
          {label}
        </button>
        {"share" in navigator && (
          <button type="button" onClick={copy}>
            {words.copy}
          </button>
        )}
      </div>
      <p class="quiet" aria-live="polite">
        {outcome && words[outcome]}
      </p>
      {outcome === "copyByHand" && (
        <textarea
          readOnly
          aria-label={label}
          rows={text.split("\n").length + 1}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
