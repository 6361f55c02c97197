import type { Position } from "../../game/coach/types.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Questions, Reply } from "./worker.ts";

/** What a question takes besides the position. */
type Extras<Q extends keyof Questions> =
  Parameters<Questions[Q]> extends [unknown, ...infer Rest] ? Rest : never;

let worker: Worker | undefined;

/** The coach thinks in a worker, so typing never waits. It is handed the clues, never the secret. */
export function ask<Q extends keyof Questions>(
  question: Q,
  { mode, tries, hard, guesses }: Position,
  ...extras: Extras<Q>
): Promise<ReturnType<Questions[Q]>> {
  worker ??= new Worker(WORKER_URL);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([question, { mode, tries, hard, guesses }, ...extras], [port2]);
  const answered = new AbortController();
  return new Promise<ReturnType<Questions[Q]>>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Reply<ReturnType<Questions[Q]>>>) =>
      "code" in data ? reject(new Refusal(data.code, data.params)) : resolve(data.answer);
    const fail = (): void => {
      worker = undefined;
      reject(new Refusal("unreachable", {}));
    };
    worker?.addEventListener("error", fail, answered);
  }).finally(() => {
    answered.abort();
    port1.close();
  });
}
