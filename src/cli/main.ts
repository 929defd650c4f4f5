import { errorEvent, SchemeError, SetupError } from "../session/index.js";
import { type CommandName, type Invocation, parseInvocation } from "./arguments.js";
import { Display } from "./display.js";
import { reasonFor } from "./host.js";
import { ReaderGone, stdout, warn } from "./streams.js";
import { usage } from "./usage.js";

/** The build fills this in. */
declare const VERSION: string;

export type Command = (invocation: Invocation) => number | Promise<number>;

type FindCommand = (name: CommandName) => Promise<Command>;

async function dispatch(args: string[], find: FindCommand): Promise<number> {
  const invocation = parseInvocation(args);
  if (typeof invocation === "object") return (await find(invocation.command))(invocation);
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
export async function main(find: FindCommand): Promise<void> {
  try {
    process.exitCode = (await dispatch(process.argv.slice(2), find)) || process.exitCode;
    stdout.flush();
  } catch (error) {
    process.exitCode = explain(error) || process.exitCode;
  }
  // All output has been written, and Node's own tidying up would take as long as a round.
  process.exit();
}
