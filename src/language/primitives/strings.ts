import { compareText } from "../data/atom-text.js";
import { Char, listOf, Text, type Value } from "../data/values.js";
import { contractError } from "../errors.js";
import { PAIR_BYTES } from "../limits.js";
import {
  any,
  char,
  expected,
  keyword,
  kind,
  listOfKind,
  natural,
  optional,
  procedure,
  rest,
  string,
  text,
} from "../runtime/kinds.js";
import type { Machine } from "../runtime/machine.js";
import { checkRange, contractViolation } from "../runtime/messages.js";
import { CHARACTER_CLASSES, codePoint } from "./characters.js";
import { bsl, isl, ORDERINGS, onlyBsl, pairwise, predicate, racket, withBinary } from "./declare.js";
import { tabulate } from "./higher-order.js";

function substring(whole: Text, start: number, end: number | undefined, machine: Machine): Text {
  const { characters } = whole;
  const range = { who: "substring", highest: characters.length, noun: "string", within: whole };
  checkRange({ ...range, role: "starting index", index: start, lowest: 0 }, machine);
  if (end !== undefined && end < start) throw contractError("substring: ending index is smaller than starting index");
  checkRange({ ...range, role: "ending index", index: end ?? start, lowest: start }, machine);
  machine.reserve(2 * ((end ?? characters.length) - start));
  const part = characters.slice(start, end);
  return new Text(typeof part === "string" ? part : part.join(""));
}

function eachCharacter(whole: string, convert: (character: string) => Value, machine: Machine): Value {
  machine.reserve(2 * whole.length * PAIR_BYTES);
  return listOf(Array.from(whole, convert));
}

function repeat(piece: string, count: number, machine: Machine): Text {
  machine.reserve(2 * piece.length * count);
  return new Text(piece && piece.repeat(count));
}

function trim(whole: string, separator: string | undefined, left: boolean, right: boolean): string {
  if (separator === undefined)
    return left && right ? whole.trim() : left ? whole.trimStart() : right ? whole.trimEnd() : whole;
  const start = left && whole.startsWith(separator) ? separator.length : 0;
  const end = whole.length - (right && whole.endsWith(separator) ? separator.length : 0);
  return start <= end ? whole.slice(start, end) : whole.slice(start);
}

function split(
  whole: string,
  separator: string | undefined,
  trimmed: Value | undefined,
  repeated: Value | undefined,
  machine: Machine,
): Value {
  machine.reserve(whole.length * PAIR_BYTES);
  const inner = trimmed === false ? whole : trim(whole, separator, true, true);
  if (inner === "") return listOf([]);
  const pieces = separator === "" ? ["", ...Array.from(inner), ""] : inner.split(separator ?? /\s+/);
  const kept = repeated
    ? pieces.filter((piece, index) => piece || (trimmed === false && (index === 0 || index === pieces.length - 1)))
    : pieces;
  return listOf(kept.map((piece) => new Text(piece)));
}

function join(pieces: readonly string[], separator: string, machine: Machine): string {
  machine.reserve(2 * pieces.length * separator.length);
  return pieces.join(separator);
}

const toChar = (character: string): Char => new Char(character.codePointAt(0)!);
const fold = (whole: string): string => whole.toUpperCase().toLowerCase();
const studentString = expected(string, "a string");
const oneString = kind("1-string", (value) =>
  value instanceof Text && value.characters.length === 1 ? value.value : undefined,
);

