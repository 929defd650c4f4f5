import type { Value } from "../data/values.js";
import type { Place } from "../errors.js";
import type { CheckResult } from "./world.js";

/** A `check-expect` or one of its kin, waiting for the end of the program. */
export interface WaitingCheck {
  readonly place: Place;
  readonly source: string;
  /** A procedure of no arguments that runs the check and records its result. */
  readonly run: Value;
}

/** The state of the test engines during one input or program. */
export class Checks {
  readonly waiting: WaitingCheck[] = [];
  /** Results that the front end has not yet taken. */
  readonly results: CheckResult[] = [];
  failures = 0;
  /** Random numbers that `check-random` gives to both of its sides. */
  draws: { readonly numbers: number[]; next: number } | undefined = undefined;

  record(result: CheckResult): void {
    this.results.push(result);
    if (result.failure) this.failures++;
  }
}
