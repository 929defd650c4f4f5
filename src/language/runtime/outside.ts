import { Checks } from "./checks.js";
import { Output } from "./output.js";

/** All that a program can reach outside its own data. */
export interface Outside {
  readonly output: Output;
  readonly checks: Checks;
  /** One of the `outcomes` integers from 0 on. */
  draw(outcomes: number): number;
  /** Milliseconds since 1970. */
  now(): number;
}
