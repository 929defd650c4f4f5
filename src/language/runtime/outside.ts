import { Variable } from "../values/values.js";
import { Checks } from "./checks.js";
import type { ProgramEvent, WindowEvent } from "./events.js";
import { Output } from "./output.js";

/** All that a program can reach outside its own data. */
export interface Outside {
  readonly output: Output;
  readonly checks: Checks;
  readonly tell: (event: ProgramEvent) => void;
  /** The state of the generator that `random-seed` has started, or false. */
  readonly seededState: Variable;
  /** Every window, the latest first. */
  readonly windows: Variable;
  /** The events that wait for the next `big-bang`, the latest first. */
  readonly queuedEvents: Variable;
  /** The files that `write-file` has written, which exist only here. */
  readonly writtenFiles: Variable;
  /**
   * What the player does next, or a tick once `tickMs` have passed. After "wait", pause and ask again.
   * Undefined if nobody is there.
   */
  nextEvent(tickMs: number | undefined): WindowEvent | "wait" | undefined;
  /** Whether the front end has been asked to let time pass at the next pause. */
  sleep(ms: number): boolean;
  /** The text of a file in or below the folder of the program `from`. Undefined if there is none. */
  readFile(path: string, from: string | undefined): string | undefined;
  /** The word for a teachpack's round: a secret, or one drawn from the `words` setting or else from its own list. */
  nextWord(own: readonly string[], fits: (word: string) => boolean): string | undefined;
  /** One of the `outcomes` integers from 0 on. */
  draw(outcomes: number): number;
  /** Whether a seed that the program gives may be the time of a run that a search has to find again. */
  readonly mayBeSeededByClock: boolean;
  /** Milliseconds since 1970. */
  now(): number;
}
