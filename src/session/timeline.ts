import type { Checkpoint } from "../language/index.js";
import { Evaluator, Fingerprinter, Variable } from "../language/index.js";
import type { Chooser } from "./core/chance.js";
import { Chance } from "./core/chance.js";

/** Until so many steps, a session's memory has not been counted, so its past cannot change a verdict. */
const YOUNG_STEPS = 500_000;

/** A session's past: where it can go back to, and what a search needs to know about its states. */
export class Timeline {
  private readonly machine: Evaluator;
  private fingerprinter: Fingerprinter;
  private start: Checkpoint | undefined = undefined;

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

  /** Gives up every checkpoint. A young session keeps them for `rewind`, since they hold little. */
  commit(): void {
    if (this.steps >= YOUNG_STEPS) this.start = undefined;
    if (this.start === undefined) this.machine.trail.commit();
  }

  /** Notes the moment that `rewind` goes back to. */
  markStart(): void {
    this.start = this.checkpoint();
  }

  /** The part of `Session.rewind` that is the machine's. Gives false, and does nothing, if it is no longer young. */
  rewind(): boolean {
    if (this.start === undefined || this.steps >= YOUNG_STEPS) return false;
    this.rollback(this.start);
    this.machine.forgetPast();
    this.fingerprinter = new Fingerprinter(this.machine);
    return true;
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
