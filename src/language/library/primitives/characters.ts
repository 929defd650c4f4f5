import { Constant } from "../../expander/bindings.js";
import { char, kind, rest } from "../../runtime/kinds.js";
import { Primitive, stepsOfCall } from "../../runtime/primitive.js";
import { isScalarValue } from "../../values/atom-text.js";
import { Char } from "../../values/values.js";
import { bsl, ORDERINGS, pairwise, predicate, racket, withBinary } from "./declare.js";

/** A class of characters: its name in `char-name?`, its words, and its test. */
export const CHARACTER_CLASSES: readonly (readonly [
  name: string,
  words: string,
  test: (character: string) => boolean,
])[] = [
  ["alphabetic", "a letter", (character) => /\p{Alphabetic}/u.test(character)],
  ["numeric", "a digit", (character) => /\p{N}/u.test(character)],
  ["whitespace", "white space", (character) => /\p{White_Space}/u.test(character)],
  ["upper-case", "in upper case", (character) => /\p{Uppercase}/u.test(character)],
  ["lower-case", "in lower case", (character) => /\p{Lowercase}/u.test(character)],
];

export const codePoint = kind(
  "integer",
  (value) => (typeof value === "number" && isScalarValue(value) ? value : undefined),
  "valid-unicode-scalar-value?",
);

/** A character whose other case is longer, such as ß, stays as it is. */
function recased(original: Char, changed: string): Char {
  return changed.length === 1 || Array.from(changed).length === 1 ? new Char(changed.codePointAt(0)!) : original;
}

const downcase = (character: Char): Char => recased(character, String(character).toLowerCase());

export const characterPrimitives = (): (Primitive | Constant)[] => [
  predicate(bsl, "char?", "a character", "#\\a", (value) => value instanceof Char),
  bsl("char->integer", [char], "The character's Unicode number.", "(char->integer #\\A)", ({ code }) => code),
  bsl(
    "integer->char",
    [codePoint],
    "The character with this Unicode number.",
    "(integer->char 97)",
    (code) => new Char(code),
  ),
  bsl("char-upcase", [char], "The character in upper case.", "(char-upcase #\\a)", (character) =>
    recased(character, String(character).toUpperCase()),
  ),
  bsl("char-downcase", [char], "The character in lower case.", "(char-downcase #\\A)", downcase),
  racket(
    "char-punctuation?",
    [char],
    "Whether the character is punctuation.",
    "(char-punctuation? #\\!)",
    (character) => /\p{P}/u.test(String(character)),
  ),
  ...CHARACTER_CLASSES.map(([name, words, test]) =>
    bsl(`char-${name}?`, [char], `Whether the character is ${words}.`, `(char-${name}? #\\a)`, (character) =>
      test(String(character)),
    ),
  ),
  ...ORDERINGS.flatMap(([symbol, words, holds]) =>
    ["", "-ci"].map((ci) => {
      const [name, codeOf] = [`char${ci}${symbol}?`, (each: Char): number => (ci ? downcase(each) : each).code];
      const ordered = (left: Char, right: Char): boolean => holds(codeOf(left) - codeOf(right));
      const doc = `Whether the characters are ${words}${ci && ", ignoring case"}.`;
      const primitive = bsl(name, [char, rest(char)], doc, `(${name} #\\a #\\B)`, (first, others) =>
        pairwise(first, others, ordered),
      );
      return withBinary(primitive, (left: Char, right: Char, machine) => {
        machine.charge(stepsOfCall(2));
        return ordered(left, right);
      });
    }),
  ),
];
