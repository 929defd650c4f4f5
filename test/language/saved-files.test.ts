import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readProgram, SchemeError, savedProgram, textOfFile } from "../../src/session/index.js";
import { fuzzing } from "../support.js";
import { runProgram } from "./run-program.js";

const bytesOf = (name) => readFileSync(`test/samples/drracket/${name}`);
const BINARY = ["comment-box.rkt", "fraction.rkt", "pictures.rkt"];

test.each([...BINARY, "drscheme-header.ss"])("%s prints what Racket prints", (name) => {
  const { stdout, error } = runProgram(textOfFile(bytesOf(name), name));
  expect({ stdout, error }).toEqual({ stdout: JSON.parse(bytesOf("printed.json"))[name], error: undefined });
});

test("a program with pictures is saved as it was read", () => {
  const text = `${textOfFile(bytesOf("pictures.rkt"), "a")}\n"λ \\" a long line, with more than a piece's bytes"`;
  expect(textOfFile(savedProgram(text), "a")).toBe(text);
});

test("a damaged file gives a program or a message", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(48, 57, 45, 40, 41))), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.constantFrom(...BINARY), damage, fc.nat(), (name, changes, cut) => {
      const bytes = bytesOf(name);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      try {
        readProgram(textOfFile(bytes.subarray(0, cut % (4 * bytes.length)), name), name);
      } catch (error) {
        expect(error).toBeInstanceOf(SchemeError);
      }
    }),
    fuzzing(400),
  );
});
