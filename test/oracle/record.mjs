// Records Racket's answers in test/language: to every declaration's example, and to the programs that are in
// more-racket-cases.jsonl. To add a case, add a line with its id, area and program. Needs Racket 8.7 with htdp.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { importSource } from "../../scripts/import-source.mjs";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const parseLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const asLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

function record(file, cases) {
  const input = asLines(cases.map(({ program }) => program));
  const answers = parseLines(execFileSync("racket", [near("oracle.rkt")], { input, encoding: "utf8" }));
  const recorded = answers.map(({ stdout, error }, index) => ({
    ...cases[index],
    stdout,
    error: error?.split("\n")[0] ?? null,
  }));
  writeFileSync(file, asLines(recorded));
}

const { examplePrograms } = await importSource(near("../language/example-programs.ts"));
record(near("../language/examples.jsonl"), examplePrograms());

const cases = near("../language/more-racket-cases.jsonl");
record(cases, parseLines(readFileSync(cases, "utf8")));
