// Runs the built program on a few small jobs, and then saves the bytecode of every function that they used.
const { readFileSync, writeFileSync } = require("node:fs");
const { resolve } = require("node:path");
const { Script } = require("node:vm");

const KIT = "transcripts/coursework";
const JOBS = [
  ["--parts", "3", "--secrets", "is"],
  ["replay", "transcripts"],
  ["grade", "--against", `${KIT}/spec`, `${KIT}/solution.rkt`],
  ["run", `${KIT}/solution.rkt`],
];

const filename = resolve("dist/cli.js");
const script = new Script(readFileSync(filename, "utf8"), { filename });
const program = script.runInThisContext();

function next() {
  const job = JOBS.shift();
  // Whether the jobs pass is for the tests to say.
  process.exitCode = 0;
  if (!job) return writeFileSync("dist/cli.cache", script.createCachedData());
  process.argv.splice(2, Infinity, ...job);
  program(require, resolve("dist"), filename);
  setImmediate(next);
}

next();
