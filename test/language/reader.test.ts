import fc from "fast-check";
import { expect, test } from "vitest";
import { Char, datumOf, listOf, SchemeError, show, Text, UNMETERED, type Value } from "../../src/language/index.js";
import { readForms } from "../../src/language/reader/read.js";
import { isEqual } from "../../src/language/values/equality.js";
import { shrink } from "../../src/language/values/integers.js";
import { divide } from "../../src/language/values/numbers.js";
import { Float, Vector } from "../../src/language/values/values.js";

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };
const NO_TIMEOUT = 0;

const PIECES = [
  ...Array.from("()[]{}\"'`,@;|\\#./+- \n\r019aeixλ"),
  "#\\",
  "#;",
  "#|",
  "|#",
  "#rx",
  "#lang ",
  "#reader",
  "#:",
  "\\u",
  " . ",
];
const text = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 }), fc.string({ unit: "binary" }));

const { datum } = fc.letrec<{ datum: Value }>((tie) => ({
  datum: fc.oneof(
    { maxDepth: 3 },
    fc.boolean(),
    fc.bigInt().map(shrink),
    fc
      .tuple(fc.bigInt(), fc.bigInt({ min: 1n }))
      .map(([top, bottom]) => divide(shrink(top), shrink(bottom), UNMETERED)),
    fc.double().map((double) => new Float(double)),
    text,
    text.map((characters) => new Text(characters)),
    fc
      .string({ unit: fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", minLength: 1 })), minLength: 1 })
      .map((characters) => new Char(characters.codePointAt(0)!)),
    fc.array(tie("datum")).map((items) => listOf(items)),
    fc.tuple(fc.array(tie("datum")), tie("datum")).map(([items, tail]) => listOf(items, tail)),
    fc.array(tie("datum")).map((items) => new Vector(items, 0)),
  ),
}));

function isReadOrPlaced(source: string): boolean {
  try {
    return Array.isArray(readForms(source, "a.rkt"));
  } catch (error) {
    return error instanceof SchemeError && error.place !== undefined;
  }
}

test("any text gives forms, or an error with a place", { timeout: NO_TIMEOUT }, () => {
  fc.assert(fc.property(text, isReadOrPlaced), { ...RUNS, examples: [["#e1e999999"]] });
});

test("what write prints reads back equal", { timeout: NO_TIMEOUT }, () => {
  fc.assert(
    fc.property(datum, (value) => {
      const written = show(value, "write", UNMETERED);
      const forms = readForms(` ${written}`, undefined);
      expect(forms, written).toHaveLength(1);
      expect(isEqual(datumOf(forms[0]!, false), value, UNMETERED), written).toBe(true);
    }),
    RUNS,
  );
});
