/** One draw: which of how many outcomes it had. */
export interface Draw {
  readonly outcome: number;
  readonly of: number;
}

/** Decides an action's draws: the outcome of the one at `position`. */
export type Plan = (position: number, of: number) => number;

/** Multiples of an irrational number spread evenly, and each position has its own. */
export function sample(number: number): Plan {
  return (position, of) => Math.floor(((number * Math.sqrt(4 * position + 2)) % 1) * of);
}

const PLAIN_DRAWS = 16;

/** Where counting starts. Later draws start at scattered outcomes, so that drawing again until a value fits ends. */
export const FIRST_OUTCOMES: Plan = (position, of) => {
  if (position < PLAIN_DRAWS) return 0;
  let mixed = Math.imul(position ^ (position >>> 15), 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b);
  return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * of);
};

/** Where counting ends. */
export const LAST_OUTCOMES: Plan = (position, of) => (FIRST_OUTCOMES(position, of) + of - 1) % of;

/** What a plan drew. */
export interface Drawn {
  readonly draws: readonly Draw[];
  /** Whether there were more draws than are kept. */
  readonly isPartial: boolean;
}

export function hasAlternatives({ draws, isPartial }: Drawn): boolean {
  return isPartial || draws.some(({ of }) => of > 1);
}

const outcomesOf = ({ draws }: Drawn): number => draws.reduce((outcomes, { of }) => outcomes * of, 1);

/** With more outcomes than this, samples come before counting goes on. */
const MANY_OUTCOMES = 10_000;
const EARLY_SAMPLES = 1000;
/** With more outcomes than this counting may never finish, so every other plan is a sample. */
const COUNTLESS_OUTCOMES = 1_000_000;

/**
 * Every plan for one action after its first. It counts as an odometer does. Where that would never leave the smallest
 * outcomes, as in `(floor (* (random) 7))`, it also tries samples from the whole range.
 */
export class Plans {
  /** Whether the latest plan is a sample. */
  isSampling = false;
  /** Whether the number of draws has varied, as it does in a program that draws again until a value fits. */
  isRagged = false;

  private samples = 0;
  private readonly earlySamples: number;
  private readonly firstLength: number;

  constructor(private counted: Drawn) {
    this.earlySamples = outcomesOf(counted) > MANY_OUTCOMES ? EARLY_SAMPLES : 0;
    this.firstLength = counted.draws.length;
  }

  /** `latest` is what the plan before drew. Undefined after the last plan. */
  next(latest: Drawn): Plan | undefined {
    if (!this.isSampling) this.counted = latest;
    this.isRagged ||= latest.draws.length !== this.firstLength;

    const { draws } = this.counted;
    const index = draws.findLastIndex(({ outcome, of }, position) => outcome !== LAST_OUTCOMES(position, of));
    if (index < 0) return undefined;
    this.isSampling =
      this.samples < this.earlySamples || (!this.isSampling && outcomesOf(this.counted) > COUNTLESS_OUTCOMES);
    if (this.isSampling) return sample(++this.samples);
    return (position, of) =>
      position > index ? FIRST_OUTCOMES(position, of) : (draws[position]!.outcome + Number(position === index)) % of;
  }
}
