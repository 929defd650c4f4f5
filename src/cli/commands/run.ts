import { type Check, type Results, resultsOf, stoppedResults } from "../../report/index.js";
import {
  type ErrorEvent,
  errorEvent,
  type Host,
  locatedMessage,
  SchemeError,
  Session,
  type SessionEvent,
  type Settings,
  SetupError,
} from "../../session/index.js";
import { Display } from "../io/display.js";
import { nodeHost } from "../io/host.js";
import { programsIn } from "../io/paths.js";
import { stderr, stdout, warn } from "../io/streams.js";
import type { Invocation } from "./invocation.js";
import { printReport, timed } from "./reporting.js";

function checkOf(
  { result: { place, source, failure } }: Extract<SessionEvent, { kind: "check" }>,
  path: string,
): Check {
  const where = { file: place.file ?? path, line: place.line, input: source };
  return failure ? { status: "failed", ...where, ...failure } : { status: "passed", ...where };
}

function failedWith(path: string, error: ErrorEvent, checks: readonly Check[]): Results {
  return stoppedResults(path, locatedMessage(error), checks, {
    file: error.place?.file ?? path,
    line: error.place?.line ?? 1,
  });
}

/** Throws a `SetupError` if the program cannot be read. */
function runProgram(path: string, settings: Settings, host: Host, display: Display): Results {
  let session: Session;
  try {
    session = new Session(settings, host, { main: host.files.program(path) });
  } catch (error) {
    if (!(error instanceof SchemeError)) throw error;
    display.show(errorEvent(error));
    return failedWith(path, errorEvent(error), []);
  }
  const checks: Check[] = [];
  let error: ErrorEvent | undefined;
  let exit = 0;
  for (const event of session.start()) {
    display.show(event);
    if (event.kind === "check") checks.push(checkOf(event, path));
    else if (event.kind === "error") error = event;
    else if (event.kind === "exit") exit = event.status;
  }
  const unrun = session.takeUnrunChecks();
  const actual = `not reached: ${error?.message ?? "exit was called"}`;
  for (const { place, source } of unrun)
    checks.push({ status: "unreached", file: path, line: place.line, input: source, expected: "", actual });
  if (error) return failedWith(path, error, checks);
  if (unrun.length > 0) return stoppedResults(path, "exit was called before the checks could run", checks);
  // (exit (run-tests ...)) only repeats what the checks say.
  if (exit === 0 || checks.some(({ status }) => status === "failed"))
    return resultsOf({ name: path, error: null, checks });
  warn(`${path}: exit was called with status ${exit}`);
  return stoppedResults(path, `exit was called with status ${exit}`, checks);
}

export function run({ paths, settings, reporter }: Invocation): number {
  const host = nodeHost();
  const display = new Display({ output: reporter === "text" ? stdout : stderr });
  const programs = programsIn(paths);
  let isWrongCall = false;
  const results = programs.map(({ path }) => {
    try {
      return timed(() => runProgram(path, settings, host, display));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      warn(error.message);
      isWrongCall = true;
      return stoppedResults(path, error.message);
    }
  });
  const hasChecks = results.some(({ checks }) => checks.some(({ input }) => input !== ""));
  if (reporter === "text" && !hasChecks) return isWrongCall ? 2 : Number(results.some(({ error }) => error !== null));
  display.endLine();
  return printReport({ command: "run", results, passedOver: 0 }, reporter, isWrongCall);
}
