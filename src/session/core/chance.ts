import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { itemsOf, listOf, type Trail, Variable } from "../../language/index.js";

/** Picks one of the `outcomes` integers from 0 on. */
export type Chooser = (outcomes: number) => number;

/** A seed for a session whose settings have none. */
export function seedFrom(random: () => number): number {
  return Math.floor(random() * 2 ** 32);
}

/** The session's random draws. Stored seeds depend on every detail here, so none may change. */
export class Chance {
  /** Takes over the draws while a search is on. */
  chooser: Chooser | undefined = undefined;
  /** Whether every outcome leads to the same word, so that a search need not try them. */
  isIrrelevant = false;
  latest: number | undefined = undefined;
  /** The generator's state, or false before the first draw. */
  readonly state = new Variable("generator", false);

  constructor(
    readonly seed: number,
    private readonly trail: Trail,
  ) {}

  draw(outcomes: number): number {
    return (this.latest = this.chooser && !this.isIrrelevant ? this.chooser(outcomes) : this.fromSeed(outcomes));
  }

  private fromSeed(outcomes: number): number {
    const saved = this.trail.read(this.state)!;
    const state = saved === false ? [-1, ~this.seed, this.seed | 0, Math.floor(this.seed / 2 ** 32)] : itemsOf(saved);
    const generator = xoroshiro128plusFromState(state as number[]);
    // Without this, nearby seeds would start with related draws.
    if (saved === false) for (let skipped = 0; skipped < 32; skipped++) generator.next();
    const outcome = uniformInt(generator, 0, outcomes - 1);
    this.trail.set(this.state, listOf(generator.getState()));
    return outcome;
  }
}
