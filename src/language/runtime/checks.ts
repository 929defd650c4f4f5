import type { Place } from "../values/place.js";
import type { Value } from "../values/values.js";
import type { CheckResult, ProgramEvent } from "./events.js";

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

  failures = 0;
  /** Random numbers that `check-random` gives to both of its sides. */
  draws: { readonly numbers: number[]; next: number } | undefined = undefined;

  constructor(private readonly tell: (event: ProgramEvent) => void) {}

  record(result: CheckResult): void {
    this.tell({ kind: "check", result });
    if (result.failure) this.failures++;
  }
}
