import { stdinIsTerminal } from "../io/streams.js";
import { pipe } from "../repl/pipe.js";
import type { Perform } from "./invocation.js";

export const repl: Perform = async (invocation) =>
  (stdinIsTerminal() ? (await import("../repl/terminal.js")).terminal : pipe)(invocation);
