import "../styles/screens.css";
import "./coach.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { parseClue, readGame, withoutRepeats } from "../../game/coach/notation.ts";
import type { Position } from "../../game/coach/types.ts";
import { exampleClue } from "../../game/coach/written-clues.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { RESULTS } from "../../game/rules/range.ts";
import type { Clue, Family, Mode, Rules, Turn } from "../../game/rules/rules.ts";
import { t } from "../state/language.ts";
import { Stored } from "../state/storage.ts";
import { Check } from "../ui/check.tsx";
import { Field } from "../ui/field.tsx";
import { type Fields, Form } from "../ui/form.tsx";
import { RulesPicker } from "../ui/rules-picker.tsx";
import { type Option, Select } from "../ui/select.tsx";
import { useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { ask } from "./ask.ts";
import { explainer, words } from "./words.ts";

interface Paper extends Omit<Position, "guesses"> {
  /** Each rule set has its own rows, so that a look at other rules loses nothing. */
  rows: Record<Mode, Turn[]>;
}

const paper = new Stored<Paper>(
  "sessionStorage",
  { mode: "baseball", tries: rulesOf("baseball").tries, rows: {} },
  { name: "numbaseball-paper" },
);

/** The coach for a game that is played on paper. */
export default function HelperScreen(): JSX.Element {
  const { mode, tries, hard, rows } = paper.value;
  const guesses = rows[mode] ?? [];
  const position = { mode, tries, hard, guesses };
  const rules = rulesOf(mode);
  /** The row that the form is changing. Without one, the form adds a row. */
  const [editing, setEditing] = useState<number>();
  const [note, setNote] = useState("");
  const guessBox = useRef<HTMLInputElement>(null);
  const task = useTask();
  const isEditing = editing !== undefined;

  function edit(row: number): void {
    const turn = guesses[row] as Turn;
    const { guess, clue } = (guessBox.current as HTMLInputElement).form as HTMLFormElement;
    guess.value = turn.guess;
    clue.value = rules.writeClue(turn);
    clue.focus();
    setEditing(row);
  }

  function setRows(changed: Turn[], message = ""): void {
    paper.update(({ rows }) => ({ rows: { ...rows, [mode]: changed } }));
    setNote(message);
    setEditing(undefined);
    guessBox.current?.form?.reset();
    guessBox.current?.focus();
  }

  function submit({ guess = "", clue = "" }: Fields): void {
    const entered = readFields(mode, guess, clue);
    const all = guesses.toSpliced(editing ?? guesses.length, 1, ...entered);
    const distinct = withoutRepeats(mode, all);
    const reading = words.readAs(explainer.turn(entered.at(-1) as Turn));
    setRows(distinct, distinct.length < all.length ? words.repeated : reading);
  }

  /** Run as the form's task, so that its last complaint goes. */
  const action = (label: string, changed: Turn[]): JSX.Element => (
    <button type="button" onClick={() => task.run(() => setRows(changed))}>
      {label}
    </button>
  );

  function changeRules(part: Partial<Paper>): void {
    paper.update(() => part);
    setEditing(undefined);
    setNote("");
  }

  return (
    <>
      <Title>{words.helper}</Title>
      <div class="columns">
        <Sheet key={JSON.stringify(position)} position={position} editing={editing} onEdit={edit} />
        <div class="stack">
          <Form task={task} action={isEditing ? words.save : words.addClue} onSubmit={submit}>
            <p role="status">
              {isEditing ? words.changeRow(editing + 1) : note || words.helperIntro}
            </p>
            <div class="row even">
              <Field label={t.guess} ref={guessBox} name="guess" inputMode="numeric" />
              <ClueField rules={rules} />
            </div>
          </Form>
          {guesses.length > 0 && (
            <div class="row even">
              {action(
                isEditing ? words.removeRow : words.undoClue,
                guesses.toSpliced(editing ?? -1, 1),
              )}
              {isEditing ? action(words.cancel, guesses) : action(words.startOver, [])}
            </div>
          )}
          <div class="card">
            <RulesPicker value={{ mode, tries }} onChange={changeRules} />
            <Check
              label={t.hardMode}
              checked={hard}
              onChange={() => changeRules({ hard: !hard })}
            />
          </div>
        </div>
      </div>
    </>
  );
}

/** A whole game can be pasted into the guess box. */
function readFields(mode: Mode, guess: string, clue: string): Turn[] {
  const { turns, unread } = readGame(mode, guess);
  if (turns.length === 0) return [{ guess: rulesOf(mode).parse(guess), ...parseClue(mode, clue) }];
  if (unread) throw unread.refusal;
  return turns;
}

/** The families with so few clues that choosing one is quicker than writing it. */
const CLUE_CHOICES: Partial<Record<Family, Clue[]>> = {
  range: RESULTS.map((result) => ({ result })),
};

function ClueField({ rules }: { rules: Rules }): JSX.Element {
  const choices = CLUE_CHOICES[rules.family];
  const options = choices?.map((clue): Option => [rules.writeClue(clue), t.clue(clue)]);
  if (options) return <Select label={words.clue} name="clue" options={options} />;
  return (
    <Field
      label={words.clue}
      name="clue"
      placeholder={exampleClue(rules)}
      autocapitalize="characters"
    />
  );
}

interface SheetProps {
  position: Position;
  editing?: number;
  onEdit(row: number): void;
}

/** The rows as they were read, the ones that may be wrong marked, and the advice beneath. */
function Sheet({ position, editing, onEdit }: SheetProps): JSX.Element {
  const { value, placeholder } = useLoaded(() => ask("adviseOnPaper", position));
  const suspects = value?.kind === "slip" ? value.slip.suspects.map(({ index }) => index) : [];
  return (
    <div class="board sheet">
      <ol>
        {position.guesses.map((turn, row) => (
          <li key={row} class={suspects.includes(row) ? "suspect" : ""}>
            <small>{row + 1}</small>
            <b>{turn.guess}</b>
            <span class="grow">
              {t.clue(turn)}
              <small>{suspects.includes(row) && words.suspect}</small>
            </span>
            <button
              type="button"
              aria-label={words.changeRow(row + 1)}
              aria-pressed={row === editing}
              onClick={() => onEdit(row)}
            >
              {words.change}
            </button>
          </li>
        ))}
      </ol>
      <div class="advice" role="status">
        {value ? explainer.paper(value).map((line) => <p key={line}>{line}</p>) : placeholder}
      </div>
    </div>
  );
}
