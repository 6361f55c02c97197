import "../styles/screens.css";
import "./dialog.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useVoice } from "../state/speech.ts";
import { Problem, useTask } from "./task.tsx";
import { shared } from "./words.ts";

interface QuestionProps {
  text: string;
  onYes(): unknown;
  /** After either answer. */
  onClose(): void;
}

/** A modal yes or no, before something that cannot be undone. No has the focus. */
export function Question({ text, onYes, onClose }: QuestionProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const task = useTask();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  async function agree(): Promise<void> {
    await onYes();
    close();
  }
  useVoice({ question: { text, yes: () => task.run(agree), no: close } });
  return (
    <dialog ref={dialog} aria-label={text} onClose={onClose}>
      <div class="card">
        <p>{text}</p>
        <Problem of={task} />
        <div class="row even">
          <button type="button" onClick={close}>
            {shared.no}
          </button>
          <button
            type="button"
            class="primary"
            aria-busy={task.busy}
            onClick={() => task.run(agree)}
          >
            {shared.yes}
          </button>
        </div>
      </div>
    </dialog>
  );
}
