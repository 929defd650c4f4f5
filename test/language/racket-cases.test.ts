import { expect, test } from "vitest";
import { asRecorded, readRecorded, runProgram } from "./run-program.js";

// The programs are model-written. The answers are Racket 8.7's: see test/oracle/record.mjs.
test.for(["racket-cases.jsonl", "more-racket-cases.jsonl"].flatMap(readRecorded))(
  "$id",
  ({ program, stdout, error }) => {
    expect(asRecorded(runProgram(program)), program).toEqual({ stdout, error });
  },
);
