import { errorEvent, SchemeError, SetupError } from "../session/index.js";
import { type CommandName, type Invocation, parseInvocation } from "./arguments.js";
import { Display } from "./display.js";
import { reasonFor } from "./host.js";
import { pipe } from "./pipe.js";
import { ReaderGone, stdinIsTerminal, stdout, warn } from "./streams.js";
import { usage } from "./usage.js";

/** The build fills this in. */
declare const VERSION: string;

type Command = (invocation: Invocation) => number | Promise<number>;

/** Each command is loaded only when it is used, to keep start-up short. */
const COMMANDS: Readonly<Record<CommandName, () => Promise<Command>>> = {
  repl: async () => (stdinIsTerminal() ? (await import("./terminal.js")).terminal : pipe),
  play: async () => (await import("./play.js")).play,
  replay: async () => (await import("./replay.js")).replay,
  present: async () => (await import("./present.js")).present,
  run: async () => (await import("./run.js")).run,
  grade: async () => (await import("./grade.js")).grade,
  web: async () => (await import("./web.js")).web,
};

async function dispatch(args: string[]): Promise<number> {
  const invocation = parseInvocation(args);
  if (typeof invocation === "object") return (await COMMANDS[invocation.command]())(invocation);
  stdout.write(invocation === "help" ? usage() : `${VERSION}\n`);
  return 0;
}

function explain(error: unknown): number {
  if (error instanceof ReaderGone) return 0;
  if (error instanceof SchemeError) new Display().show(errorEvent(error));
  else warn(error instanceof SetupError ? error.message : reasonFor(error));
  return error instanceof SetupError ? 2 : 1;
}

/** A status of 0 leaves in place a failure that was noted on the way. */
async function main(): Promise<void> {
  try {
    process.exitCode = (await dispatch(process.argv.slice(2))) || process.exitCode;
    stdout.flush();
  } catch (error) {
    process.exitCode = explain(error) || process.exitCode;
  }
}

void main();
