import type { Command } from "./main.js";
import { pipe } from "./pipe.js";
import { stdinIsTerminal } from "./streams.js";

export const repl: Command = async (invocation) =>
  (stdinIsTerminal() ? (await import("./terminal.js")).terminal : pipe)(invocation);
