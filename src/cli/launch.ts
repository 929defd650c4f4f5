import { fstatSync } from "node:fs";
import { scriptOf } from "./bytecode.js";

// The executable. It is built for any Node, so that one too old for the rest can be told so.

const OLDEST_NODE = 20;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  process.stderr.write(
    `hangman-repl: this needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}\n`,
  );
  process.exitCode = 2;
} else {
  // Loading the whole program would add a quarter to the dialog's time. The smaller bundle is the same, less what only a
  // command, a recording or a terminal loads.
  const hasOnlySettings = process.argv
    .slice(2)
    .every((arg, index) => index % 2 || /^--(?!record|help|version)[a-z-]+$/.test(arg));
  const filename = `${__dirname}/${hasOnlySettings && !fstatSync(0).isCharacterDevice() ? "pipe" : "cli"}.js`;
  const start = scriptOf(filename).runInThisContext() as (load: NodeJS.Require, folder: string, file: string) => void;
  start(require, __dirname, filename);
}
