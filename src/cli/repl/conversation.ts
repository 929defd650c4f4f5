import type { FigureName } from "../../hangman/index.js";
import type { Events, Host, Settings, Typed } from "../../session/index.js";
import { Session, STEP_BUDGETS, startedSession } from "../../session/index.js";
import { nodeHost } from "../io/host.js";

export interface ReplOptions {
  readonly settings: Settings;
  /** The path of the transcript to write. */
  readonly record?: string;
  readonly picture?: FigureName;
}

export interface Conversation {
  readonly session: Session;
  /** Loads the programs that the session starts with. */
  start(): Events;
  evaluate(typed: Typed): Events;
}

export function unrecorded(session: Session): Conversation {
  return { session, start: () => session.start(), evaluate: ({ input }) => session.run(input) };
}

/** The REPL's session. A recording has replay's budget, so that it stops where its replay will. */
export async function openConversation(
  { settings, record: path }: ReplOptions,
  maxSteps: number,
  host: Host,
): Promise<Conversation> {
  if (path === undefined) return unrecorded(new Session({ maxSteps, ...settings }, host));
  const budgeted = { maxSteps: STEP_BUDGETS.replay, ...settings };
  const session = new Session(budgeted, host);
  // A recording whose program fails to load could never replay.
  if (settings.load) startedSession(budgeted, nodeHost());
  const { recordTo } = await import("./recording.js");
  return { session, ...recordTo(path, session, { ...settings, seed: session.settings.seed }) };
}
