import "./field.css";
import type { JSX } from "preact";

export type Option = [value: string, label: string];

interface SelectProps {
  label: string;
  options: Option[];
  /** In a form, the name that its value is sent under. */
  name?: string;
  value?: string;
  onChange?(value: string): void;
}

/** Without `onChange`, `value` is only the choice to begin with. */
export function Select({ label, options, name, value, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field grow">
      {label}
      <select
        name={name}
        value={onChange && value}
        onChange={(event) => onChange?.(event.currentTarget.value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
