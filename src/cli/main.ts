import { CommanderError } from "commander";
import { errorEvent, SchemeError, SetupError } from "../session/index.js";
import { runCommandLine } from "./command-line.js";
import { Display } from "./io/display.js";
import { reasonFor } from "./io/host.js";
import { stdout, warn } from "./io/streams.js";

const FAULT_OF_OURS = 3;

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof SchemeError) {
    new Display().show(errorEvent(error));
    return 1;
  }
  // The system's own errors, such as a full disk, have a code.
  const isExpected = error instanceof SetupError || (error instanceof Error && "errno" in error);
  warn(isExpected ? reasonFor(error) : `this is a fault in hangman-repl, and not in your files: ${String(error)}`);
  return isExpected ? 2 : FAULT_OF_OURS;
}

/** A status of 0 leaves in place a failure that was noted on the way. */
async function main(): Promise<void> {
  try {
    process.exitCode = (await runCommandLine(process.argv.slice(2)).finally(() => stdout.flush())) || process.exitCode;
  } catch (error) {
    process.exitCode = explain(error) || process.exitCode;
  }
  // All output has been written, and Node's own tidying up would take as long as a round.
  process.exit();
}

void main();
