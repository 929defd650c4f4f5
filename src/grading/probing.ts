import { Evaluation } from "../session/index.js";
import type { Bound, Drawn, Plan, Playback } from "../transcript/index.js";
import { Attempts, FIRST_OUTCOMES, hasAlternatives, isOverBound, LAST_OUTCOMES, sample } from "../transcript/index.js";

/** Outcomes tried for an action that draws once, and for one that draws more often. */
const MAX_OUTCOMES = 10_000;
const MAX_SAMPLES = 50;
const BOUND: Bound = { base: 20_000_000, perAction: 0 };

export const hasCrashed = ({ error, exit }: Evaluation): boolean => error !== undefined || exit !== undefined;

/** The plans worth trying for an error. An index that is one too high shows at the last outcome, so that comes first. */
function* probes({ draws }: Drawn): Generator<Plan, void, void> {
  yield LAST_OUTCOMES;
  const outcomes = draws.length === 1 && draws[0]!.of <= MAX_OUTCOMES ? draws[0]!.of : 0;
  for (let outcome = 1; outcome < outcomes - 1; outcome++)
    yield (position, of) => (position === 0 ? outcome % of : sample(outcome)(position, of));
  for (let number = 1; outcomes === 0 && number <= MAX_SAMPLES; number++) yield sample(number);
}

/**
 * Looks for draws under which an action that should print nothing raises an error, which a search for a passing attempt
 * would never meet. Gives the first such error of each action. The timeline is left where it was.
 */
export function findCrashes({
  session: { timeline },
  actions,
  loading,
  transcript,
}: Playback): Map<number, Evaluation> {
  const attempts = new Attempts(timeline, actions);
  const crashes = new Map<number, Evaluation>();
  const drawingInputs = new Set<string | number>();
  const start = timeline.checkpoint();
  // A value may be drawn in one round and used in the next, so the walk goes on from the last outcome.
  const isSilent = (index: number): boolean =>
    index < loading || transcript.exchanges[index - loading]!.expected.length === 0;
  for (const [index, action] of actions.slice(0, actions.findLastIndex((_, at) => isSilent(at)) + 1).entries()) {
    const checkpoint = timeline.checkpoint();
    let attempt = attempts.run(index, FIRST_OUTCOMES);
    const plans = hasAlternatives(attempt) ? [...probes(attempt)] : [];
    for (const plan of plans.length > 1 ? [...plans, LAST_OUTCOMES] : plans) {
      if (hasCrashed(attempt.evaluation) || isOverBound(attempts, BOUND)) break;
      timeline.rollback(checkpoint);
      attempt = attempts.run(index, plan);
    }
    const { evaluation } = attempt;
    const input = transcript.exchanges[index - loading]?.source ?? index;
    if (attempt.draws.length > 0) drawingInputs.add(input);
    if (hasCrashed(evaluation) && drawingInputs.has(input)) crashes.set(index, evaluation.abridged());
    if (action.isFinal(evaluation) || (!action.accepts(evaluation) && action.ends(evaluation))) break;
  }
  timeline.rollback(start);
  return crashes;
}
