import "./check.css";
import type { JSX } from "preact";
import type { FieldProps } from "./field.tsx";

export function Check({ label, class: look = "", ...box }: FieldProps): JSX.Element {
  return (
    <label class={`check ${look}`}>
      <input {...box} type="checkbox" />
      {label}
    </label>
  );
}
