import { Constant } from "../../expander/bindings.js";
import { any, isProcedure, items, natural, procedure, procedureOf, rest, worded } from "../../runtime/kinds.js";
import { acceptsCount, ordinal, withFields } from "../../runtime/messages.js";
import { type Declare, declareIn, higherOrder, type Kind, type Primitive } from "../../runtime/primitive.js";
import type { Machine, Result, Task } from "../../runtime/protocol.js";
import { NO_VALUE_YET } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import {
  arityOf,
  arrayOfLength,
  EMPTY,
  listOf,
  multiple,
  Pair,
  type Procedure,
  type Value,
  VOID,
} from "../../values/values.js";
import { isl, racket } from "./declare.js";
import { append } from "./lists.js";
import { ofIndex, tabulate } from "./tabulating.js";

/** How a function over lists words its complaints. The teaching languages have three ways. */
interface Wording {
  readonly procedure: (count: number, given: string, value: Value) => string;
  readonly list: Kind<Value[]>;
}

const AS_MAP: Wording = {
  procedure(count, given, value) {
    const wanted = ["one argument", "two arguments", "three arguments"][count - 1] ?? `${count} arguments`;
    return `first argument must be a function that expects ${wanted}, given ${(isProcedure(value) && arityOf(value).name) || given}`;
  },
  list: worded(items, ({ given, position }) => `${ordinal(position)} argument must be a list, given ${given}`),
};

const AS_FILTER: Wording = {
  procedure: (count, given) =>
    `first argument must be a function that accepts ${count === 1 ? "one argument" : `${count} arguments`}, given ${given}`,
  list: worded(items, ({ given, position }) => `expected a list for the ${position}th argument, given ${given}`),
};

const AS_RACKET: Wording = { procedure: (_count, given) => `expects a procedure, given ${given}`, list: items };

function rowAction(wording: Wording): Kind<Procedure> {
  return worded(procedure, ({ given, args }) => wording.procedure(args.length - 1, given, args[0]!));
}

/** The teaching languages insist on booleans where Racket takes any value. */
export function isYes(answer: Value, who: string, test: Procedure, machine: Machine): boolean {
  if (typeof answer === "boolean" || !machine.teaching) return answer !== false;
  const [{ name }, role] = [arityOf(test), `the function given to ${who}`];
  const source = name ? `${name} (${role})` : role;
  throw contractError(`${who}: expected a boolean from ${source}, but received ${machine.describe(answer)}`);
}

const MISMATCH =
  "argument mismatch;\n the given procedure's expected number of arguments does not match the given number of lists";

/** Lists that are walked side by side. */
class Rows {
  readonly length: number;

  /** A fold's procedure gets one more argument than there are lists. */
  constructor(
    who: string,
    readonly action: Procedure,
    private readonly first: readonly Value[],
    private readonly others: readonly Value[][],
    wording: Wording,
    private readonly machine: Machine,
  ) {
    const isFold = who === "foldl" || who === "foldr";
    const count = others.length + (isFold ? 2 : 1);
    this.length = first.length;
    const uneven = others.find(({ length }) => length !== first.length);
    let problem: string;
    if (!acceptsCount(action, count)) {
      const given = machine.describe(action);
      if (machine.teaching && wording !== AS_RACKET) problem = wording.procedure(count, given, action);
      else if (isFold) problem = `given procedure does not accept ${count} arguments: ${given}`;
      else problem = withFields(MISMATCH, { "given procedure": given });
    } else if (!uneven) return;
    else if (isFold)
      problem = `given list does not have the same size as the first list: ${machine.describe(listOf(uneven))}`;
    else problem = "all lists must have same size";
    throw contractError(`${who}: ${problem}`);
  }

  /** Calls the action on a row, and last on a fold's total, as `Machine.call` does. */
  call(index: number, total?: Value): Result {
    const { action, first, others, machine } = this;
    if (others.length === 0) return machine.call(action, first[index]!, total);
    if (others.length === 1 && total === undefined) return machine.call(action, first[index]!, others[0]![index]);
    const args = [first, ...others].map((list) => list[index]!);
    return machine.apply(action, total === undefined ? args : [...args, total]);
  }
}

