// Runs the built bundle on a few small jobs, and then saves the bytecode of every function that they used.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { importSource } from "./import-source.mjs";

const KIT = "transcripts/coursework";
const [, , name] = process.argv;
const dialog = ["--parts", "2", "--secrets", "is"];
const jobs = {
  pipe: [dialog],
  run: [["run", `${KIT}/solution.rkt`, "scripts/warm-up.rkt"]],
  cli: [
    dialog,
    ["replay", "transcripts/documented-session.txt", `${KIT}/spec`],
    ["grade", "--against", `${KIT}/spec`, `${KIT}/solution.rkt`],
  ],
}[name];

const { cacheFor, scriptOf } = await importSource("src/cli/bytecode.ts");
const filename = resolve(`dist/${name}.js`);
const source = readFileSync(filename);
const script = scriptOf(filename);
const program = script.runInThisContext();

function next() {
  const job = jobs.shift();
  // Whether the jobs pass is for the tests to say.
  process.exitCode = 0;
  process.exit = () => setImmediate(next);
  if (!job) return writeFileSync(`${filename}.cache`, cacheFor(script, source));
  process.argv.splice(2, Infinity, ...job);
  program(createRequire(filename), resolve("dist"), filename);
}

next();
