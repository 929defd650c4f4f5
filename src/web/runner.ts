import { Evaluation, type Events, type SessionEvent, showEvents } from "../session/index.js";
import { byId, nextTurn } from "./dom.js";

export interface Job {
  /** Called when the job's turn comes. Undefined skips it. */
  readonly start: () => Events | undefined;
  /** Not called if the job was stopped. */
  readonly finish?: (evaluation: Evaluation) => void;
}

/** Runs evaluations one after another, in slices, so that the page stays alive and can stop them. */
export class Runner {
  private readonly queue: Job[] = [];
  private isRunning = false;
  private isStopping = false;

  constructor(
    private readonly show: (event: SessionEvent) => void,
    private readonly onStopped: () => void,
  ) {}

  add(...jobs: Job[]): void {
    this.queue.push(...jobs);
    if (!this.isRunning) void this.drain();
  }

  /** Stops the job in progress, and drops those that wait. */
  stop(): void {
    this.queue.length = 0;
    this.isStopping = this.isRunning;
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    try {
      for (let job = this.queue.shift(); job; job = this.queue.shift()) {
        const events = job.start();
        if (!events) continue;
        const evaluation = new Evaluation();
        const show = (event: SessionEvent): void => {
          this.show(event);
          evaluation.add(event);
        };
        await showEvents(events, show, async () => {
          this.offerStop(true);
          await nextTurn();
          return !this.isStopping;
        });
        if (this.isStopping) this.onStopped();
        else job.finish?.(evaluation);
        this.isStopping = false;
      }
    } finally {
      this.isRunning = false;
      this.offerStop(false);
    }
  }

  private offerStop(isOffered: boolean): void {
    if (!isOffered && document.activeElement === byId("stop")) byId("input").focus();
    byId("stop").hidden = !isOffered;
    byId("run").hidden = isOffered;
  }
}
