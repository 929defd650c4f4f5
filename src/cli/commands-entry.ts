import type { CommandName } from "./arguments.js";
import { type Command, main } from "./main.js";

/** Each command is loaded only when it is used, to keep start-up short. */
const COMMANDS: Readonly<Record<CommandName, () => Promise<Command>>> = {
  repl: async () => (await import("./repl.js")).repl,
  play: async () => (await import("./play.js")).play,
  replay: async () => (await import("./replay.js")).replay,
  present: async () => (await import("./present.js")).present,
  run: async () => (await import("./run.js")).run,
  grade: async () => (await import("./grade.js")).grade,
  web: async () => (await import("./web.js")).web,
};

void main((name) => COMMANDS[name]());
