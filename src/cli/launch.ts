import { readFileSync } from "node:fs";
import { scriptOf } from "./bytecode.js";

// The executable. It is built for any Node, so that one too old for the rest can be told so.

const OLDEST_NODE = 20;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  process.stderr.write(
    `hangman-repl: this needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}\n`,
  );
  process.exitCode = 2;
} else {
  const filename = `${__dirname}/cli.js`;
  const start = scriptOf(filename, readFileSync(filename)).runInThisContext() as (
    load: NodeJS.Require,
    folder: string,
    file: string,
  ) => void;
  start(require, __dirname, filename);
}
