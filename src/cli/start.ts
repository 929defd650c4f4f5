import {
  Evaluation,
  type Host,
  locatedMessage,
  Session,
  type Settings,
  SetupError,
  STEP_BUDGETS,
} from "../session/index.js";
import { warn } from "./streams.js";

/** A session whose programs have loaded, for commands that are of no use otherwise. Throws a `SetupError`. */
export function startedSession(settings: Settings, host: Host, tell = warn): Session {
  const session = new Session({ maxSteps: STEP_BUDGETS.replay, ...settings }, host);
  const { error, events } = Evaluation.of(session.start());
  if (error) throw new SetupError(locatedMessage(error));
  for (const event of events) if (event.kind === "warning") tell(event.message);
  return session;
}
