import type { SessionEvent } from "../../session/index.js";
import { Evaluation, Timeline } from "../../session/index.js";
import type { Draw, Drawn, Plan } from "./plans.js";

/** An input, or one form of a program that is loaded. */
export interface Action {
  /** Whether its draws are searched. If not, they come from the seed. */
  readonly isSearched: boolean;
  perform(): Iterable<SessionEvent>;
  accepts(evaluation: Evaluation): boolean;
  /** Whether a failure of this kind is the verdict, whatever other draws would give. */
  isFinal(evaluation: Evaluation): boolean;
  /** Whether nothing after it can run, once it has failed in this way. */
  ends(evaluation: Evaluation): boolean;
}

export interface Attempt extends Drawn {
  readonly evaluation: Evaluation;
  /** Whether it was given up because it came back to a state that it had been in, and so can show nothing new. */
  readonly isCircling: boolean;
}

const MAX_KEPT_DRAWS = 100_000;
/** A circle is looked for among this many draws. */
const WATCHED_DRAWS = 40;
/** What running an action costs, besides its evaluation and one step for each character that it prints. */
const OVERHEAD = 250;

/** Runs actions under plans for their draws, and keeps count of the work. */
export class Attempts {
  /** The work on actions that had been run before, in evaluation steps. */
  repeatedWork = 0;
  /** The index of the latest action that has been run. */
  furthest = -1;
  private counted = 0;

  constructor(
    readonly timeline: Timeline,
    readonly actions: readonly Action[],
  ) {}

  run(index: number, plan: Plan, stopsCircling = false): Attempt {
    const { timeline } = this;
    const action = this.actions[index]!;
    const evaluation = new Evaluation();
    const draws: Draw[] = [];
    const states = stopsCircling ? new Set<string>() : undefined;
    let position = 0;
    let isCircling = false;
    if (action.isSearched) {
      timeline.chooseWith((of) => {
        const outcome = plan(position++, of);
        if (position <= MAX_KEPT_DRAWS) draws.push({ outcome, of });
        if (states && position <= WATCHED_DRAWS) timeline.pauseSoon();
        return outcome;
      });
    }
    let watched = 0;
    for (const event of action.perform()) {
      evaluation.add(event);
      if (!states || event.kind !== "pause" || position === watched || position > WATCHED_DRAWS) continue;
      watched = position;
      const state = timeline.pausedFingerprint();
      isCircling = state !== undefined && states.size === states.add(`${evaluation.events.length} ${state}`).size;
      if (isCircling) break;
    }
    timeline.chooseWith(undefined);
    if (index <= this.furthest)
      this.repeatedWork += timeline.steps - this.counted + OVERHEAD + evaluation.text.length + 4 * position;
    this.counted = timeline.steps;
    this.furthest = Math.max(this.furthest, index);
    return { evaluation, draws, isPartial: position > MAX_KEPT_DRAWS, isCircling };
  }
}
