import { Constant } from "../../expander/bindings.js";
import { expected, kind, listOfKind, natural, string, text, worded } from "../../runtime/kinds.js";
import { Primitive } from "../../runtime/primitive.js";
import { contractError } from "../../values/errors.js";
import { itemsOf, lengthOf, Text } from "../../values/values.js";
import { CHARACTER_CLASSES, codePoint } from "./characters.js";
import { onlyBsl } from "./declare.js";
import { eachCharacter, foldCase, repeat } from "./strings.js";

const studentString = expected(string, "a string");
const oneString = kind("1-string", (value) =>
  value instanceof Text && value.characters.length === 1 ? value.value : undefined,
);

export const oneStrings = worded(listOfKind(oneString), ({ given, args }) => {
  const allStrings = lengthOf(args[0]!) >= 0 && itemsOf(args[0]!).every((item) => item instanceof Text);
  return `expected a list of 1-letter strings, but received${allStrings ? "" : ":"} ${given}`;
});

/** The string functions that only the teaching languages have. A 1-string is their stand-in for a character. */
export const oneStringPrimitives = (): (Primitive | Constant)[] => [
  onlyBsl("explode", [expected(text, "a string")], "The 1-strings of a string.", '(explode "cat")', (whole, machine) =>
    eachCharacter(whole, (each) => new Text(each, each.length === 1 && whole.isPlain), machine),
  ),
  onlyBsl(
    "implode",
    [oneStrings],
    "The 1-strings, joined.",
    '(implode (list "h" "i"))',
    (pieces) => new Text(pieces.join("")),
  ),
  onlyBsl(
    "string-ith",
    [expected(text, "a string for the first argument"), expected(natural, "a natural number for the second argument")],
    "The 1-string at a position, counting from 0.",
    '(string-ith "hello" 1)',
    ({ characters }, index) => {
      if (index < characters.length) return new Text(characters[index]!);
      const wanted = `an exact integer in [0, ${characters.length}) (i.e., less than the length of the given string)`;
      throw contractError(`string-ith: expected ${wanted} for the second argument, but received ${index}`);
    },
  ),
  onlyBsl(
    "replicate",
    [expected(natural, "a natural number"), studentString],
    "So many copies of a string, joined.",
    '(replicate 3 "ab")',
    (count, piece, machine) => repeat(piece, count, machine),
  ),
  onlyBsl(
    "string->int",
    [expected(oneString, "a 1-letter string")],
    "The Unicode number of a 1-string.",
    '(string->int "a")',
    (character) => character.codePointAt(0),
  ),
  onlyBsl(
    "int->string",
    [expected(codePoint, "an exact integer in [0,55295] or [57344 1114111]")],
    "The 1-string with this Unicode number.",
    "(int->string 65)",
    (code) => new Text(String.fromCodePoint(code)),
  ),
  onlyBsl(
    "string-contains?",
    [studentString, studentString],
    "Whether the first string is part of the second.",
    '(string-contains? "ell" "hello")',
    (part, whole) => whole.includes(part),
  ),
  onlyBsl(
    "string-contains-ci?",
    [studentString, studentString],
    "As string-contains?, ignoring case.",
    '(string-contains-ci? "ELL" "hello")',
    (part, whole) => foldCase(whole).includes(foldCase(part)),
  ),
  ...CHARACTER_CLASSES.map(([name, words, test]) =>
    onlyBsl(
      `string-${name}?`,
      [studentString],
      `Whether each character is ${words}.`,
      `(string-${name}? "abc")`,
      (whole, machine) => {
        machine.charge(whole.length);
        for (const character of whole) if (!test(character)) return false;
        return true;
      },
    ),
  ),
];
