import { listOf, multiple, type Procedure, type Value, VOID } from "../data/values.js";
import { contractError } from "../errors.js";
import { PAIR_BYTES } from "../limits.js";
import { any, isProcedure, items, kind, natural, procedure, rest, worded } from "../runtime/kinds.js";
import type { Machine, Task } from "../runtime/machine.js";
import { acceptsCount, arityOf, ordinal, withFields } from "../runtime/messages.js";
import { type Declare, declareIn, type Kind, type Primitive } from "../runtime/primitive.js";
import { isl, racket } from "./declare.js";
import { append } from "./lists.js";

export function* applyToEach(action: Value, values: readonly Value[]): Task<Value[]> {
  const gathered: Value[] = [];
  for (const value of values) gathered.push(yield { procedure: action, args: [value], gathered });
  return gathered;
}

/** The results of a procedure on each index below `count`. */
export function* tabulate(count: number, action: Value, itemBytes: number, machine: Machine): Task<Value[]> {
  machine.reserve(count * itemBytes);
  const gathered: Value[] = [];
  while (gathered.length < count) gathered.push(yield { procedure: action, args: [gathered.length], gathered });
  return gathered;
}

function notAFunctionOf(count: number, given: string): string {
  const wanted = ["one argument", "two arguments", "three arguments"][count - 1] ?? `${count} arguments`;
  return `first argument must be a function that expects ${wanted}, given ${given}`;
}

/** The teaching languages insist on booleans where Racket takes any value. */
export function isYes(answer: Value, who: string, test: Procedure, machine: Machine): boolean {
  if (typeof answer === "boolean" || !machine.teaching) return answer !== false;
  const source = `${arityOf(test).name ?? "the function"} (the function given to ${who})`;
  throw contractError(`${who}: expected a boolean from ${source}, but received ${machine.describe(answer)}`);
}

/** Lists that are walked side by side. */
class Rows {
  readonly length: number;

  /** `extra` is how many more arguments the procedure gets than there are lists. */
  constructor(
    who: string,
    action: Procedure,
    private readonly lists: readonly Value[][],
    extra: number,
    machine: Machine,
  ) {
    this.length = lists[0]!.length;
    if (lists.some(({ length }) => length !== this.length))
      throw contractError(`${who}: all lists must have same size`);
    if (acceptsCount(action, lists.length + extra)) return;
    const given = machine.describe(action);
    const mismatch =
      "argument mismatch;\n the given procedure's expected number of arguments does not match the given number of lists";
    throw contractError(
      `${who}: ${machine.teaching ? notAFunctionOf(lists.length + extra, given) : withFields(mismatch, { "given procedure": given })}`,
    );
  }

  at(index: number): Value[] {
    return this.lists.length === 1 ? [this.lists[0]![index]!] : this.lists.map((list) => list[index]!);
  }
}

type Walk = (action: Procedure, rows: Rows, machine: Machine) => Task;

const nthList = worded(items, ({ given, position }) => `${ordinal(position)} argument must be a list, given ${given}`);
const rowAction = worded(procedure, ({ given, args }) => notAFunctionOf(args.length - 1, given));

function overRows(declare: Declare, name: string, doc: string, example: string, walk: Walk): Primitive {
  return declare(name, [rowAction, nthList, rest(nthList)], doc, example, (action, first, others, machine) =>
    machine.drive(walk(action, new Rows(name, action, [first, ...others], 0, machine), machine)),
  );
}

function mapping(finish: (results: Value[], machine: Machine) => Value): Walk {
  return function* (action: Procedure, rows: Rows, machine: Machine): Task {
    const gathered: Value[] = [];
    while (gathered.length < rows.length)
      gathered.push(yield { procedure: action, args: rows.at(gathered.length), gathered });
    return finish(gathered, machine);
  };
}

