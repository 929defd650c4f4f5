import type { Evaluation, Session } from "../session/index.js";

/** One draw: which of how many outcomes it had. */
export interface Draw {
  readonly outcome: number;
  readonly of: number;
}

/** Runs `perform` with its first draws as planned and any others at 0. Gives every draw that it made. */
export function withDraws(session: Session, planned: readonly Draw[], perform: () => Evaluation): [Evaluation, Draw[]] {
  const made: Draw[] = [];
  session.chooseWith((of) => {
    const outcome = Math.min(planned[made.length]?.outcome ?? 0, of - 1);
    made.push({ outcome, of });
    return outcome;
  });
  const evaluation = perform();
  session.chooseWith(undefined);
  return [evaluation, made];
}

/** The plan that comes after these draws, counting as an odometer does. Undefined after the last. */
export function nextPlan(draws: readonly Draw[]): Draw[] | undefined {
  const index = draws.findLastIndex(({ outcome, of }) => outcome < of - 1);
  const last = draws[index];
  return last && [...draws.slice(0, index), { outcome: last.outcome + 1, of: last.of }];
}
