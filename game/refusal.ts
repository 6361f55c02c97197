import { allProblems } from "./messages/en/all-problems.ts";

export type Problems = typeof allProblems;

export type ProblemCode = keyof Problems;

type ParamsOf<C extends ProblemCode> = Problems[C] extends (params: infer P) => string
  ? P
  : Record<string, never>;

/** Why something was not done: a stable code and its parameters, to be worded in any language. */
export class Refusal<C extends ProblemCode = ProblemCode> extends Error {
  /** `detail` is the server's wording. It stands in wherever a catalogue lacks the code. */
  constructor(
    readonly code: C,
    readonly params: ParamsOf<C>,
    options?: ErrorOptions & { detail?: string },
  ) {
    super(options?.detail ?? code, options);
    this.message = this.wordedIn({ problems: allProblems });
  }

  wordedIn(catalogue: { problems: Partial<Problems> }): string {
    const wording = catalogue.problems[this.code] ?? this.message;
    return typeof wording === "string" ? wording : wording(this.params as never);
  }
}

export function isRefusal(error: unknown, code: ProblemCode): error is Refusal {
  return error instanceof Refusal && error.code === code;
}
