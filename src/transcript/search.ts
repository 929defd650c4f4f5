import type { Checkpoint, Evaluation, Session, Variable } from "../session/index.js";
import { DeadEnds } from "./dead-ends.js";
import { type Draw, nextPlan, withDraws } from "./draws.js";

/** An input, or one form of a program that is loaded. */
export interface Step {
  /** Whether its draws are searched. If not, they come from the seed. */
  readonly searched: boolean;
  perform(): Evaluation;
  accepts(evaluation: Evaluation): boolean;
  /** Whether nothing after it can run, once it has failed in this way. */
  ends(evaluation: Evaluation): boolean;
}

export interface Policy {
  /** Try every outcome of a step's draws for an error, and take the first limit or exit as final. */
  readonly strict: boolean;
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

/** The bound on repeated work, in evaluation steps: a base, and more for each step that an attempt has reached. */
const BASE_BOUND = 100_000_000;
const BOUND_PER_STEP = 1_000_000;
/** What running a step costs, besides its evaluation and one step for each character that it prints. */
const OVERHEAD = 250;
const MAX_PROBES = 10_000;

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
  draws: readonly Draw[];
  /** What every outcome so far has replaced without reading. Tracked only for a step that has failed before. */
  overwritten: readonly Variable[] | undefined;
}

/**
 * A depth-first search over draws. When no attempt gets past some step, the one that got furthest is kept and the
 * search starts afresh after that step, so one mistake costs one failure and is searched for once.
 */
class Search {
  private readonly failures = new Map<number, Evaluation>();
  private readonly draws = new Map<number, readonly Draw[]>();
  private readonly probed = new Set<number>();
  private furthest = -1;
  private overhead = 0;
  private work = 0;
  private repeatedWork = 0;
  private cutShort = false;

  constructor(
    private readonly session: Session,
    private readonly steps: readonly Step[],
    private readonly policy: Policy,
  ) {}

  run(): Found {
    let reached = 0;
    while (reached < this.steps.length && !this.cutShort) {
      reached = this.searchFrom(reached);
      const failure = this.failures.get(reached - 1);
      if (failure && this.steps[reached - 1]!.ends(failure)) break;
    }
    return { failures: this.failures, draws: this.draws, reached, cutShort: this.cutShort, work: this.work };
  }

  /** Settles the steps from `start` up to the first that must fail. Gives the index after the last that it settled. */
  private searchFrom(start: number): number {
    const { session, steps } = this;
    const choices: Choice[] = [];
    const deadEnds = new DeadEnds(session);
    let first: Choice | undefined;
    let path: Path | undefined;
    let best = { index: -1, path };
    let retry: { choice: Choice; plan: readonly Draw[] } | undefined;

    for (let index = start; index < steps.length; ) {
      if (retry || !deadEnds.includes(index)) {
        if (!first) session.commit();
        const checkpoint = retry?.choice.checkpoint ?? session.checkpoint();
        const [evaluation, draws] = this.attempt(index, checkpoint, retry?.plan ?? []);
        if (retry || nextPlan(draws)) {
          const choice = retry?.choice ?? { index, checkpoint, earlier: path, draws, overwritten: undefined };
          if (!retry) choices.push(choice);
          if (deadEnds.hasFailedBefore(index)) this.trackOverwritten(choice);
          choice.draws = draws;
          first ??= choice;
          path = { index, draws, earlier: choice.earlier };
        }
        retry = undefined;
        if (steps[index]!.accepts(evaluation)) {
          if (this.work > this.policy.allowance) return this.giveUp(path, index + 1);
          index++;
          continue;
        }
        if (!first || (this.policy.strict && (evaluation.stopped || evaluation.exit !== undefined))) {
          this.failures.set(index, evaluation);
          return this.keep(path, index + 1);
        }
        if (index > best.index) best = { index, path };
      }
      retry = this.backtrack(choices, deadEnds);
      if (!retry) return this.replay(first!, best.path, best.index);
      index = retry.choice.index;
    }
    return this.keep(path, steps.length);
  }

  /** Rolls back to the latest step that has an outcome left. Undefined if none has, or the bound is reached. */
  private backtrack(choices: Choice[], deadEnds: DeadEnds): { choice: Choice; plan: readonly Draw[] } | undefined {
    for (let choice = choices.at(-1); choice; choice = choices.at(-1)) {
      this.session.rollback(choice.checkpoint);
      const plan = nextPlan(choice.draws);
      if (plan) {
        this.cutShort = this.isOverBound();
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

  private isOverBound(): boolean {
    return this.repeatedWork > BASE_BOUND + BOUND_PER_STEP * this.furthest || this.work > this.policy.allowance;
  }

  private giveUp(path: Path | undefined, end: number): number {
    this.cutShort = end < this.steps.length;
    return this.keep(path, end);
  }

  private keep(path: Path | undefined, end: number): number {
    for (let link = path; link; link = link.earlier) this.draws.set(link.index, link.draws);
    return end;
  }

  /** Runs the best attempt again, to leave the session as that attempt did. */
  private replay(first: Choice, path: Path | undefined, failing: number): number {
    this.keep(path, failing + 1);
    this.session.rollback(first.checkpoint);
    for (let index = first.index; index <= failing; index++) {
      const [evaluation] = this.perform(index, this.draws.get(index) ?? []);
      if (!this.steps[index]!.accepts(evaluation)) this.failures.set(index, evaluation);
    }
    return failing + 1;
  }

  private attempt(index: number, checkpoint: Checkpoint, plan: readonly Draw[]): [Evaluation, Draw[]] {
    const result = this.perform(index, plan);
    if (!this.policy.strict || this.probed.has(index) || !nextPlan(result[1])) return result;
    this.probed.add(index);
    let [evaluation, draws] = result;
    for (
      let probes = 0, next = nextPlan(draws);
      next && !evaluation.error && probes < MAX_PROBES && !this.isOverBound();
      probes++
    ) {
      this.session.rollback(checkpoint);
      [evaluation, draws] = this.perform(index, next);
      next = nextPlan(draws);
    }
    if (evaluation.stopped) return [evaluation, draws];
    if (evaluation.error) this.failures.set(index, evaluation);
    this.session.rollback(checkpoint);
    return this.perform(index, plan);
  }

  private perform(index: number, plan: readonly Draw[]): [Evaluation, Draw[]] {
    const step = this.steps[index]!;
    const result: [Evaluation, Draw[]] = step.searched
      ? withDraws(this.session, plan, () => step.perform())
      : [step.perform(), []];
    this.overhead += OVERHEAD + result[0].text.length;
    const work = this.session.steps + this.overhead;
    if (index <= this.furthest) this.repeatedWork += work - this.work;
    this.work = work;
    this.furthest = Math.max(this.furthest, index);
    return result;
  }
}

/** Runs the steps, looking for draws under which each is accepted. The search is deterministic. */
export function search(session: Session, steps: readonly Step[], policy: Policy): Found {
  return new Search(session, steps, policy).run();
}
