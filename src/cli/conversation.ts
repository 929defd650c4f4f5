import { type Events, type Input, Session, STEP_BUDGETS } from "../session/index.js";
import type { Invocation } from "./arguments.js";
import { nodeHost } from "./host.js";
import { startedSession } from "./start.js";

/** Evaluates the input that was read from `source`. */
export type Evaluate = (source: string, input: Input) => Events;

export interface Conversation {
  readonly session: Session;
  readonly evaluate: Evaluate;
}

export function unrecorded(session: Session): Conversation {
  return { session, evaluate: (_source, input) => session.run(input) };
}

/** The REPL's session. A recording has replay's budget, so that it stops where its replay will. */
export async function openConversation({ settings, record }: Invocation, maxSteps: number): Promise<Conversation> {
  const host = nodeHost();
  const session = new Session({ maxSteps: record === undefined ? maxSteps : STEP_BUDGETS.replay, ...settings }, host);
  if (record === undefined) return unrecorded(session);
  // A recording whose program fails to load could never replay.
  if (settings.load) startedSession(settings, host, () => {});
  const { recordTo } = await import("./recording.js");
  return { session, evaluate: recordTo(record, session, { ...settings, seed: session.settings.seed }) };
}
