import { fstatSync } from "node:fs";
import { scriptOf } from "./bytecode.js";

// The executable. It is built for any Node, so that one too old for the rest can be told so.

const OLDEST_NODE = 20;

/** Loading the whole program would add a quarter to a short job. The smaller bundles are the same, less what it cannot need. */
function bundleFor(args: readonly string[]): "cli" | "pipe" | "run" {
  if (args[0] === "run") return "run";
  const hasOnlySettings = args.every((arg, index) => index % 2 || /^--(?!record|help|version)[a-z-]+$/.test(arg));
  return hasOnlySettings && !fstatSync(0).isCharacterDevice() ? "pipe" : "cli";
}

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  process.stderr.write(
    `hangman-repl: this needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}\n`,
  );
  process.exitCode = 2;
} else {
  const filename = `${__dirname}/${bundleFor(process.argv.slice(2))}.js`;
  const start = scriptOf(filename).runInThisContext() as (load: NodeJS.Require, folder: string, file: string) => void;
  start(require, __dirname, filename);
}
