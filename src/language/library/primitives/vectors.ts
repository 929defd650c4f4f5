import { Constant } from "../../expander/bindings.js";
import {
  any,
  items,
  kind,
  lengthOfA,
  natural,
  optional,
  positioned,
  procedure,
  rest,
  vector,
} from "../../runtime/kinds.js";
import { checkIndex, single } from "../../runtime/messages.js";
import { higherOrder, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { PAIR_BYTES, SLOT_BYTES } from "../../values/meter.js";
import { arrayOfLength, Box, LITERAL, listOf, type Value, Vector, VOID } from "../../values/values.js";
import { asl, predicate, racket } from "./declare.js";
import { applyToEach, ofIndex, tabulate } from "./tabulating.js";

const box = kind("box", (value) => (value instanceof Box ? value : undefined));
const mutableBox = kind(
  "box",
  (value) => (value instanceof Box && value.born !== LITERAL ? value : undefined),
  "(and/c box? (not/c immutable?))",
);
const mutableVector = kind(
  "vector",
  (value) => (value instanceof Vector && value.born !== LITERAL ? value : undefined),
  "(and/c vector? (not/c immutable?))",
);

function make(values: Value[], machine: Machine): Vector {
  machine.reserve(values.length * SLOT_BYTES);
  return new Vector(values, machine.trail.epoch);
}

export function copyVector(whole: Vector, start = 0, end = whole.items.length, machine: Machine): Vector {
  checkIndex("vector-copy", whole, start, machine, "starting index");
  checkIndex("vector-copy", whole, end, machine, "ending index", start);
  return make(whole.items.slice(start, end), machine);
}

export const vectorPrimitives = (): (Primitive | Constant)[] => [
  predicate(asl, "vector?", "a vector", "(vector 1)", (value) => value instanceof Vector),
  asl("vector", [rest(any)], "A vector of the values.", "(vector 1 2)", make),
  asl(
    "make-vector",
    [lengthOfA("vector"), optional(any)],
    "A vector of so many copies of a value.",
    "(make-vector 3 0)",
    (count, value, machine) => {
      machine.reserve(count * SLOT_BYTES);
      return make(arrayOfLength<Value>(count).fill(value ?? 0), machine);
    },
  ),
  asl(
    "build-vector",
    [natural, ofIndex],
    "A vector of the function's results on 0, 1, 2 and so on.",
    "(build-vector 4 sqr)",
    higherOrder(function* (count, action, machine) {
      return make(yield* tabulate(count, action, SLOT_BYTES, machine), machine);
    }),
  ),
  asl("vector-length", [vector], "The number of items.", "(vector-length (vector 1 2))", (value) => value.items.length),
  asl(
    "vector-ref",
    [vector, positioned(natural)],
    "The item at a position, counting from 0.",
    "(vector-ref (vector 'a 'b) 1)",
    (value, index, machine) => {
      checkIndex("vector-ref", value, index, machine);
      return value.items[index];
    },
  ),
  asl(
    "vector-set!",
    [mutableVector, positioned(natural), any],
    "Changes the item at a position.",
    "(vector-set! (vector 1) 0 2)",
    (value, index, item, machine) => {
      checkIndex("vector-set!", value, index, machine);
      machine.trail.setItem(value, index, item);
      return VOID;
    },
  ),
  asl("vector->list", [vector], "The items, as a list.", "(vector->list (vector 1 2))", (value, machine) => {
    machine.reserve(value.items.length * PAIR_BYTES);
    return listOf(value.items);
  }),
  asl("list->vector", [items], "The items, as a vector.", "(list->vector (list 1 2))", make),
  racket(
    "vector-fill!",
    [mutableVector, any],
    "Changes every item.",
    "(vector-fill! (vector 1 2) 0)",
    (value, item, machine) => {
      machine.charge(value.items.length);
      for (const index of value.items.keys()) machine.trail.setItem(value, index, item);
      return VOID;
    },
  ),
  racket(
    "vector-copy",
    [vector, optional(natural), optional(natural)],
    "A new vector of the items, or of those between two positions.",
    "(vector-copy #(1 2 3) 1)",
    copyVector,
  ),
  racket(
    "vector-append",
    [rest(vector)],
    "The items of the vectors, in one.",
    "(vector-append #(1) #(2))",
    (vectors, machine) => {
      machine.reserve(vectors.reduce((bytes, each) => bytes + each.items.length * SLOT_BYTES, 0));
      const all: Value[] = [];
      for (const { items: own } of vectors) for (const item of own) all.push(item);
      return make(all, machine);
    },
  ),
  racket(
    "vector-map",
    [procedure, vector, rest(vector)],
    "As map, on vectors.",
    "(vector-map add1 #(1 2))",
    higherOrder(function* (action, first, others, machine) {
      if (others.some((each) => each.items.length !== first.items.length))
        throw contractError("vector-map: all vectors must have same size");
      const gathered: Value[] = [];
      for (const index of first.items.keys()) {
        gathered.push(
          single(yield { procedure: action, args: [first, ...others].map((each) => each.items[index]!), gathered }),
        );
      }
      return make(gathered, machine);
    }),
  ),
  racket(
    "vector-count",
    [procedure, vector],
    "How many items pass.",
    "(vector-count odd? #(1 2 3))",
    higherOrder(function* (test, value, machine) {
      return (yield* applyToEach(test, value.items, machine)).filter((answer) => answer !== false).length;
    }),
  ),
  racket(
    "vector-filter",
    [procedure, vector],
    "As filter, on a vector.",
    "(vector-filter odd? #(1 2 3))",
    higherOrder(function* (test, value, machine) {
      const answers = yield* applyToEach(test, value.items, machine);
      return make(
        value.items.filter((_, index) => answers[index] !== false),
        machine,
      );
    }),
  ),

  predicate(asl, "box?", "a box", "(box 1)", (value) => value instanceof Box),
  asl("box", [any], "A box that holds the value.", "(box 1)", (value, { trail }) => new Box([value], trail.epoch)),
  asl("unbox", [box], "What the box holds.", "(unbox (box 1))", (value) => value.items[0]),
  asl(
    "set-box!",
    [mutableBox, any],
    "Changes what the box holds.",
    "(set-box! (box 1) 2)",
    (value, item, { trail }) => {
      trail.setItem(value, 0, item);
      return VOID;
    },
  ),
];
