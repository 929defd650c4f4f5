import type { Checkpoint, Evaluation, Session } from "../session/index.js";
import {
  type Attempt,
  type Draw,
  FIRST_OUTCOMES,
  LAST_OUTCOMES,
  type Plan,
  Plans,
  repeating,
  withPlan,
} from "./draws.js";

/** An input, or one form of a program that is loaded. */
export interface Step {
  /** Whether its draws are searched. If not, they come from the seed. */
  readonly searched: boolean;
  readonly expectsOutput: boolean;
  perform(): Evaluation;
  accepts(evaluation: Evaluation): boolean;
  /** Whether nothing after it can run, once it has failed in this way. */
  ends(evaluation: Evaluation): boolean;
}

/** Performs a step. The plan decides its draws only if they are searched. */
export function attemptStep(session: Session, step: Step, plan: Plan): Attempt {
  return step.searched ? withPlan(session, plan, () => step.perform()) : { evaluation: step.perform(), draws: [] };
}

/** The bound on repeated work, in evaluation steps: a base, and more for each step that an attempt has reached. */
const BASE_BOUND = 100_000_000;
const BOUND_PER_STEP = 1_000_000;
/** What running a step costs, besides its evaluation and one step for each character that it prints. */
const OVERHEAD = 250;
const MAX_PROBES = 10_000;
/** The part of the allowance that may go to looking for errors, so that enough is left to find a passing attempt. */
const PROBING_SHARE = 0.25;
/** More inputs than a round has. */
const LOOKAHEAD = 60;

/** Runs steps under plans for their draws, and keeps count of the work. */
export class Trials {
  work = 0;
  private repeatedWork = 0;
  private overhead = 0;
  private furthest = -1;

  /** `allowance` caps all work, and not only what is repeated. */
  constructor(
    private readonly session: Session,
    private readonly steps: readonly Step[],
    private readonly allowance: number,
  ) {}

  get isOverAllowance(): boolean {
    return this.work > this.allowance;
  }

  get isOverBound(): boolean {
    return this.repeatedWork > BASE_BOUND + BOUND_PER_STEP * this.furthest || this.isOverAllowance;
  }

  perform(index: number, plan: Plan): Attempt {
    const attempt = attemptStep(this.session, this.steps[index]!, plan);
    this.overhead += OVERHEAD + attempt.evaluation.text.length;
    const work = this.session.steps + this.overhead;
    if (index <= this.furthest) this.repeatedWork += work - this.work;
    this.work = work;
    this.furthest = Math.max(this.furthest, index);
    return attempt;
  }

  /** An attempt at the step that raises an error, if some outcome does. The session is left as the last attempt left it. */
  findError(index: number, checkpoint: Checkpoint, first: Attempt): Attempt | undefined {
    const retry = (plan: Plan): Attempt => {
      this.session.rollback(checkpoint);
      return this.perform(index, plan);
    };
    if (first.evaluation.error) return first;
    // An index that is one too high shows at the last outcome, which counting might never reach.
    let attempt = retry(LAST_OUTCOMES);
    if (attempt.evaluation.error) return attempt;
    const plans = new Plans(first.draws);
    let plan = plans.next(first.draws);
    for (
      let probes = 0;
      plan && probes < MAX_PROBES && this.work < this.allowance * PROBING_SHARE && !this.isOverBound;
      probes++
    ) {
      attempt = retry(plan);
      if (attempt.evaluation.error) return attempt;
      plan = plans.next(attempt.draws);
    }
    return undefined;
  }

  /**
   * The draws for the step under which the fewest steps fail before the next draw; `draws` themselves, if none are
   * better. The session must be just before the step, and is left there.
   */
  leastHarmful(index: number, draws: readonly Draw[]): readonly Draw[] {
    const ahead = this.steps.slice(index, index + LOOKAHEAD);
    if (!ahead.some(({ expectsOutput }) => expectsOutput)) return draws;
    const checkpoint = this.session.checkpoint();
    const harmOf = (plan: Plan, limit: number): { draws: readonly Draw[]; harm: number } => {
      const result = { draws, harm: 0 };
      for (let offset = 0; offset < ahead.length && result.harm < limit; offset++) {
        const attempt = this.perform(index + offset, offset === 0 ? plan : FIRST_OUTCOMES);
        if (offset === 0) result.draws = attempt.draws;
        else if (attempt.draws.length > 0) break;
        if (ahead[offset]!.expectsOutput && !ahead[offset]!.accepts(attempt.evaluation)) result.harm++;
      }
      this.session.rollback(checkpoint);
      return result;
    };
    let best = harmOf(repeating(draws), LOOKAHEAD);
    let plans: Plans | undefined;
    for (let plan: Plan | undefined = FIRST_OUTCOMES; plan && best.harm > 1 && !this.isOverBound; ) {
      const tried = harmOf(plan, best.harm);
      if (tried.harm < best.harm) best = tried;
      plans ??= new Plans(tried.draws);
      plan = plans.next(tried.draws);
    }
    return best.draws;
  }
}
