import type { Check, Results } from "../report/index.js";
import { isFailed, resultsOf, stoppedResults } from "../report/index.js";
import type { ErrorEvent, Events, Host, SessionEvent, Settings, Submission } from "../session/index.js";
import { locatedMessage, Session, STEP_BUDGETS } from "../session/index.js";

/** Gathers the verdicts of a program's own checks from the events of its run. */
export class OwnChecks {
  private readonly checks: Check[] = [];
  private error: ErrorEvent | undefined = undefined;
  private exit = 0;

  constructor(private readonly path: string) {}

  /** Passes the events on. */
  *watch(events: Iterable<SessionEvent>): Events {
    for (const event of events) {
      if (event.kind === "error") this.error = event;
      else if (event.kind === "exit") this.exit = event.status;
      else if (event.kind === "check") {
        const { place, source, failure } = event.result;
        const where = { file: place.file ?? this.path, line: place.line, input: source };
        this.checks.push(failure ? { status: "failed", ...where, ...failure } : { status: "passed", ...where });
      }
      yield event;
    }
  }

  /** The session is absent if the program could not be read. */
  results(session?: Session): Results {
    const { path, error, exit } = this;
    const unrun = session?.takeUnrunChecks() ?? [];
    const actual = `not reached: ${error?.message ?? "the program ended first"}`;
    const checks = [
      ...this.checks,
      ...unrun.map(
        ({ place, source }): Check => ({
          status: "unreached",
          file: path,
          line: place.line,
          input: source,
          expected: "",
          actual,
        }),
      ),
    ];
    if (error)
      return stoppedResults(path, locatedMessage(error), checks, {
        file: error.place?.file ?? path,
        line: error.place?.line ?? 1,
      });
    if (unrun.length > 0) return stoppedResults(path, "exit was called before the checks could run", checks);
    // (exit (run-tests ...)) only repeats what the checks say.
    if (exit === 0 || checks.some(isFailed)) return resultsOf({ name: path, error: null, checks });
    return stoppedResults(path, `exit was called with status ${exit}`, checks);
  }
}

/** A program's checks all together may take the steps of this many inputs. */
const INPUTS_WORTH = 5;

/** Runs a student's own checks, which earn nothing. */
export function runOwnChecks(
  { program, files }: Submission,
  { lang, maxSteps = STEP_BUDGETS.grade }: Settings,
  host: Host,
): Check[] {
  const own = new OwnChecks(program.file);
  const session = new Session({ ...(lang && { lang }), maxSteps, seed: 0 }, { ...host, files }, { main: program });
  for (const { kind } of own.watch(session.start()))
    if (kind === "check" && session.timeline.steps > INPUTS_WORTH * maxSteps) break;
  return own.results(session).checks.filter(({ input }) => input !== "");
}
