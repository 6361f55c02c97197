import { changed } from "./changes.ts";
import { visits } from "./router.ts";

/** Long enough for a cold start or one retry, and short enough that nobody is left wondering. */
const PATIENCE_MS = 2500;

type Trouble = "slow" | "closed" | "unreachable";

/** Why the server has given no proper answer for a while. The next one that it gives clears this. */
export let trouble: Trouble | undefined;
/** The navigation during which it was last met. A screen that asks nothing need not mention it. */
export let troubledVisit = 0;
let cause: Trouble = "slow";
let timer: ReturnType<typeof setTimeout> | undefined;

/** `fetch`, keeping `trouble` up to date. The client's retries go on meanwhile. */
export async function watchedFetch(...request: Parameters<typeof fetch>): Promise<Response> {
  timer ??= setTimeout(() => showTrouble(cause), PATIENCE_MS);
  const response = await fetch(...request).catch((error) => {
    fail("unreachable");
    throw error;
  });
  // The spending guard closes the API by having the gateway answer everything with 429.
  if (response.status === 429 || response.status >= 500) fail("closed");
  else recover();
  return response;
}

function fail(why: Trouble): void {
  cause = why;
  if (trouble || !navigator.onLine) showTrouble(why);
}

function recover(): void {
  cause = "slow";
  showTrouble(undefined);
}

export function showTrouble(now: Trouble | undefined): void {
  clearTimeout(timer);
  timer = undefined;
  if (now || trouble) changed();
  trouble = now;
  troubledVisit = visits;
}

addEventListener("online", recover);
