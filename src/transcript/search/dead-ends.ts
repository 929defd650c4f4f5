import { Timeline, Variable } from "../../session/index.js";

interface Known {
  /** Variables that the action replaces without reading, whatever it draws. Their old values cannot matter. */
  readonly ignored: readonly Variable[];
  readonly states: Set<string>;
}

/**
 * States from which every outcome of an action's draws has failed. Without this, a mistake in the last round would be
 * tried again for each way to play the earlier rounds. An action's states are noted only from its second failure on,
 * so a transcript in which each round fits one word never pays for a fingerprint.
 */
export class DeadEnds {
  private readonly known = new Map<number, Known | undefined>();

  constructor(private readonly timeline: Timeline) {}

  hasFailedBefore(action: number): boolean {
    return this.known.has(action);
  }

  /** Whether the session's state is known to fail at this action. */
  includes(action: number): boolean {
    const known = this.known.get(action);
    const state = known && this.timeline.fingerprint(known.ignored);
    return state !== undefined && known!.states.has(state);
  }

  /** Notes that the session's state fails at this action. `overwritten` is undefined on the first failure. */
  add(action: number, overwritten: readonly Variable[] | undefined): void {
    let known = this.known.get(action);
    if (overwritten && !known?.ignored.every((variable) => overwritten.includes(variable))) {
      known = {
        ignored: overwritten.filter((variable) => known?.ignored.includes(variable) ?? true),
        states: new Set(),
      };
    }
    this.known.set(action, known);
    const state = known && this.timeline.fingerprint(known.ignored);
    if (state !== undefined) known!.states.add(state);
  }
}
