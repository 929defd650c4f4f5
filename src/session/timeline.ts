import type { Checkpoint } from "../language/index.js";
import { Evaluator, Fingerprinter, Variable } from "../language/index.js";
import type { Chooser } from "./core/chance.js";
import { Chance } from "./core/chance.js";

/** A session's past: where it can go back to, and what a search needs to know about its states. */
export class Timeline {
  private readonly machine: Evaluator;
  private readonly fingerprinter: Fingerprinter;

  /** `state` gives every variable that decides what the session prints. */
  constructor(
    machine: Evaluator,
    private readonly chance: Chance,
    private readonly state: () => Variable[],
  ) {
    this.machine = machine;
    this.fingerprinter = new Fingerprinter(machine);
  }

  /** Evaluation steps taken so far, and the work of making fingerprints. */
  get steps(): number {
    return this.machine.steps + 10 * this.fingerprinter.work;
  }

  checkpoint(): Checkpoint {
    return this.machine.trail.checkpoint();
  }

  /** Undoes all that has happened since the checkpoint, which can be used again. */
  rollback(checkpoint: Checkpoint): void {
    this.machine.trail.rollback(checkpoint);
    this.machine.outside.checks.waiting.length = 0;
  }

  /** Gives up every checkpoint. */
  commit(): void {
    this.machine.trail.commit();
  }

  /** Lets a search decide the draws. Without a chooser they come from the seed. */
  chooseWith(chooser: Chooser | undefined): void {
    this.chance.chooser = chooser;
  }

  /** Asks for a `pause` event at the next call. */
  pauseSoon(): void {
    this.machine.pauseSoon();
  }

  /** The variables that were replaced without being read since the latest checkpoint. */
  overwrittenSince(checkpoint: Checkpoint): Variable[] {
    return this.machine.trail.overwrittenSince(checkpoint);
  }

  /** Between inputs: text that is the same for states that behave the same, apart from the `ignored` variables. */
  fingerprint(ignored: readonly Variable[]): string | undefined {
    return this.fingerprinter.atRest(this.state().filter((variable) => !ignored.includes(variable)));
  }

  /** As `fingerprint`, at a `pause` event. */
  pausedFingerprint(): string | undefined {
    return this.fingerprinter.paused(this.state());
  }
}
