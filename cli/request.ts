import { Failure } from "./shell.ts";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

/** One request, read to its end and taken as it comes: no retry, and no redirect followed. */
export async function request(url: URL, init?: RequestInit): Promise<Reply> {
  try {
    const signal = AbortSignal.timeout(15_000);
    const response = await fetch(url, { ...init, redirect: "manual", signal });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new Failure(`Cannot reach ${url.origin}: ${message || code}.`);
  }
}
