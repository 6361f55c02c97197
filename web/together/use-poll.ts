import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Client } from "../../client/client.ts";
import { IDLE_AFTER_MS, pollDelay } from "../../client/polling.ts";
import { DAY } from "../../game/calendar.ts";
import { isRefusal } from "../../game/refusal.ts";
import { reportLostKey } from "../state/players.ts";
import { saved } from "../state/saved.ts";

/** Why a value is not fresh. `shared.trouble` has the words. Polling stops for one that is gone. */
export type Trouble = "reconnecting" | "gone";

/**
 * Keeps `value` fresh, every `interval` ms, or every `hiddenInterval` ms in a hidden tab; 0 is never.
 * Once nothing has changed and nobody has touched the page for `idleAfter` ms, it asks less and
 * less often. A field named `secondsLeft` runs down by itself, so it does not count as a change.
 */
export function usePoll<T>(
  value: T | undefined,
  interval: number,
  load: (client: Client) => Promise<T>,
  onChange: (value: T) => void,
  hiddenInterval = 0,
  idleAfter = IDLE_AFTER_MS,
): Trouble | undefined {
  const [trouble, setTrouble] = useState<Trouble>();
  const latest = useRef({ load, onChange });
  latest.current = { load, onChange };
  const known = fingerprint(value);

  useLayoutEffect(() => {
    setTrouble(undefined);
    if (!interval) return;
    let timer: ReturnType<typeof setTimeout>;
    let activeAt = Date.now();
    // Each new round of polling disowns the replies that are still on their way.
    let round = 0;
    const listening = new AbortController();

    async function poll(own: number): Promise<void> {
      // The next poll is the retry.
      const client = new Client({ key: saved.value.player.key, attempts: 1 });
      try {
        const fresh = await latest.current.load(client);
        if (own !== round) return;
        setTrouble(undefined);
        if (fingerprint(fresh) !== known) latest.current.onChange(fresh);
      } catch (error) {
        if (own !== round) return;
        if (isRefusal(error, "unknown-key")) return reportLostKey();
        if (isRefusal(error, "not-found")) return setTrouble("gone");
        setTrouble("reconnecting");
      }
      schedule();
    }

    function schedule(): void {
      const usual = document.hidden ? hiddenInterval : interval;
      // A forgotten tab slows without limit, and so costs a few hundred requests in all.
      const slowest = document.hidden ? DAY : undefined;
      const delay = pollDelay(usual, Date.now() - activeAt, { idleAfter, slowest });
      if (usual) timer = setTimeout(poll, delay, round);
    }

    function disown(): void {
      round++;
      clearTimeout(timer);
    }

    function restart(): void {
      disown();
      activeAt = Date.now();
      if (document.hidden) schedule();
      else poll(round);
    }

    function onTouch(): void {
      if (Date.now() - activeAt > idleAfter) restart();
      activeAt = Date.now();
    }

    const { signal } = listening;
    document.addEventListener("visibilitychange", restart, { signal });
    addEventListener("online", restart, { signal });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, onTouch, { signal });
    schedule();
    return () => {
      disown();
      listening.abort();
    };
  }, [known, interval, hiddenInterval, idleAfter]);

  return trouble;
}

function fingerprint(value: unknown): string {
  return JSON.stringify(value, (name, field) => (name === "secondsLeft" ? undefined : field));
}