type Walk = (rows: Rows, machine: Machine) => Task;

function overRows(
  declare: Declare,
  name: string,
  doc: string,
  example: string,
  walk: Walk,
  wording = AS_RACKET,
): Primitive {
  return declare(
    name,
    [rowAction(wording), wording.list, rest(wording.list)],
    doc,
    example,
    higherOrder((action, first, others, machine) =>
      walk(new Rows(name, action, first, others, wording, machine), machine),
    ),
  );
}

function mapping(finish: (results: Value[], machine: Machine) => Value): Walk {
  return function* (rows: Rows, machine: Machine): Task {
    const gathered = arrayOfLength<Value>(rows.length);
    for (let index = 0; index < rows.length; index++) gathered[index] = rows.call(index) ?? (yield { gathered });
    return finish(gathered, machine);
  };
}

function quantifier(name: string, decisive: boolean): Walk {
  return function* (rows: Rows, machine: Machine): Task {
    let answer: Value = !decisive;
    for (let index = 0; index < rows.length; index++) {
      answer = rows.call(index) ?? (yield {});
      if (isYes(answer, name, rows.action, machine) === decisive) break;
    }
    return answer;
  };
}

function fold(name: string, side: "left" | "right"): Primitive {
  const doc = `Combines the items with a starting value, from the ${side}.`;
  return isl(
    name,
    [rowAction(AS_MAP), any, AS_MAP.list, rest(AS_MAP.list)],
    doc,
    `(${name} cons '() (list 1 2 3))`,
    higherOrder(function* (combine, start, first, others, machine) {
      const rows = new Rows(name, combine, first, others, AS_MAP, machine);
      let total = start;
      for (let done = 0; done < rows.length; done++)
        total = rows.call(side === "left" ? done : rows.length - 1 - done, total) ?? (yield {});
      return total;
    }),
  );
}

const test = worded(procedureOf(1), ({ given, args }) => AS_FILTER.procedure(1, given, args[0]!));

function answered(values: readonly Value[], answers: readonly boolean[], wanted: boolean): Value {
  let list: Value = EMPTY;
  for (let index = values.length - 1; index >= 0; index--)
    if (answers[index] === wanted) list = new Pair(values[index]!, list);
  return list;
}

/** Gives a list for each of `wanted`: the items for which the test has that answer. */
function sifting(declare: Declare, name: string, doc: string, ...wanted: boolean[]): Primitive {
  return declare(
    name,
    [test, AS_FILTER.list],
    doc,
    `(${name} even? (list 1 2 3 4))`,
    higherOrder(function* (passes, values, machine) {
      const answers = arrayOfLength<boolean>(values.length);
      for (let index = 0; index < values.length; index++)
        answers[index] = isYes(machine.call(passes, values[index]!) ?? (yield {}), name, passes, machine);
      return multiple(wanted.map((answer) => answered(values, answers, answer)));
    }),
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
    mapping((results) => listOf(results)),
    AS_MAP,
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
    function* (rows) {
      for (let index = 0; index < rows.length; index++) if (rows.call(index) === NO_VALUE_YET) yield {};
      return VOID;
    },
  ),
  overRows(
    isl,
    "andmap",
    "Whether every item passes.",
    "(andmap even? (list 2 4))",
    quantifier("andmap", false),
    AS_FILTER,
  ),
  overRows(isl, "ormap", "Whether any item passes.", "(ormap odd? (list 2 4))", quantifier("ormap", true), AS_FILTER),
  fold("foldl", "left"),
  fold("foldr", "right"),
  sifting(isl, "filter", "The items that pass.", true),
  sifting(racket, "filter-not", "The items that do not pass.", false),
  sifting(racket, "partition", "Both filter and filter-not.", true, false),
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
