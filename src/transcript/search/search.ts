import type { Checkpoint } from "../../session/index.js";
import { Evaluation, Timeline, Variable } from "../../session/index.js";
import type { Action } from "./attempts.js";
import { Attempts } from "./attempts.js";
import { DeadEnds } from "./dead-ends.js";
import type { Drawn, Plan } from "./plans.js";
import { FIRST_OUTCOMES, hasAlternatives, Plans } from "./plans.js";

/** How much work may be repeated, in evaluation steps. */
export interface Bound {
  readonly base: number;
  /** More for each action that an attempt has reached. */
  readonly perAction: number;
}

export const USUAL_BOUND: Bound = { base: 100_000_000, perAction: 1_000_000 };

export interface SearchOptions {
  readonly bound: Bound;
  /** Where no draws fit, may pick others for the last action that drew. The timeline is just before it, and must be left there. */
  readonly settleOn?: (attempts: Attempts, index: number, plan: Plan) => Plan;
}

export interface Found {
  /** What each action that failed did, in the best attempt. */
  readonly failures: ReadonlyMap<number, Evaluation>;
  /** The plans of that attempt, for the actions that drew. */
  readonly plans: ReadonlyMap<number, Plan>;
  /** How many actions have a verdict. */
  readonly reached: number;
  /** Whether the next has none because the bound was reached. */
  readonly isCutShort: boolean;
}

/** The plans of an attempt so far, latest first. Attempts share their beginnings. */
interface Path {
  readonly index: number;
  readonly plan: Plan;
  readonly earlier: Path | undefined;
}

/** An action whose draws have outcomes left to try. */
interface Choice {
  readonly index: number;
  readonly checkpoint: Checkpoint;
  readonly earlier: Path | undefined;
  readonly plans: Plans;
  latest: Drawn;
  /** What every outcome so far has replaced without reading. Tracked only for an action that has failed before. */
  overwritten?: readonly Variable[];
}

interface Retry {
  readonly choice: Choice;
  readonly plan: Plan;
}

export function isOverBound({ repeatedWork, furthest }: Attempts, { base, perAction }: Bound): boolean {
  return repeatedWork > base + perAction * furthest;
}

/**
 * A depth-first search over draws. When no attempt gets past some action, the one that got furthest is kept and the
 * search starts afresh after that action, so one mistake costs one failure and is searched for once.
 */
class Search {
  private readonly failures = new Map<number, Evaluation>();
  private readonly plans = new Map<number, Plan>();
  private isCutShort = false;

  constructor(
    private readonly attempts: Attempts,
    private readonly options: SearchOptions,
  ) {}

  run(): Found {
    const { actions } = this.attempts;
    let reached = 0;
    while (reached < actions.length && !this.isCutShort) {
      reached = this.searchFrom(reached);
      const failure = this.failures.get(reached - 1);
      if (failure && actions[reached - 1]!.ends(failure)) break;
    }
    return { failures: this.failures, plans: this.plans, reached, isCutShort: this.isCutShort };
  }

  /** Settles the actions from `start` up to the first that must fail. Gives the index after the last that it settled. */
  private searchFrom(start: number): number {
    const { timeline, actions } = this.attempts;
    const choices: Choice[] = [];
    const deadEnds = new DeadEnds(timeline);
    let first: Choice | undefined;
    let path: Path | undefined;
    let best = { index: -1, path };
    let retry: Retry | undefined;
    let hasGaps = false;

    for (let index = start; index < actions.length; ) {
      if (retry || !deadEnds.includes(index)) {
        if (!first) timeline.commit();
        const checkpoint = retry?.choice.checkpoint ?? timeline.checkpoint();
        const plan = retry?.plan ?? FIRST_OUTCOMES;
        const plans = retry?.choice.plans;
        const attempt = this.attempts.run(index, plan, plans?.isRagged && !plans.isSampling);
        if (retry || hasAlternatives(attempt)) {
          const latest = { draws: attempt.draws, isPartial: attempt.isPartial };
          const choice = retry?.choice ?? { index, checkpoint, earlier: path, plans: new Plans(latest), latest };
          if (!retry) choices.push(choice);
          if (deadEnds.hasFailedBefore(index)) this.trackOverwritten(choice);
          choice.latest = latest;
          hasGaps ||= attempt.isPartial;
          first ??= choice;
          path = { index, plan, earlier: choice.earlier };
        }
        retry = undefined;
        if (!attempt.isCircling) {
          if (actions[index]!.accepts(attempt.evaluation)) {
            index++;
            continue;
          }
          if (!first || actions[index]!.isFinal(attempt.evaluation)) {
            this.failures.set(index, attempt.evaluation.abridged());
            return this.keep(path, index + 1);
          }
          if (index > best.index) best = { index, path };
        }
      }
      retry = this.backtrack(choices, deadEnds);
      if (!retry) {
        this.isCutShort ||= hasGaps;
        return this.isCutShort ? this.keep(best.path, best.index) : this.settle(first!, best.path, best.index);
      }
      index = retry.choice.index;
    }
    return this.keep(path, actions.length);
  }

  /** Rolls back to the latest action that has an outcome left. Undefined if none has, or the bound is reached. */
  private backtrack(choices: Choice[], deadEnds: DeadEnds): Retry | undefined {
    for (let choice = choices.at(-1); choice; choice = choices.at(-1)) {
      this.attempts.timeline.rollback(choice.checkpoint);
      const plan = choice.plans.next(choice.latest);
      if (plan) {
        this.isCutShort = isOverBound(this.attempts, this.options.bound);
        return this.isCutShort ? undefined : { choice, plan };
      }
      deadEnds.add(choice.index, choice.overwritten);
      choices.pop();
    }
    return undefined;
  }

  private trackOverwritten(choice: Choice): void {
    const now = this.attempts.timeline.overwrittenSince(choice.checkpoint);
    choice.overwritten = choice.overwritten?.filter((variable) => now.includes(variable)) ?? now;
  }

  private keep(path: Path | undefined, end: number): number {
    for (let link = path; link; link = link.earlier) this.plans.set(link.index, link.plan);
    return end;
  }

  /** Runs the best attempt again, to leave the session as that attempt did. Backtracking has gone back to `first`. */
  private settle(first: Choice, path: Path | undefined, failing: number): number {
    const {
      attempts,
      options: { settleOn },
    } = this;
    this.keep(path, failing + 1);

    for (let index = first.index; index <= failing; index++) {
      if (settleOn && index === path?.index) this.plans.set(index, settleOn(attempts, index, path.plan));
      const { evaluation } = attempts.run(index, this.plans.get(index) ?? FIRST_OUTCOMES);
      if (!attempts.actions[index]!.accepts(evaluation)) this.failures.set(index, evaluation.abridged());
    }
    return failing + 1;
  }
}

/** Runs the actions, looking for draws under which each is accepted. The search is deterministic. */
export function search(timeline: Timeline, actions: readonly Action[], options: SearchOptions): Found {
  return new Search(new Attempts(timeline, actions), options).run();
}
