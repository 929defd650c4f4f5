import type { Evaluation, Session } from "../session/index.js";

/** One draw: which of how many outcomes it had. */
export interface Draw {
  readonly outcome: number;
  readonly of: number;
}

/** Decides a step's draws: the outcome of the one at `position`. */
export type Plan = (position: number, of: number) => number;

export interface Attempt {
  readonly evaluation: Evaluation;
  readonly draws: readonly Draw[];
}

export const FIRST_OUTCOMES: Plan = () => 0;
export const LAST_OUTCOMES: Plan = (_position, of) => of - 1;

/** Repeats these draws, and takes the first outcome of any more. */
export function repeating(draws: readonly Draw[] = []): Plan {
  return (position, of) => Math.min(draws[position]?.outcome ?? 0, of - 1);
}

export function withPlan(session: Session, plan: Plan, perform: () => Evaluation): Attempt {
  const draws: Draw[] = [];
  session.chooseWith((of) => {
    const outcome = plan(draws.length, of);
    draws.push({ outcome, of });
    return outcome;
  });
  const evaluation = perform();
  session.chooseWith(undefined);
  return { evaluation, draws };
}

export function hasAlternatives(draws: readonly Draw[]): boolean {
  return draws.some(({ of }) => of > 1);
}

/** A step with more outcomes than this is sampled before it is counted through. */
const MANY_OUTCOMES = 10_000;
const SAMPLES = 1000;

/** Multiples of an irrational number spread evenly, and each position has its own. */
function sample(number: number): Plan {
  return (position, of) => Math.floor(((number * Math.sqrt(4 * position + 2)) % 1) * of);
}

/**
 * Every plan for one step after its first, in order. It counts as an odometer does. Where that would never leave the
 * smallest outcomes, as in `(floor (* (random) 7))`, it first tries samples from the whole range.
 */
export class Plans {
  private samplesLeft: number;
  private isSampling = false;

  constructor(private counted: readonly Draw[]) {
    this.samplesLeft = counted.reduce((outcomes, { of }) => outcomes * of, 1) > MANY_OUTCOMES ? SAMPLES : 0;
  }

  /** `latest` is what the plan before drew. Undefined after the last plan. */
  next(latest: readonly Draw[]): Plan | undefined {
    if (!this.isSampling) this.counted = latest;
    this.isSampling = this.samplesLeft > 0;
    if (this.isSampling) return sample(this.samplesLeft--);
    const index = this.counted.findLastIndex(({ outcome, of }) => outcome < of - 1);
    const turned = this.counted[index];
    return turned && repeating([...this.counted.slice(0, index), { outcome: turned.outcome + 1, of: turned.of }]);
  }
}