export const stringPrimitives = [
  predicate(bsl, "string?", "a string", '"a"', (value) => value instanceof Text),
  predicate(
    racket,
    "non-empty-string?",
    "a string with a character in it",
    '""',
    (value) => value instanceof Text && value.value !== "",
  ),
  bsl(
    "string",
    [rest(char)],
    "A string of the characters.",
    "(string #\\h #\\i)",
    (characters) => new Text(characters.join("")),
  ),
  bsl(
    "make-string",
    [natural, optional(char)],
    "A string of so many copies of a character.",
    "(make-string 3 #\\_)",
    (count, character, machine) => repeat(String(character ?? "\0"), count, machine),
  ),
  isl(
    "build-string",
    [natural, procedure],
    "A string of the function's characters for 0, 1, 2 and so on.",
    "(build-string 2 (lambda (i) #\\a))",
    function* (count, action, machine) {
      const characters = yield* tabulate(count, action, PAIR_BYTES, machine);
      const other = characters.find((character) => !(character instanceof Char));
      if (other !== undefined) throw contractError(contractViolation("build-string", "char?", machine.describe(other)));
      return new Text((characters as Char[]).join(""));
    },
  ),
  bsl(
    "string-length",
    [text],
    "The number of characters.",
    '(string-length "hello")',
    ({ characters }) => characters.length,
  ),
  bsl(
    "string-ref",
    [text, natural],
    "The character at a position, counting from 0.",
    '(string-ref "hello" 1)',
    (whole, index, machine) => {
      checkRange(
        {
          who: "string-ref",
          role: "index",
          index,
          lowest: 0,
          highest: whole.characters.length - 1,
          noun: "string",
          within: whole,
        },
        machine,
      );
      return toChar(whole.characters[index]!);
    },
  ),
  bsl(
    "substring",
    [text, natural, optional(natural)],
    "The part from one position up to another, or to the end.",
    '(substring "hello" 1 3)',
    substring,
  ),
  withBinary(
    bsl(
      "string-append",
      [rest(string)],
      "The strings, joined.",
      '(string-append "hang" "man")',
      (pieces) => new Text(pieces.join("")),
    ),
    (left: string, right: string) => new Text(left + right),
  ),
  racket(
    "string-append*",
    [listOfKind(string)],
    "The strings in a list, joined.",
    '(string-append* \'("a" "b"))',
    (pieces) => new Text(pieces.join("")),
  ),
  bsl(
    "string-copy",
    [string],
    "A new string with the same characters.",
    '(string-copy "a")',
    (whole) => new Text(whole),
  ),
  bsl("string->list", [string], "The characters.", '(string->list "hi")', (whole, machine) =>
    eachCharacter(whole, toChar, machine),
  ),
  bsl(
    "list->string",
    [listOfKind(char)],
    "A string of the characters in a list.",
    "(list->string (list #\\h #\\i))",
    (characters) => new Text(characters.join("")),
  ),
  bsl(
    "string-upcase",
    [string],
    "The string in upper case.",
    '(string-upcase "hi")',
    (whole) => new Text(whole.toUpperCase()),
  ),
  bsl(
    "string-downcase",
    [string],
    "The string in lower case.",
    '(string-downcase "HI")',
    (whole) => new Text(whole.toLowerCase()),
  ),
  racket(
    "string-titlecase",
    [string],
    "The string with each word capitalised.",
    '(string-titlecase "game over")',
    (whole) =>
      new Text(
        whole
          .toLowerCase()
          .replace(
            /(\p{Cased})([\p{Cased}\p{Case_Ignorable}]*)/gu,
            (_, first: string, others: string) => first.toUpperCase() + others,
          ),
      ),
  ),
  ...ORDERINGS.flatMap(([symbol, words, holds]) =>
    ["", "-ci"].map((ci) => {
      const name = `string${ci}${symbol}?`;
      const ordered = (left: string, right: string): boolean =>
        holds(ci ? compareText(fold(left), fold(right)) : compareText(left, right));
      const doc = `Whether the strings are ${words}${ci && ", ignoring case"}.`;
      return withBinary(
        bsl(name, [string, rest(string)], doc, `(${name} "a" "B")`, (first, others) =>
          pairwise(first, others, ordered),
        ),
        ordered,
      );
    }),
  ),

  onlyBsl("explode", [studentString], "The 1-strings of a string.", '(explode "cat")', (whole, machine) =>
    eachCharacter(whole, (each) => new Text(each), machine),
  ),
  onlyBsl(
    "implode",
    [expected(listOfKind(oneString), "a list of 1-letter strings")],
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
    (part, whole) => fold(whole).includes(fold(part)),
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

  racket(
    "string-contains?",
    [string, string],
    "Whether the second string is part of the first.",
    '(string-contains? "hello" "ell")',
    (whole, part) => whole.includes(part),
  ),
  racket(
    "string-prefix?",
    [string, string],
    "Whether the first string starts with the second.",
    '(string-prefix? "hello" "he")',
    (whole, part) => whole.startsWith(part),
  ),
  racket(
    "string-suffix?",
    [string, string],
    "Whether the first string ends with the second.",
    '(string-suffix? "hello" "he")',
    (whole, part) => whole.endsWith(part),
  ),
  racket(
    "string-split",
    [string, optional(string), keyword("trim?", any), keyword("repeat?", any)],
    "The pieces between white space, or between separators.",
    '(string-split "a b c")',
    split,
  ),
  racket(
    "string-join",
    [
      listOfKind(string),
      optional(string),
      keyword("before-first", string),
      keyword("before-last", string),
      keyword("after-last", string),
    ],
    "The strings, joined by spaces or a separator.",
    '(string-join \'("a" "b") ", ")',
    (pieces, separator = " ", before = "", beforeLast = separator, after = "", machine) => {
      const front = pieces.length > 1 ? join(pieces.slice(0, -1), separator, machine) + beforeLast : "";
      return new Text(before + front + (pieces.at(-1) ?? "") + after);
    },
  ),
  racket(
    "string-trim",
    [string, optional(string), keyword("left?", any), keyword("right?", any)],
    "The string without white space, or a separator, at its ends.",
    '(string-trim " hi ")',
    (whole, separator, left, right) => new Text(trim(whole, separator, left !== false, right !== false)),
  ),
  racket(
    "string-normalize-spaces",
    [string],
    "The words, with one space between them.",
    '(string-normalize-spaces " a   b ")',
    (whole) => new Text(whole.trim().replace(/\s+/g, " ")),
  ),
  racket(
    "string-replace",
    [string, string, string, keyword("all?", any)],
    "The string with each occurrence of one part replaced by another.",
    '(string-replace "banana" "an" "_")',
    (whole, from, to, every, machine) => {
      if (every === false) return new Text(whole.replace(from, () => to));
      return new Text(join(from === "" ? ["", ...Array.from(whole), ""] : whole.split(from), to, machine));
    },
  ),
];
