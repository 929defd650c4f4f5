import { Constant } from "../../expander/bindings.js";
import { any, kind, list, natural, optional, real, table, text, vector } from "../../runtime/kinds.js";
import { declareIn, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import type { Meter } from "../../values/meter.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { sortedKeys } from "../../values/notation.js";
import { add, compare, signOf } from "../../values/numbers.js";
import { membersOf, Table } from "../../values/table.js";
import { lengthOf, listOf, Multiple, Opaque, Pair, type Real, Text, type Value, Vector } from "../../values/values.js";
import { racket } from "./declare.js";
import { substring, toChar } from "./strings.js";
import { copyVector } from "./vectors.js";

/** Gives the next element each time, and then undefined. */
type Cursor = () => Value | undefined;

class Range extends Opaque {
  /** Without an `end` it goes on for ever. */
  constructor(
    private readonly start: Real,
    private readonly end: Real | undefined,
    private readonly step: Real,
    private readonly inclusive = false,
  ) {
    super("#<stream>");
  }

  cursor(meter: Meter): Cursor {
    const direction = signOf(this.step) < 0 ? -1 : 1;
    let next = this.start;
    return () => {
      const current = next;
      const order = this.end === undefined ? -1 : compare(current, this.end, meter) * direction;
      if (!(order < 0 || (this.inclusive && order === 0))) return undefined;
      next = add(current, this.step, meter);
      return current;
    };
  }
}

export function drain(cursor: Cursor, machine: Machine): Value[] {
  const values: Value[] = [];
  for (let value = cursor(); value !== undefined; value = cursor()) {
    machine.reserve(2 * PAIR_BYTES);
    values.push(value);
  }
  return values;
}

export function rangeList(start: Real, end: Real, step: Real, machine: Machine): Value {
  return listOf(drain(new Range(start, end, step).cursor(machine), machine));
}

function indexing<Item>(items: ArrayLike<Item>, convert: (item: Item) => Value): Cursor {
  let index = 0;
  return () => (index < items.length ? convert(items[index++]!) : undefined);
}

/** Undefined if the value is not a sequence. */
export function elementsOf(sequence: Value, oneStrings: boolean, machine: Machine): Cursor | undefined {
  if (sequence instanceof Range) return sequence.cursor(machine);
  if (typeof sequence === "number") return sequence < 0 ? undefined : new Range(0, sequence, 1).cursor(machine);
  if (sequence instanceof Vector) return indexing(sequence.items, (item) => item);
  const members = membersOf(sequence);
  if (members) return indexing(sortedKeys(members, machine), (member) => member);
  if (sequence instanceof Table)
    return indexing(sequence.entries(machine), ({ key, value }) => new Multiple([key, value]));
  if (sequence instanceof Text)
    return indexing(sequence.characters, (each) => (oneStrings ? new Text(each) : toChar(each)));
  if (lengthOf(sequence) < 0) return undefined;
  let remaining: Value = sequence;
  return () => {
    if (!(remaining instanceof Pair)) return undefined;
    const { first, rest } = remaining;
    remaining = rest;
    return first;
  };
}

const forLoops = declareIn({ racket: true, library: "2htdp/abstraction" });
export const anySequence = kind("sequence", (value, machine) => elementsOf(value, false, machine));

export const sequencePrimitives = (): (Primitive | Constant)[] => [
  forLoops(
    "in-range",
    [real, optional(real), optional(real)],
    "As range, as a sequence.",
    "(for/list ([i (in-range 1 4 1)]) i)",
    (first, second, step) => new Range(second === undefined ? 0 : first, second ?? first, step ?? 1),
  ),
  forLoops(
    "in-naturals",
    [optional(natural)],
    "The endless sequence from 0 or a start.",
    "(for/list ([i (in-naturals 1)] [j 2]) i)",
    (start) => new Range(start ?? 0, undefined, 1),
  ),
  racket("in-list", [list], "The list as a sequence.", "(for/list ([x (in-list '(a b))]) x)", (value) => value),
  racket(
    "in-string",
    [text, optional(natural), optional(natural)],
    "The string, or a part of it, as a sequence.",
    '(for/list ([x (in-string "ab" 1)]) x)',
    (whole, start, end, machine) => (start === undefined ? whole : substring(whole, start, end, machine)),
  ),
  racket(
    "in-vector",
    [vector, optional(natural), optional(natural)],
    "The vector, or a part of it, as a sequence.",
    "(for/list ([x (in-vector #(1 2) 1)]) x)",
    (whole, start, end, machine) => (start === undefined ? whole : copyVector(whole, start, end, machine)),
  ),
  racket(
    "in-indexed",
    [anySequence],
    "Each element with its position.",
    '(for/list ([(x i) (in-indexed "ab")]) i)',
    (cursor, machine) => listOf(drain(cursor, machine).map((element, index) => new Multiple([element, index]))),
  ),
  ...["in-inclusive-range", "inclusive-range"].map((name) =>
    racket(
      name,
      [real, real, optional(real)],
      "The numbers from a start up to and with an end.",
      `(for/list ([i (${name} 1 3)]) i)`,
      (start, end, step, machine) => listOf(drain(new Range(start, end, step ?? 1, true).cursor(machine), machine)),
    ),
  ),
  racket(
    "in-hash",
    [table],
    "The keys and values as a sequence.",
    "(for/list ([(k v) (in-hash (hash 'a 1))]) v)",
    (value) => value,
  ),
  racket("in-value", [any], "A sequence of one value.", "(for/list ([x (in-value 1)]) x)", (value) => listOf([value])),
  racket(
    "sequence->list",
    [anySequence],
    "The elements of a sequence.",
    "(sequence->list (in-range 3))",
    (cursor, machine) => listOf(drain(cursor, machine)),
  ),
];
