import { syntaxError } from "../values/errors.js";
import { UNMETERED } from "../values/meter.js";
import { parseNumber } from "../values/number-text.js";
import type { Place } from "../values/place.js";
import { entriesIn, Table } from "../values/table.js";
import { Box, Float, LITERAL, listOf, type Value, Vector } from "../values/values.js";

export interface Atom extends Place {
  readonly kind: "atom";
  readonly value: Value;
  /** How a number or a boolean was written. A decimal is exact or not according to the dialect that evaluates it. */
  readonly spelling?: string;
}

export interface Group extends Place {
  readonly kind: "list" | "vector" | "box" | "hash" | "hasheqv" | "hasheq";
  readonly items: readonly Syntax[];
  /** What follows the dot in `(a . b)`. */
  readonly tail: Syntax | undefined;
}

/** A datum that knows where it was written. */
export type Syntax = Atom | Group;

export interface Identifier extends Atom {
  readonly value: string;
}

/** Heads of the forms that the reader makes of `#lang name` and DrRacket's `#reader` line. */
export const LANG = "#%lang";
export const READER = "#%reader";

export function isIdentifier(syntax: Syntax | undefined): syntax is Identifier {
  return syntax?.kind === "atom" && typeof syntax.value === "string";
}

export function nameOf(syntax: Syntax | undefined): string | undefined {
  return isIdentifier(syntax) ? syntax.value : undefined;
}

/** The items of a proper list. */
export function partsOf(syntax: Syntax | undefined): readonly Syntax[] | undefined {
  return syntax?.kind === "list" && !syntax.tail ? syntax.items : undefined;
}

export function headOf(syntax: Syntax | undefined): string | undefined {
  return syntax?.kind === "list" ? nameOf(syntax.items[0]) : undefined;
}

export function atomAt(place: Place, value: Value): Atom {
  return { kind: "atom", value, file: place.file, line: place.line, column: place.column };
}

export function listAt(place: Place, items: readonly Syntax[], tail?: Syntax, kind: Group["kind"] = "list"): Group {
  return { kind, items, tail, file: place.file, line: place.line, column: place.column };
}

export function illegalDot(place: Place): Error {
  return syntaxError("read-syntax: illegal use of `.`", place);
}

/** The value that quoting the syntax gives. The teaching languages have exact decimals and no dotted pairs. */
export function datumOf(syntax: Syntax, teaching: boolean, identify: (object: object) => number): Value {
  if (syntax.kind === "atom") {
    const exact = teaching && syntax.value instanceof Float && syntax.spelling !== undefined;
    return exact ? parseNumber(syntax.spelling, UNMETERED, { exactDecimals: true })! : syntax.value;
  }
  if (syntax.tail && teaching) throw illegalDot(syntax.tail);
  const items = syntax.items.map((item) => datumOf(item, teaching, identify));
  if (syntax.kind === "vector") return new Vector(items, LITERAL);
  if (syntax.kind === "box") return new Box(items, LITERAL);
  if (syntax.kind !== "list") {
    const table = new Table(
      syntax.kind === "hash" ? "equal" : syntax.kind === "hasheq" ? "eq" : "eqv",
      false,
      LITERAL,
      identify,
    );
    table.contents = table.withOnly(entriesIn(items), UNMETERED);
    return table;
  }
  return listOf(items, syntax.tail && datumOf(syntax.tail, teaching, identify));
}

/** Such as `(hangman-guess 'a)`. It makes no literal that could be told from another's, so one copy can serve for many. */
export function isPlainCall(form: Syntax | undefined): boolean {
  const isPlain = (part: Syntax): boolean =>
    isIdentifier(part) || (headOf(part) === "quote" && isIdentifier(partsOf(part)?.[1]));
  return (partsOf(form)?.every(isPlain) ?? false) && !/quote/.test(headOf(form) ?? "");
}
