import type { Problem } from "../game/api/games.ts";
import { type ProblemCode, Refusal } from "../game/refusal.ts";

export interface Attempt {
  fetch: typeof fetch;
  url: string;
  init: RequestInit;
  timeoutMs: number;
}

/** The refusals that may pass by themselves. */
export function isTransient(error: unknown): boolean {
  return error instanceof Refusal && ["busy", "unreachable", "internal"].includes(error.code);
}

/** One try at a request. Whatever goes wrong on the way comes out as a Refusal. */
export async function send<T>({ fetch, url, init, timeoutMs }: Attempt): Promise<T> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const isJson = response.headers.get("content-type")?.includes("json");
    body = await (isJson ? response.json() : response.text().then(() => undefined));
  } catch (cause) {
    throw new Refusal("unreachable", {}, { cause });
  }
  if (response.ok && (body || response.status === 204)) return body as T;

  const { code, params, detail } = (body ?? {}) as Partial<Problem>;
  if (code && params && detail) throw new Refusal(code as ProblemCode, params as never, { detail });
  // Not the game's own answer: the gateway's, the CDN's or a Wi-Fi portal's.
  const isBusy = response.status === 429 || response.status >= 500;
  throw new Refusal(isBusy ? "busy" : "unreachable", {}, { cause: `HTTP ${response.status}` });
}

/** Waits are random, so that a class that was turned away together does not return together. */
export async function withRetries<T>(attempts: number, work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const isOffline = globalThis.navigator?.onLine === false;
      if (attempt >= attempts || isOffline || !isTransient(error)) throw error;
      const ceiling = Math.min(200 * 2 ** attempt, 2000);
      await new Promise((resolve) => setTimeout(resolve, ceiling * (0.25 + 0.75 * Math.random())));
    }
  }
}
