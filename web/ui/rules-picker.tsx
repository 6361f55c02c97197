import "./rules-picker.css";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseTries } from "../../game/input.ts";
import { rulesWords } from "../../game/messages/en/rules.ts";
import type { Variant } from "../../game/player/variant.ts";
import type { Refusal } from "../../game/refusal.ts";
import type { DigitRules } from "../../game/rules/digits.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Family, Mode, Rules } from "../../game/rules/rules.ts";
import { CHOICES } from "../play/choices.ts";
import { addressOf, nameOfRules } from "../play/variants.ts";
import { inLanguage, t } from "../state/language.ts";
import { Check } from "./check.tsx";
import { Field } from "./field.tsx";
import { type Option, Select } from "./select.tsx";

export const words: typeof rulesWords = inLanguage(
  rulesWords,
  () => import("../../game/messages/ko/rules.ts"),
);

interface RulesPickerProps {
  /** The rules to begin with. */
  value: Variant;
  /** Called only with rules that can be played. */
  onChange(value: Variant): void;
  /** Shows the fields of the free choice from the start. */
  free?: boolean;
}

/**
 * The named rule sets, then a free choice, and the number of tries. While what is entered cannot be
 * played, it says why and keeps the form around it from being sent.
 */
export function RulesPicker({ value, onChange, free }: RulesPickerProps): JSX.Element {
  const named =
    CHOICES.find((choice) => addressOf(choice) === addressOf(value)) ??
    CHOICES.find((choice) => choice.mode === value.mode);
  const [isFree, setFree] = useState(free || !named);
  const [draft, setDraft] = useState({ mode: value.mode, tries: String(value.tries) });
  const [refusal, setRefusal] = useState<Refusal>();
  const triesBox = useRef<HTMLInputElement>(null);
  const problem = refusal?.wordedIn(t) ?? "";
  const rules = rulesOf(value.mode);
  const Fields = FAMILIES[rules.family]?.Fields;
  useLayoutEffect(() => triesBox.current?.setCustomValidity(problem), [problem]);

  /** Without `tries`, the rule set's usual number is filled in. */
  function enter(mode: Mode, tries?: string): void {
    setDraft({ mode, tries: tries ?? draft.tries });
    try {
      const entered = rulesOf(mode);
      const chosen = { mode: entered.mode, tries: parseTries(entered, tries) };
      setDraft({ mode, tries: tries ?? String(chosen.tries) });
      setRefusal(undefined);
      onChange(chosen);
    } catch (error) {
      setRefusal(error as Refusal);
    }
  }

  function choose(address: string): void {
    const choice = CHOICES.find((known) => addressOf(known) === address);
    setFree(!choice);
    if (choice) enter(choice.mode, String(choice.tries));
  }

  const hasUsualTries = draft.tries === String(rules.tries);
  return (
    <>
      <div class="row game-and-tries">
        <Select
          label={t.game}
          value={isFree || !named ? "" : addressOf(named)}
          options={[
            ...CHOICES.map((choice): Option => [addressOf(choice), nameOfRules(choice)]),
            ["", t.ownRules],
          ]}
          onChange={choose}
        />
        <Field
          class="narrow"
          label={t.numberOfTries}
          ref={triesBox}
          name="tries"
          value={draft.tries}
          inputMode="numeric"
          onInput={(event) => enter(draft.mode, event.currentTarget.value)}
        />
      </div>
      {isFree && Fields && (
        <>
          <Select
            label={words.clues}
            value={rules.family}
            options={Object.entries(words.families)}
            onChange={(family) => enter(FAMILIES[family as Family]?.example ?? value.mode)}
          />
          <Fields
            rules={rules}
            onChange={(mode) => enter(mode, hasUsualTries ? undefined : draft.tries)}
          />
        </>
      )}
      <p class={problem ? "problem" : "quiet"} aria-live="polite">
        {problem || (isFree && words.secrets(rules.size))}
      </p>
    </>
  );
}

interface FieldsProps {
  rules: Rules;
  /** Called with a rule set written out, which may be one that cannot be played. */
  onChange(mode: Mode): void;
}

/** A family's fields, and the rule set that they start from. One without is offered by name only. */
const FAMILIES: Partial<Record<Family, { Fields: ComponentType<FieldsProps>; example: Mode }>> = {
  digits: { Fields: DigitFields, example: "4x1-9" },
  range: { Fields: RangeFields, example: "1-100" },
};

function DigitFields({ rules, onChange }: FieldsProps): JSX.Element {
  const [shape, setShape] = useState<Shape>(rules as DigitRules);
  function change(part: Partial<Shape>): void {
    const { length, lowest, highest, repeats } = { ...shape, ...part };
    setShape({ length, lowest, highest, repeats });
    onChange(`${length}x${lowest}-${highest}${repeats ? "r" : ""}`);
  }
  return (
    <>
      <div class="row">
        {DIGIT_PARTS.map(([part, digits]) => (
          <Select
            key={part}
            label={words[part]}
            value={String(shape[part])}
            options={[...digits].map((digit) => [digit, digit])}
            onChange={(digit) => change({ [part]: Number(digit) })}
          />
        ))}
      </div>
      <Check
        label={words.repeats}
        checked={shape.repeats}
        onChange={() => change({ repeats: !shape.repeats })}
      />
    </>
  );
}

type Shape = Pick<DigitRules, "length" | "lowest" | "highest" | "repeats">;

const DIGIT_PARTS = [
  ["length", "2345"],
  ["lowest", "01"],
  ["highest", "456789"],
] as const;

function RangeFields({ rules, onChange }: FieldsProps): JSX.Element {
  const [first] = useState(String(rules.size));
  return (
    <Field
      label={words.highestNumber}
      defaultValue={first}
      inputMode="numeric"
      onInput={(event) => onChange(`1-${event.currentTarget.value.trim() || 0}`)}
    />
  );
}
