import { detached } from "../../../text/index.js";
import { Constant } from "../../expander/bindings.js";
import {
  char,
  kind,
  lengthOfA,
  list,
  listOfKind,
  natural,
  optional,
  positioned,
  rest,
  string,
  text,
  worded,
} from "../../runtime/kinds.js";
import { checkIndex, contractViolation } from "../../runtime/messages.js";
import { higherOrder, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { compareText } from "../../values/atom-text.js";
import { contractError } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { Char, EMPTY, itemsOf, Pair, Text, type Value, VOID } from "../../values/values.js";
import { bsl, isl, ORDERINGS, pairwise, predicate, racket, withBinary } from "./declare.js";
import { ofIndex, tabulate } from "./tabulating.js";

function refuseRange(whole: Text, start: number, end: number, machine: Machine): void {
  checkIndex("substring", whole, start, machine, "starting index");
  if (end < start) throw contractError("substring: ending index is smaller than starting index");
  checkIndex("substring", whole, end, machine, "ending index", start);
}

export function substring(whole: Text, start: number, end: number | undefined, machine: Machine): Text {
  const { characters } = whole;
  if (start > (end ?? start) || (end ?? start) > characters.length) refuseRange(whole, start, end ?? start, machine);
  machine.reserve(2 * ((end ?? characters.length) - start));
  const part = characters.slice(start, end);
  return typeof part === "string" ? new Text(detached(part), true) : new Text(part.join(""));
}

export function eachCharacter(whole: Text, convert: (character: string) => Value, machine: Machine): Value {
  machine.reserve(2 * whole.value.length * PAIR_BYTES);
  const { characters } = whole;
  let list: Value = EMPTY;
  for (let index = characters.length - 1; index >= 0; index--)
    list = new Pair(convert(characters[index]!), list, characters.length - index);
  return list;
}

export function repeat(piece: string, count: number, machine: Machine): Text {
  machine.reserve(2 * piece.length * count);
  return new Text(piece && piece.repeat(count));
}

function append(left: Text, right: Text, machine: Machine): Text {
  machine.reserve(2 * (left.value.length + right.value.length));
  return new Text(left.value + right.value, left.isPlain && right.isPlain);
}

function appendAll(pieces: readonly Text[], machine: Machine): Text {
  let [length, whole, isPlain] = [0, "", true];
  for (const { value } of pieces) length += value.length;
  machine.reserve(2 * length);
  for (const piece of pieces) {
    whole += piece.value;
    isPlain &&= piece.isPlain;
  }
  return new Text(whole, isPlain);
}

function spell(characters: readonly Char[]): Text {
  const codes = characters.map(({ code }) => code);
  // The first way is far faster, but a call can take only so many arguments.
  if (codes.length < 1000 && codes.every((code) => code < 0xd800)) return new Text(String.fromCharCode(...codes), true);
  return new Text(characters.join(""));
}

export const toChar = (character: string): Char => new Char(character.codePointAt(0)!);
export const foldCase = (whole: string): string => whole.toUpperCase().toLowerCase();

const mutableText = kind(
  "string",
  (value) => (value instanceof Text && !value.isLiteral ? value : undefined),
  "mutable-string?",
);

function overwrite(whole: Text, start: number, part: Text, machine: Machine): Value {
  const characters = Array.from(whole.characters);
  machine.reserve(PAIR_BYTES * characters.length);
  machine.trail.setText(
    whole,
    characters.slice(0, start).join("") + part.value + characters.slice(start + part.characters.length).join(""),
  );
  return VOID;
}

export const stringPrimitives = (): (Primitive | Constant)[] => [
  racket(
    "string-set!",
    [mutableText, natural, char],
    "Changes the character at a position.",
    "(let ([s (make-string 2 #\\_)]) (string-set! s 1 #\\a) s)",
    (whole, index, character, machine) => {
      checkIndex("string-set!", whole, index, machine);
      return overwrite(whole, index, new Text(String(character)), machine);
    },
  ),
  racket(
    "string-fill!",
    [mutableText, char],
    "Changes every character.",
    '(let ([s (string-copy "ab")]) (string-fill! s #\\_) s)',
    (whole, character, machine) =>
      overwrite(whole, 0, repeat(String(character), whole.characters.length, machine), machine),
  ),
  racket(
    "string-copy!",
    [mutableText, natural, text, optional(natural), optional(natural)],
    "Copies a string, or a part of it, into another at a position.",
    '(let ([s (string-copy "abc")]) (string-copy! s 1 "x") s)',
    (whole, at, source, start, end, machine) => {
      const part = substring(source, start ?? 0, end, machine);
      if (at + part.characters.length > whole.characters.length)
        throw contractError("string-copy!: not enough room in target string");
      return overwrite(whole, at, part, machine);
    },
  ),
  predicate(bsl, "string?", "a string", '"a"', (value) => value instanceof Text),
  predicate(
    racket,
    "non-empty-string?",
    "a string with a character in it",
    '""',
    (value) => value instanceof Text && value.value !== "",
  ),
  bsl("string", [rest(char)], "A string of the characters.", "(string #\\h #\\i)", spell),
  bsl(
    "make-string",
    [lengthOfA("string"), optional(char)],
    "A string of so many copies of a character.",
    "(make-string 3 #\\_)",
    (count, character, machine) => repeat(String(character ?? "\0"), count, machine),
  ),
  isl(
    "build-string",
    [
      worded(natural, ({ given }) => `first argument must be a natural number, given ${given}`),
      worded(ofIndex, ({ given }) => `second argument must be a function that accepts one argument, given ${given}`),
    ],
    "A string of the function's characters for 0, 1, 2 and so on.",
    "(build-string 2 (lambda (i) #\\a))",
    higherOrder(function* (count, action, machine) {
      const characters = yield* tabulate(count, action, PAIR_BYTES, machine);
      const index = characters.findIndex((character) => !(character instanceof Char));
      if (index < 0) return spell(characters as Char[]);
      const [given, made] = [machine.describe(action), machine.describe(characters[index]!)];
      const forStudents = `the second argument must be a function that produces a character, given ${given}, which produced ${made} when given ${index}`;
      throw contractError(
        machine.teaching ? `build-string: ${forStudents}` : contractViolation("string-set!", "char?", made),
      );
    }),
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
    [text, positioned(natural)],
    "The character at a position, counting from 0.",
    '(string-ref "hello" 1)',
    (whole, index, machine) => {
      checkIndex("string-ref", whole, index, machine);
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
    bsl("string-append", [rest(text)], "The strings, joined.", '(string-append "hang" "man")', appendAll),
    append,
  ),
  racket(
    "string-append*",
    [listOfKind(text)],
    "The strings in a list, joined.",
    '(string-append* \'("a" "b"))',
    appendAll,
  ),
  bsl(
    "string-copy",
    [string],
    "A new string with the same characters.",
    '(string-copy "a")',
    (whole) => new Text(whole),
  ),
  bsl("string->list", [text], "The characters.", '(string->list "hi")', (whole, machine) =>
    eachCharacter(whole, toChar, machine),
  ),
  bsl(
    "list->string",
    [
      worded(listOfKind(char), (refusal) => {
        const { args, machine } = refusal;
        const other = itemsOf(args[0]!).find((item) => !(item instanceof Char));
        return other === undefined
          ? list.complain(refusal)
          : char.complain({ ...refusal, given: machine.describe(other) });
      }),
    ],
    "A string of the characters in a list.",
    "(list->string (list #\\h #\\i))",
    spell,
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
    (whole, machine) => {
      machine.charge(whole.length >> 2);
      return new Text(
        whole
          .toLowerCase()
          .replace(
            /(\p{Cased})([\p{Cased}\p{Case_Ignorable}]*)/gu,
            (_, first: string, others: string) => first.toUpperCase() + others,
          ),
      );
    },
  ),
  ...ORDERINGS.flatMap(([symbol, words, holds]) =>
    ["", "-ci"].map((ci) => {
      const name = `string${ci}${symbol}?`;
      const exactly = (left: string, right: string): boolean =>
        symbol === "=" ? left === right : holds(compareText(left, right));
      const ordered = ci ? (left: string, right: string): boolean => exactly(foldCase(left), foldCase(right)) : exactly;
      const doc = `Whether the strings are ${words}${ci && ", ignoring case"}.`;
      return withBinary(
        bsl(name, [string, rest(string)], doc, `(${name} "a" "B")`, (first, others) =>
          pairwise(first, others, ordered),
        ),
        ordered,
      );
    }),
  ),
];
