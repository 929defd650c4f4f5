import { Constant } from "../../expander/bindings.js";
import { any, items, natural, procedure, procedureOf, rest, worded } from "../../runtime/kinds.js";
import { type Declare, declareIn, higherOrder, type Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { EMPTY, listOf, multiple, Pair, type Value, VOID } from "../../values/values.js";
import { isl, racket } from "./declare.js";
import { append } from "./lists.js";
import type { Walk } from "./rows.js";
import { AS_FILTER, AS_MAP, AS_RACKET, Rows, rowAction } from "./rows.js";
import { ofIndex, tabulate } from "./tabulating.js";

function walkOf(who: string, ways: Partial<Walk>): Walk {
  const { wording = AS_RACKET, folds, gathers = false, asks = false, stopsAt, finish = ({ latest }) => latest } = ways;
  return { who, wording, folds, gathers, asks, stopsAt, finish };
}

function overRows(declare: Declare, name: string, doc: string, example: string, ways: Partial<Walk>): Primitive {
  const walk = walkOf(name, ways);
  const { wording, stopsAt } = walk;
  return declare(
    name,
    [rowAction(wording), wording.list, rest(wording.list)],
    doc,
    example,
    (action, first, others, machine) => new Rows(walk, action, first, others, !stopsAt, machine).from(0),
  );
}

const mapping = (finish: (results: Value[], machine: Machine) => Value, wording = AS_RACKET): Partial<Walk> => ({
  wording,
  gathers: true,
  finish: ({ gathered }, machine) => finish(gathered, machine),
});

const quantifier = (stopsAt: boolean): Partial<Walk> => ({ wording: AS_FILTER, asks: true, stopsAt });

function fold(name: string, side: "left" | "right"): Primitive {
  const walk = walkOf(name, { wording: AS_MAP, folds: side });
  return isl(
    name,
    [rowAction(AS_MAP), any, AS_MAP.list, rest(AS_MAP.list)],
    `Combines the items with a starting value, from the ${side}.`,
    `(${name} cons '() (list 1 2 3))`,
    (combine, start, first, others, machine) => new Rows(walk, combine, first, others, start, machine).from(0),
  );
}

const test = worded(procedureOf(1), ({ given, args }) => AS_FILTER.procedure(1, given, args[0]!));

/** The items that passed, or those that did not. */
function sifted({ first, gathered }: Rows, passed: boolean): Value {
  let list: Value = EMPTY;
  for (let index = first.length - 1; index >= 0; index--)
    if (gathered[index] === passed) list = new Pair(first[index]!, list);
  return list;
}

function sifting(declare: Declare, name: string, doc: string, finish: Walk["finish"]): Primitive {
  const walk = walkOf(name, { gathers: true, asks: true, finish });
  return declare(name, [test, AS_FILTER.list], doc, `(${name} even? (list 1 2 3 4))`, (passes, values, machine) =>
    new Rows(walk, passes, values, [], false, machine).from(0),
  );
}

function leading(name: string, doc: string, pick: (front: Value, back: Value) => Value): Primitive {
  return racket(
    name,
    [items, procedure],
    doc,
    `(${name} '(2 3 4) even?)`,
    higherOrder(function* (values, passes) {
      let count = 0;
      while (count < values.length && (yield { procedure: passes, args: [values[count]!] }) !== false) count++;
      return pick(listOf(values.slice(0, count)), listOf(values.slice(count)));
    }),
  );
}

export const higherOrderPrimitives = (): (Primitive | Constant)[] => [
  overRows(
    isl,
    "map",
    "The function's results on each item, or on the items of several lists side by side.",
    "(map add1 (list 1 2 3))",
    mapping((results) => listOf(results), AS_MAP),
  ),
  overRows(racket, "append-map", "Maps, and appends the results.", "(append-map range '(1 2))", mapping(append)),
  overRows(
    racket,
    "filter-map",
    "Maps, and drops each false.",
    '(filter-map string->number \'("1" "a"))',
    mapping((results) => listOf(results.filter((result) => result !== false))),
  ),
  overRows(
    racket,
    "count",
    "How many items pass.",
    "(count odd? '(1 2 3))",
    mapping((results) => results.filter((result) => result !== false).length),
  ),
  overRows(
    declareIn({ racket: true, level: "isl+" }),
    "for-each",
    "Calls the function on each item, for its effect.",
    "(for-each display (list 1 2))",
    { finish: () => VOID },
  ),
  overRows(isl, "andmap", "Whether every item passes.", "(andmap even? (list 2 4))", quantifier(false)),
  overRows(isl, "ormap", "Whether any item passes.", "(ormap odd? (list 2 4))", quantifier(true)),
  fold("foldl", "left"),
  fold("foldr", "right"),
  sifting(isl, "filter", "The items that pass.", (rows) => sifted(rows, true)),
  sifting(racket, "filter-not", "The items that do not pass.", (rows) => sifted(rows, false)),
  sifting(racket, "partition", "Both filter and filter-not.", (rows) =>
    multiple([sifted(rows, true), sifted(rows, false)]),
  ),
  leading("takef", "The items before the first that does not pass.", (front) => front),
  leading("dropf", "The items from the first that does not pass on.", (_front, back) => back),
  leading("splitf-at", "Both takef and dropf.", (front, back) => multiple([front, back])),
  isl(
    "build-list",
    [natural, ofIndex],
    "The function's results on 0, 1, 2 and so on.",
    "(build-list 4 sqr)",
    higherOrder(function* (count, action, machine) {
      return listOf(yield* tabulate(count, action, PAIR_BYTES, machine));
    }),
  ),
];
