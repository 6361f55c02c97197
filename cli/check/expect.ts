import type { Reply } from "../request.ts";
import { Failure } from "../shell.ts";

export function expect(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Failure(otherwise);
}

export function expectStatus(what: string, { status, headers }: Reply, wanted: number): void {
  const target = headers.has("location") ? ` It redirects to ${headers.get("location")}.` : "";
  expect(status === wanted, `${what} answers ${status}, not ${wanted}.${target}`);
}

export function expectHeader(what: string, { headers }: Reply, name: string, wanted: string): void {
  const value = headers.get(name);
  const found = value === null ? `no ${name}` : `${name} “${value}”`;
  expect(value?.includes(wanted), `${what} has ${found}; it needs “${wanted}”.`);
}
