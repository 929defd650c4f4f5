import { expect, test } from "vitest";
import { examplePrograms } from "./example-programs.js";
import { asRecorded, readRecorded, runProgram } from "./run-program.js";

const RECORDED = new Map(readRecorded("examples.jsonl").map((recorded) => [recorded.program, recorded]));

/** Racket prints a time for the first, and its own report of the checks for the others. */
const OUTPUT_DIFFERS = new Set(["time", "run-tests", "test"]);

test.for(examplePrograms())("the example of $id", ({ id, program }) => {
  const recorded = RECORDED.get(program);
  expect(recorded, "a new example needs: node test/oracle/record.mjs").toBeDefined();
  const outcome = runProgram(program);
  const { stdout, error } = asRecorded(outcome);
  expect(error, program).toBe(recorded?.error);
  if (!OUTPUT_DIFFERS.has(id)) expect(stdout, program).toBe(recorded?.stdout);
  expect(outcome.checks).not.toContain(false);
});
