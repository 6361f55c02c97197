import "../styles/screens.css";
import "./computer.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describe } from "../../game/messages/describe.ts";
import { callsClues, scoreAgainst } from "../../game/together/computer-duel.ts";
import { LEVELS, type Level } from "../../game/together/levels.ts";
import { t } from "../state/language.ts";
import { rewriteAddress, type ScreenProps } from "../state/router.ts";
import { SecretField, seatRequest } from "../together/seat.tsx";
import { Check } from "../ui/check.tsx";
import { type Fields, Form } from "../ui/form.tsx";
import { RulesPicker } from "../ui/rules-picker.tsx";
import { useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { ComputerPlay } from "./computer-play.tsx";
import { begin, computer, rivalry } from "./rivalry.ts";

const NINE_INNINGS = { mode: "baseball", tries: 9 };

/** An open duel is always shown. A finished one is shown only at its own address, as after Back. */
export default function ComputerScreen({ args }: ScreenProps): JSX.Element {
  const { duel } = rivalry();
  const shownId = useRef(args[0]);
  if (duel && !duel.result) shownId.current = duel.id;
  const shown = duel?.id === shownId.current ? duel : undefined;
  useEffect(() => rewriteAddress(shown ? `computer/${shown.id}` : "computer"), [shown?.id]);
  return (
    <>
      <Title>{computer.title}</Title>
      {shown ? <ComputerPlay key={shown.id} duel={shown} /> : <Setup />}
    </>
  );
}

function Setup(): JSX.Element {
  const { duel: last } = rivalry();
  const [rules, setRules] = useState(last ? { mode: last.mode, tries: last.tries } : NINE_INNINGS);
  const [isInHead, setInHead] = useState(last ? callsClues(last) : false);
  const task = useTask();
  function submit(fields: Fields): void {
    begin({
      ...rules,
      level: fields.level as Level,
      callsClues: isInHead,
      secret: seatRequest(fields).secret,
    });
  }
  return (
    <div class="stack single">
      <Form task={task} action={t.startGame} onSubmit={submit}>
        <p>{computer.intro}</p>
        <fieldset class="levels" aria-label={computer.opponent}>
          {LEVELS.map((level) => (
            <label key={level}>
              <input
                type="radio"
                name="level"
                value={level}
                defaultChecked={level === (last?.level ?? "rookie")}
              />
              <b>{computer.levels[level]}</b>{" "}
              <small>
                {rivalry().record?.[level] && computer.score(scoreAgainst(rivalry(), level))}
              </small>{" "}
              <span class="quiet">{computer.habits[level]}</span>
            </label>
          ))}
        </fieldset>
        <RulesPicker value={rules} onChange={setRules} />
        <Check
          label={computer.callsClues}
          checked={isInHead}
          onChange={() => setInHead(!isInHead)}
        />
        {isInHead ? (
          <p>{computer.thinkOf(describe(t, rules.mode).blurb)}</p>
        ) : (
          <SecretField mode={rules.mode} />
        )}
      </Form>
      <a class="button" href="#/duel">
        {computer.friend}
      </a>
    </div>
  );
}
