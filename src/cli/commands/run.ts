import { OwnChecks } from "../../grading/index.js";
import { type Results, stoppedResults } from "../../report/index.js";
import { errorEvent, type Host, SchemeError, Session, type Settings, SetupError } from "../../session/index.js";
import { Display } from "../io/display.js";
import { nodeHost } from "../io/host.js";
import { programsIn } from "../io/paths.js";
import { isDumbTerminal, stderr, stdinIsTerminal, stdout, warn } from "../io/streams.js";
import type { Invocation } from "./invocation.js";
import { printReport } from "./reporting.js";

/** Throws a `SetupError` if the program cannot be read. */
async function runProgram(path: string, settings: Settings, host: Host, display: Display): Promise<Results> {
  const own = new OwnChecks(path);
  let session: Session;
  try {
    session = new Session(settings, host, { main: host.files.program(path) });
  } catch (error) {
    if (!(error instanceof SchemeError)) throw error;
    for (const event of own.watch([errorEvent(error)])) display.show(event);
    return own.results();
  }
  const events = own.watch(session.start());
  if (host.isAttended) await (await import("./run-attended.js")).runAttended(session, events, display);
  else for (const event of events) display.show(event);
  const results = own.results(session);
  if (results.error?.startsWith("exit was called with")) warn(`${path}: ${results.error}`);
  return results;
}

export async function run({ paths, settings, reporter }: Invocation): Promise<number> {
  const isAttended = reporter === "text" && stdout.isTerminal && stdinIsTerminal() && !isDumbTerminal();
  const host = { ...nodeHost(), isAttended };
  const display = new Display({ output: reporter === "text" ? stdout : stderr });
  const programs = programsIn(paths);
  let isWrongCall = false;
  const results: Results[] = [];
  for (const { path } of programs) {
    const start = Date.now();
    try {
      results.push({ ...(await runProgram(path, settings, host, display)), seconds: (Date.now() - start) / 1000 });
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      warn(error.message);
      isWrongCall = true;
      results.push(stoppedResults(path, error.message));
    }
  }
  const hasChecks = results.some(({ checks }) => checks.some(({ input }) => input !== ""));
  if (reporter === "text" && !hasChecks) return isWrongCall ? 2 : Number(results.some(({ error }) => error !== null));
  display.endLine();
  return printReport({ command: "run", results, passedOver: 0 }, reporter, isWrongCall);
}
