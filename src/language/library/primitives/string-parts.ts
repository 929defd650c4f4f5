import { detached } from "../../../text/index.js";
import { Constant } from "../../expander/bindings.js";
import { any, keyword, listOfKind, optional, string } from "../../runtime/kinds.js";
import { Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { listOf, Text, type Value } from "../../values/values.js";
import { racket } from "./declare.js";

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
  return listOf(kept.map((piece) => new Text(detached(piece))));
}

function join(pieces: readonly string[], separator: string, machine: Machine): string {
  machine.reserve(2 * pieces.length * separator.length);
  return pieces.join(separator);
}

/** Finding, splitting and joining: racket/string. */
export const stringPartPrimitives = (): (Primitive | Constant)[] => [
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
    (whole, separator, left, right) => new Text(detached(trim(whole, separator, left !== false, right !== false))),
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
