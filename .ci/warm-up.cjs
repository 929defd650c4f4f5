// Runs a built bundle on a few small jobs, and then saves the bytecode of every function that they used.
const { readFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");

const KIT = "transcripts/coursework";
const name = process.argv[2];
const jobs = {
  repl: [["--parts", "2", "--secrets", "is"]],
  commands: [
    ["replay", "transcripts"],
    ["grade", "--against", `${KIT}/spec`, `${KIT}/solution.rkt`],
    ["run", `${KIT}/solution.rkt`],
  ],
}[name];

const filename = path.resolve(`dist/${name}.js`);
const script = new Script(readFileSync(filename, "utf8"), { filename });
const program = script.runInThisContext();

function next() {
  const job = jobs.shift();
  // Whether the jobs pass is for the tests to say.
  process.exitCode = 0;
  process.exit = () => setImmediate(next);
  if (!job) return writeFileSync(`${filename}.cache`, script.createCachedData());
  process.argv.splice(2, Infinity, ...job);
  program(require, path.resolve("dist"), filename);
}

next();
