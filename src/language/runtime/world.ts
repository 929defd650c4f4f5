import type { Place } from "../errors.js";
import type { Checks } from "./checks.js";
import type { Output } from "./output.js";

/** A check that has run. It passed unless it has a `failure`. */
export interface CheckResult {
  readonly place: Place;
  /** The check as it was written, on one line. */
  readonly source: string;
  readonly failure: { readonly expected: string; readonly actual: string } | undefined;
}

/** All that a program can reach outside its own data. */
export interface World {
  readonly output: Output;
  readonly checks: Checks;
  /** One of the `outcomes` integers from 0 on. */
  draw(outcomes: number): number;
  /** Milliseconds since 1970. */
  now(): number;
}
