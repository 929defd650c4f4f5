import { Attempts } from "./search/attempts.js";
import type { Drawn, Plan } from "./search/plans.js";
import { FIRST_OUTCOMES, Plans } from "./search/plans.js";
import { isOverBound, USUAL_BOUND } from "./search/search.js";

/** More inputs than a round has. */
const LOOKAHEAD = 60;

/**
 * The plan for an action under which the fewest inputs fail before the next draw; `plan` itself, if none is better.
 * `expectsOutput` is about the input that has so many more after it.
 */
export function leastHarmfulPlan(
  attempts: Attempts,
  index: number,
  plan: Plan,
  expectsOutput: (after: number) => boolean,
): Plan {
  const { timeline, actions } = attempts;
  const ahead = actions.slice(index, index + LOOKAHEAD);
  const counts = (offset: number): boolean => expectsOutput(actions.length - 1 - index - offset);
  if (!ahead.some((_, offset) => counts(offset))) return plan;
  const checkpoint = timeline.checkpoint();
  const tryOut = (tried: Plan, limit: number): { plan: Plan; drawn: Drawn; harm: number } => {
    const drawn = attempts.run(index, tried);
    let harm = Number(counts(0) && !ahead[0]!.accepts(drawn.evaluation));
    for (let offset = 1; offset < ahead.length && harm < limit; offset++) {
      const { draws, evaluation } = attempts.run(index + offset, FIRST_OUTCOMES);
      if (draws.length > 0) break;
      if (counts(offset) && !ahead[offset]!.accepts(evaluation)) harm++;
    }
    timeline.rollback(checkpoint);
    return { plan: tried, drawn, harm };
  };
  let best = tryOut(plan, LOOKAHEAD);
  let plans: Plans | undefined;
  for (let next: Plan | undefined = FIRST_OUTCOMES; next && best.harm > 1 && !isOverBound(attempts, USUAL_BOUND); ) {
    const tried = tryOut(next, best.harm);
    if (tried.harm < best.harm) best = tried;
    plans ??= new Plans(tried.drawn);
    next = plans.next(tried.drawn);
  }
  return best.plan;
}
