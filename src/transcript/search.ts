import type { Checkpoint, Evaluation, Session, Variable } from "../session/index.js";
import { DeadEnds } from "./dead-ends.js";
import { type Attempt, type Draw, FIRST_OUTCOMES, hasAlternatives, type Plan, Plans, repeating } from "./draws.js";
import { type Step, Trials } from "./trials.js";

export interface Policy {
  /**
   * `grade` also tries each step's other outcomes for an error, and takes the first limit or exit as final.
   * `update` settles a failure on the draw that spoils the fewest inputs after it.
   */
  readonly purpose: "replay" | "update" | "grade";
  /** All the work that may be done, in evaluation steps, on top of the search's own bound. */
  readonly allowance: number;
}

export interface Found {
  /** What each step that failed did, in the best attempt. */
  readonly failures: ReadonlyMap<number, Evaluation>;
  /** The draws of that attempt. */
  readonly draws: ReadonlyMap<number, readonly Draw[]>;
  /** How many steps were run. */
  readonly reached: number;
  readonly cutShort: boolean;
  readonly work: number;
}

/** The draws of an attempt so far, latest first. Attempts share their beginnings. */
interface Path {
  readonly index: number;
  readonly draws: readonly Draw[];
  readonly earlier: Path | undefined;
}

/** A step whose draws have outcomes left to try. */
interface Choice {
  readonly index: number;
  readonly checkpoint: Checkpoint;
  readonly earlier: Path | undefined;
  readonly plans: Plans;
  draws: readonly Draw[];
  /** What every outcome so far has replaced without reading. Tracked only for a step that has failed before. */
  overwritten?: readonly Variable[];
}

interface Retry {
  readonly choice: Choice;
  readonly plan: Plan;
}

/**
 * A depth-first search over draws. When no attempt gets past some step, the one that got furthest is kept and the
 * search starts afresh after that step, so one mistake costs one failure and is searched for once.
 */
class Search {
  private readonly trials: Trials;
  private readonly failures = new Map<number, Evaluation>();
  private readonly draws = new Map<number, readonly Draw[]>();
  private readonly probed = new Set<number>();
  private cutShort = false;

  constructor(
    private readonly session: Session,
    private readonly steps: readonly Step[],
    private readonly policy: Policy,
  ) {
    this.trials = new Trials(session, steps, policy.allowance);
  }

  run(): Found {
    let reached = 0;
    while (reached < this.steps.length && !this.cutShort) {
      reached = this.searchFrom(reached);
      const failure = this.failures.get(reached - 1);
      if (failure && this.steps[reached - 1]!.ends(failure)) break;
      this.cutShort ||= this.trials.isOverAllowance && reached < this.steps.length;
    }
    return { failures: this.failures, draws: this.draws, reached, cutShort: this.cutShort, work: this.trials.work };
  }

  /** Settles the steps from `start` up to the first that must fail. Gives the index after the last that it settled. */
  private searchFrom(start: number): number {
    const { session, steps } = this;
    const choices: Choice[] = [];
    const deadEnds = new DeadEnds(session);
    let first: Choice | undefined;
    let path: Path | undefined;
    let best = { index: -1, path };
    let retry: Retry | undefined;

    for (let index = start; index < steps.length; ) {
      if (retry || !deadEnds.includes(index)) {
        if (!first) session.commit();
        const checkpoint = retry?.choice.checkpoint ?? session.checkpoint();
        const { evaluation, draws } = this.attempt(index, checkpoint, retry?.plan ?? FIRST_OUTCOMES);
        if (retry || hasAlternatives(draws)) {
          const choice = retry?.choice ?? { index, checkpoint, earlier: path, plans: new Plans(draws), draws };
          if (!retry) choices.push(choice);
          if (deadEnds.hasFailedBefore(index)) this.trackOverwritten(choice);
          choice.draws = draws;
          first ??= choice;
          path = { index, draws, earlier: choice.earlier };
        }
        retry = undefined;
        if (steps[index]!.accepts(evaluation)) {
          if (this.trials.isOverAllowance) return this.keep(path, index + 1);
          index++;
          continue;
        }
        if (!first || (this.policy.purpose === "grade" && (evaluation.stopped || evaluation.exit !== undefined))) {
          this.failures.set(index, evaluation.abridged());
          return this.keep(path, index + 1);
        }
        if (index > best.index) best = { index, path };
      }
      retry = this.backtrack(choices, deadEnds);
      if (!retry) return this.settle(first!, best.path, best.index);
      index = retry.choice.index;
    }
    return this.keep(path, steps.length);
  }

  private attempt(index: number, checkpoint: Checkpoint, plan: Plan): Attempt {
    const attempt = this.trials.perform(index, plan);
    if (this.policy.purpose !== "grade" || this.probed.has(index) || !hasAlternatives(attempt.draws)) return attempt;
    this.probed.add(index);
    const faulty = this.trials.findError(index, checkpoint, attempt);
    if (faulty?.evaluation.stopped) return faulty;
    if (faulty) this.failures.set(index, faulty.evaluation.abridged());
    this.session.rollback(checkpoint);
    return this.trials.perform(index, plan);
  }

  /** Rolls back to the latest step that has an outcome left. Undefined if none has, or the bound is reached. */
  private backtrack(choices: Choice[], deadEnds: DeadEnds): Retry | undefined {
    for (let choice = choices.at(-1); choice; choice = choices.at(-1)) {
      this.session.rollback(choice.checkpoint);
      const plan = choice.plans.next(choice.draws);
      if (plan) {
        this.cutShort = this.trials.isOverBound;
        return this.cutShort ? undefined : { choice, plan };
      }
      deadEnds.add(choice.index, choice.overwritten);
      choices.pop();
    }
    return undefined;
  }

  private trackOverwritten(choice: Choice): void {
    const now = this.session.overwrittenSince(choice.checkpoint);
    choice.overwritten = choice.overwritten?.filter((variable) => now.includes(variable)) ?? now;
  }

  private keep(path: Path | undefined, end: number): number {
    for (let link = path; link; link = link.earlier) this.draws.set(link.index, link.draws);
    return end;
  }

  /** Runs the best attempt again, to leave the session as that attempt did. */
  private settle(first: Choice, path: Path | undefined, failing: number): number {
    this.keep(path, failing + 1);
    this.session.rollback(first.checkpoint);
    for (let index = first.index; index <= failing; index++) {
      if (this.policy.purpose === "update" && index === path?.index)
        this.draws.set(index, this.trials.leastHarmful(index, path.draws));
      const { evaluation } = this.trials.perform(index, repeating(this.draws.get(index)));
      if (!this.steps[index]!.accepts(evaluation)) this.failures.set(index, evaluation.abridged());
    }
    return failing + 1;
  }
}

/** Runs the steps, looking for draws under which each is accepted. The search is deterministic. */
export function search(session: Session, steps: readonly Step[], policy: Policy): Found {
  return new Search(session, steps, policy).run();
}
