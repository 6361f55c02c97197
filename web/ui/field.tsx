import "./field.css";
import type { JSX } from "preact";

type Box = Omit<JSX.IntrinsicElements["input"], "type" | "role" | "list">;
export type FieldProps = Box & { label: string; class?: string };

/** A labelled box. `class` goes on the label, and every other property on the box. */
export function Field({ label, class: look = "", ...box }: FieldProps): JSX.Element {
  return (
    <label class={`field ${look}`}>
      {label}
      <input autocomplete="off" {...box} />
    </label>
  );
}
