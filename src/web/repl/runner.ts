import type { Events, SessionEvent, Wait } from "../../session/index.js";
import { Evaluation, pausesIn } from "../../session/index.js";
import { byId, nextTurn } from "../common/dom.js";

export interface Job {
  /** What to call it, if it has to be dropped. */
  readonly label?: string;
  /** Called when the job's turn comes. Undefined skips it. */
  readonly start: () => Events | undefined;
  readonly finish?: (evaluation: Evaluation) => void;
  /** Called in the place of `finish`. */
  readonly stopped?: () => void;
  /** Whether it goes through what has happened before, without the waits. */
  readonly isHasty?: boolean;
}

/** The longest that the page goes without a turn while jobs follow each other. */
const TURN_MS = 200;

/** Runs evaluations one after another, in slices, so that the page stays alive and can stop them. */
export class Runner {
  private queue: Job[] = [];
  private isRunning = false;
  private isStopping = false;
  private endWait: (() => void) | undefined = undefined;

  constructor(
    private readonly show: (event: SessionEvent) => void,
    private readonly onStopped: (dropped: readonly string[]) => void,
  ) {}

  add(...jobs: Job[]): void {
    this.queue = this.queue.concat(jobs);
    if (!this.isRunning) void this.drain();
  }

  /** Puts jobs before those that wait. For use by a job. */
  addFirst(...jobs: Job[]): void {
    this.queue = jobs.concat(this.queue);
  }

  /** Stops the job in progress, and drops those that wait. */
  stop(): void {
    if (!this.isRunning) return;
    this.onStopped(this.queue.splice(0).flatMap(({ label }) => label ?? []));
    this.isStopping = true;
    this.wake();
  }

  /** Ends a wait, because the program has something to do. */
  wake(): void {
    this.endWait?.();
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    let turnAt = performance.now() + TURN_MS;
    try {
      for (let job = this.queue.shift(); job; job = this.queue.shift()) {
        const { start, finish, stopped, isHasty } = job;
        const [events, evaluation] = [start(), new Evaluation()];
        if (!events) continue;
        // Work without a pause is over before `add` returns, so that a key's effect never lags.
        let isComplete = true;
        const pauses = pausesIn(events, (event) => {
          this.show(event);
          evaluation.add(event);
        });
        for (const wait of pauses) {
          await this.breathe(isHasty && !wait?.listens ? undefined : wait);
          [isComplete, turnAt] = [!this.isStopping, performance.now() + TURN_MS];
          if (!isComplete) break;
        }
        if (isComplete) finish?.(evaluation);
        else stopped?.();
        if (performance.now() > turnAt) turnAt = await this.breathe(undefined).then(() => performance.now() + TURN_MS);
        this.isStopping = false;
      }
    } finally {
      this.isRunning = false;
      if (document.activeElement === byId("stop")) byId("input").focus();
      byId("stop").hidden = true;
    }
  }

  private async breathe(wait: Wait | undefined): Promise<void> {
    byId("stop").hidden = false;
    // A timer takes at least 4 ms, which a world of 60 frames a second cannot spare.
    if (!wait || wait.ms < 4) return nextTurn();
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.endWait = resolve;
      if (Number.isFinite(wait.ms)) timer = setTimeout(resolve, wait.ms);
    });
    clearTimeout(timer);
    this.endWait = undefined;
  }
}
