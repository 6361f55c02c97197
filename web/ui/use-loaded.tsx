import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isTransient } from "../../client/transport.ts";
import { t } from "../state/language.ts";
import { Problem, useTask } from "./task.tsx";
import { shared } from "./words.ts";

/** Loads once. Until the value is there, show `placeholder`: a wait, or the cause and a way on. */
export function useLoaded<T>(load: () => Promise<T>): {
  value?: T;
  setValue(value: T): void;
  placeholder: JSX.Element;
} {
  const task = useTask();
  const [value, setValue] = useState<T>();
  const attempt = (): void => void task.run(async () => setValue(await load()));
  useEffect(attempt, []);
  const placeholder = task.refusal ? (
    <div class="card">
      <Problem of={task} />
      {isTransient(task.refusal) ? (
        <button type="button" onClick={attempt}>
          {t.tryAgain}
        </button>
      ) : (
        <a class="button" href="#/">
          {shared.home}
        </a>
      )}
    </div>
  ) : (
    <p class="loading">{t.loading}</p>
  );
  return { value, setValue, placeholder };
}
