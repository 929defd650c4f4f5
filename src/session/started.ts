import { SchemeError } from "../language/index.js";
import { locatedMessage } from "./core/events.js";
import { Evaluation } from "./evaluation.js";
import type { Host } from "./session.js";
import { Session } from "./session.js";
import type { Settings } from "./settings.js";
import { SetupError } from "./settings.js";

/** A session whose programs have loaded, for callers that have no use for one otherwise. Throws a `SetupError`. */
export function startedSession(settings: Settings, host: Host, warn: (message: string) => void = () => {}): Session {
  try {
    const session = new Session(settings, host);
    const { error, events } = Evaluation.of(session.start());
    if (error) throw new SetupError(locatedMessage(error));
    for (const event of events) if (event.kind === "warning") warn(event.message);
    return session;
  } catch (error) {
    throw error instanceof SchemeError ? new SetupError(locatedMessage(error)) : error;
  }
}

/** Why a file or a program in it cannot be used. Throws any other error again. */
export function whyUnusable(error: unknown): string {
  if (error instanceof SchemeError) return locatedMessage(error);
  if (error instanceof SetupError) return error.message;
  throw error;
}