function quantifier(name: string, decisive: boolean): Walk {
  return function* (test: Procedure, rows: Rows, machine: Machine): Task {
    let answer: Value = !decisive;
    for (let index = 0; index < rows.length; index++) {
      answer = yield { procedure: test, args: rows.at(index) };
      if (isYes(answer, name, test, machine) === decisive) break;
    }
    return answer;
  };
}

function fold(name: string, side: "left" | "right"): Primitive {
  const doc = `Combines the items with a starting value, from the ${side}.`;
  return isl(
    name,
    [rowAction, any, nthList, rest(nthList)],
    doc,
    `(${name} cons '() (list 1 2 3))`,
    function* (combine, start, first, others, machine) {
      const rows = new Rows(name, combine, [first, ...others], 1, machine);
      let total = start;
      for (let done = 0; done < rows.length; done++) {
        const args = rows.at(side === "left" ? done : rows.length - 1 - done);
        args.push(total);
        total = yield { procedure: combine, args };
      }
      return total;
    },
  );
}

export function functionOf(count: number, complain: (given: string) => string): Kind<Procedure> {
  const contract = `(${"any/c ".repeat(count)}. -> . any/c)`;
  const accepted = kind(
    "procedure",
    (value) => (isProcedure(value) && acceptsCount(value, count) ? value : undefined),
    contract,
  );
  return worded(accepted, ({ given }) => complain(given));
}

const test = functionOf(1, (given) => `first argument must be a function that accepts one argument, given ${given}`);
const filtered = worded(items, ({ given }) => `expected a list for the 2th argument, given ${given}`);

/** `pick` gets the items that passed and those that did not. */
function sifting(
  declare: Declare,
  name: string,
  doc: string,
  pick: (passed: Value[], failed: Value[]) => Value,
): Primitive {
  return declare(name, [test, filtered], doc, `(${name} even? (list 1 2 3 4))`, function* (passes, values, machine) {
    const [passed, failed]: [Value[], Value[]] = [[], []];
    for (const value of values)
      (isYes(yield { procedure: passes, args: [value] }, name, passes, machine) ? passed : failed).push(value);
    return pick(passed, failed);
  });
}

function leading(name: string, doc: string, pick: (front: Value, back: Value) => Value): Primitive {
  return racket(name, [items, procedure], doc, `(${name} '(2 3 4) even?)`, function* (values, passes) {
    let count = 0;
    while (count < values.length && (yield { procedure: passes, args: [values[count]!] }) !== false) count++;
    return pick(listOf(values.slice(0, count)), listOf(values.slice(count)));
  });
}

export const higherOrderPrimitives = [
  overRows(
    isl,
    "map",
    "The function's results on each item, or on the items of several lists side by side.",
    "(map add1 (list 1 2 3))",
    mapping((results) => listOf(results)),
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
    function* (action, rows) {
      for (let index = 0; index < rows.length; index++) yield { procedure: action, args: rows.at(index) };
      return VOID;
    },
  ),
  overRows(isl, "andmap", "Whether every item passes.", "(andmap even? (list 2 4))", quantifier("andmap", false)),
  overRows(isl, "ormap", "Whether any item passes.", "(ormap odd? (list 2 4))", quantifier("ormap", true)),
  fold("foldl", "left"),
  fold("foldr", "right"),
  sifting(isl, "filter", "The items that pass.", (passed) => listOf(passed)),
  sifting(racket, "filter-not", "The items that do not pass.", (_passed, failed) => listOf(failed)),
  sifting(racket, "partition", "Both filter and filter-not.", (passed, failed) =>
    multiple([listOf(passed), listOf(failed)]),
  ),
  leading("takef", "The items before the first that does not pass.", (front) => front),
  leading("dropf", "The items from the first that does not pass on.", (_front, back) => back),
  leading("splitf-at", "Both takef and dropf.", (front, back) => multiple([front, back])),
  isl(
    "build-list",
    [natural, procedure],
    "The function's results on 0, 1, 2 and so on.",
    "(build-list 4 sqr)",
    function* (count, action, machine) {
      return listOf(yield* tabulate(count, action, PAIR_BYTES, machine));
    },
  ),
];
