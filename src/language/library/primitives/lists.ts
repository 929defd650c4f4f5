import { counted } from "../../../text/index.js";
import { Constant } from "../../expander/bindings.js";
import {
  any,
  expected,
  items,
  list,
  natural,
  optional,
  positioned,
  procedure,
  real,
  rest,
  unpack,
} from "../../runtime/kinds.js";
import { contractViolation } from "../../runtime/messages.js";
import type { Primitive } from "../../runtime/primitive.js";
import { higherOrder } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { EMPTY, lengthOf, listOf, multiple, Pair, type Value } from "../../values/values.js";
import { bsl, onlyBsl, racket } from "./declare.js";
import { dropPairs, takePairs } from "./pairs.js";
import { rangeList } from "./sequences.js";

function notAList(who: string, value: Value, machine: Machine): Error {
  const given = machine.describe(value);
  return contractError(
    machine.teaching ? `${who}: expects a list, given ${given}` : contractViolation(who, "list?", given),
  );
}

function checkLast(who: string, last: Value, machine: Machine): Value {
  if (!machine.teaching || lengthOf(last) >= 0) return last;
  throw contractError(`${who}: last argument must be a list, but received ${machine.describe(last)}`);
}

export function append(lists: readonly Value[], machine: Machine): Value {
  let joined = checkLast("append", lists.at(-1) ?? EMPTY, machine);
  for (let index = lists.length - 2; index >= 0; index--) {
    const copied = unpack(lists[index]!, machine);
    if (!copied) throw notAList("append", lists[index]!, machine);
    joined = listOf(copied, joined);
  }
  return joined;
}

/** The arguments, with the last replaced by its items, as `apply` takes them. */
export function spread(first: Value, others: readonly Value[], machine: Machine): Value[] {
  const last = others.at(-1) ?? first;
  const tail = unpack(last, machine);
  if (tail) return others.length === 0 ? tail : [first, ...others].slice(0, -1).concat(tail);
  throw notAList("apply", last, machine);
}

function flatten(tree: Value, machine: Machine): Value {
  let flat: Value = EMPTY;
  for (const pending = [tree]; pending.length > 0; ) {
    const next = pending.pop()!;
    machine.reserve(PAIR_BYTES / 2);
    if (next instanceof Pair) pending.push(next.first, next.rest);
    else if (next !== EMPTY) flat = new Pair(next, flat);
  }
  return flat;
}

/** `cut` gets the two sides of the split, each on demand. `fromEnd` counts from the other end. */
function splitting(
  name: string,
  doc: string,
  fromEnd: boolean,
  cut: (front: () => Value, back: Value) => Value,
): Primitive {
  return racket(name, [any, natural], doc, `(${name} '(a b c) 1)`, (chain, count, machine) => {
    const at = fromEnd ? lengthOf(chain) - count : count;
    const back = at < 0 ? undefined : dropPairs(chain, at, machine);
    if (back === undefined)
      throw contractError(
        contractViolation(name, `a list with at least ${counted(count, "element")}`, machine.describe(chain)),
      );
    return cut(() => takePairs(chain, at, machine), back);
  });
}

function checkIndex(who: string, values: readonly Value[], index: number): void {
  if (index >= values.length)
    throw contractError(contractViolation(who, `an index below ${values.length}`, String(index)));
}

function product(lists: readonly Value[][], machine: Machine): Value {
  const rows = lists.reduceRight(
    (tails: Value[], choices) => {
      machine.reserve(2 * choices.length * tails.length * PAIR_BYTES);
      return choices.flatMap((choice) => tails.map((tail) => new Pair(choice, tail)));
    },
    [EMPTY],
  );
  return listOf(rows);
}

const studentReal = expected(real, "a real");

export const listPrimitives = (): (Primitive | Constant)[] => [
  bsl("append", [rest(any)], "The items of the lists, in one list.", "(append (list 1) (list 2 3))", append),
  racket(
    "append*",
    [any, rest(any)],
    "Appends the lists in a list, after any others.",
    "(append* '((1) (2 3)))",
    (first, others, machine) => append(spread(first, others, machine), machine),
  ),
  bsl(
    "list*",
    [any, rest(any)],
    "The last value, a list, with the others in front.",
    "(list* 1 2 (list 3))",
    (first, others, machine) =>
      listOf([first, ...others].slice(0, -1), checkLast("list*", others.at(-1) ?? first, machine)),
  ),
  bsl("reverse", [list], "The items in the opposite order.", "(reverse (list 1 2 3))", (values, machine) => {
    const length = lengthOf(values);
    machine.reserve(length * PAIR_BYTES);
    let reversed: Value = EMPTY;
    for (let next = values as Pair, count = 1; count <= length; next = next.rest as Pair)
      reversed = new Pair(next.first, reversed, count++);
    return reversed;
  }),
  bsl(
    "make-list",
    [positioned(natural), any],
    "A list of so many copies.",
    "(make-list 3 '_)",
    (count, value, machine) => {
      machine.reserve(count * PAIR_BYTES);
      let made: Value = EMPTY;
      for (let index = 0; index < count; index++) made = new Pair(value, made);
      return made;
    },
  ),
  onlyBsl(
    "range",
    [studentReal, studentReal, studentReal],
    "The numbers from a start up to an end, by a step.",
    "(range 0 10 2)",
    rangeList,
  ),
  racket(
    "range",
    [real, optional(real), optional(real)],
    "The numbers from 0 or a start up to an end, by 1 or a step.",
    "(range 4)",
    (first, second, step, machine) => rangeList(second === undefined ? 0 : first, second ?? first, step ?? 1, machine),
  ),
  splitting("take", "The first so many items.", false, (front) => front()),
  splitting("drop", "All but the first so many items.", false, (_front, back) => back),
  splitting("split-at", "Both take and drop.", false, (front, back) => multiple([front(), back])),
  splitting("take-right", "The last so many items.", true, (_front, back) => back),
  splitting("drop-right", "All but the last so many items.", true, (front) => front()),
  racket(
    "list-set",
    [items, natural, any],
    "The list with the item at a position replaced.",
    "(list-set '(a b c) 1 'x)",
    (values, index, value) => {
      checkIndex("list-set", values, index);
      return listOf(values.with(index, value));
    },
  ),
  racket(
    "list-update",
    [items, natural, procedure],
    "The list with the item at a position passed through a procedure.",
    "(list-update '(1 2) 1 add1)",
    higherOrder(function* (values, index, change) {
      checkIndex("list-update", values, index);
      return listOf(values.with(index, yield { procedure: change, args: [values[index]!] }));
    }),
  ),
  racket("flatten", [any], "The leaves of nested lists, in one list.", "(flatten '(1 (2 (3))))", flatten),
  racket(
    "add-between",
    [items, any],
    "The list with a value between each two items.",
    "(add-between '(a b c) '+)",
    (values, between) =>
      values.reduceRight(
        (rest: Value, value) => new Pair(value, rest === EMPTY ? rest : new Pair(between, rest)),
        EMPTY,
      ),
  ),
  racket(
    "cartesian-product",
    [rest(items)],
    "Every way to pick one item from each list.",
    "(cartesian-product '(1 2) '(a b))",
    product,
  ),
];
