import type { Place } from "./place.js";
import type { Value } from "./values.js";

/** The kinds that a program can catch, named as Racket's exception types are. */
export type Catchable =
  | "exn:fail"
  | "exn:fail:user"
  | "exn:fail:contract"
  | "exn:fail:contract:arity"
  | "exn:fail:contract:divide-by-zero"
  | "exn:fail:contract:variable"
  | "raised";

/** `incomplete` is input that ends inside a form. No program can catch these. */
export type Fatal = "syntax" | "incomplete" | "unsupported" | "limit";

interface Details {
  readonly place?: Place | undefined;
  readonly hint?: string | undefined;
  /** The value that was given to `raise`. */
  readonly raised?: Value;
}

/** Anything that goes wrong in a user's program. */
export class SchemeError extends Error {
  place: Place | undefined;
  readonly hint: string | undefined;
  readonly raised: Value | undefined;

  constructor(
    readonly kind: Catchable | Fatal,
    message: string,
    details: Details = {},
  ) {
    super(message);
    this.place = details.place;
    this.hint = details.hint;
    this.raised = details.raised;
  }
}

/** A jump out to the call that made `target`. It is seen as an error only if that call has already returned. */
export class Escape extends SchemeError {
  constructor(
    readonly target: Value,
    result: Value,
  ) {
    super("raised", "going back into a continuation: not supported here", { raised: result });
  }
}

/** Thrown by `(exit)`. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super("exit");
  }
}

/** Whether the machine offers the error to the primitives that are waiting. */
export function isCatchable(error: unknown): error is SchemeError {
  return error instanceof SchemeError && (error.kind === "raised" || error.kind.startsWith("exn:"));
}

/** Whether a handler or a check may take the error. */
export function isRaised(error: unknown): error is SchemeError {
  return isCatchable(error) && !(error instanceof Escape);
}

export function contractError(message: string, hint?: string): SchemeError {
  return new SchemeError("exn:fail:contract", message, { hint });
}

export function syntaxError(message: string, place: Place, hint?: string): SchemeError {
  return new SchemeError("syntax", message, { place, hint });
}

export function unsupported(name: string, place?: Place): SchemeError {
  const hint = "This is Racket's teaching languages and part of #lang racket, without macros, classes or ports.";
  return new SchemeError("unsupported", `${name}: not supported here`, { place, hint });
}
