import type { Place } from "../values/place.js";

/** A check that has run. It passed unless it has a `failure`. */
export interface CheckResult {
  readonly place: Place;
  /** The check as it was written, on one line. */
  readonly source: string;
  readonly failure: { readonly expected: string; readonly actual: string } | undefined;
}

/** What a running program lets the outside know. */
export type ProgramEvent =
  { readonly kind: "output"; readonly text: string } | { readonly kind: "check"; readonly result: CheckResult };
