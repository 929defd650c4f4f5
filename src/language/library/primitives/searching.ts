import { Constant } from "../../expander/bindings.js";
import { any, items, keyword, list, optional, procedure, procedureOf, varied } from "../../runtime/kinds.js";
import { withFields } from "../../runtime/messages.js";
import type { Declare, Kind, Primitive } from "../../runtime/primitive.js";
import { higherOrder } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { isEq, isEqual, isEqv } from "../../values/equality.js";
import { contractError } from "../../values/errors.js";
import type { Meter } from "../../values/meter.js";
import { EMPTY, lengthOf, listOf, Pair, type Procedure, type Value } from "../../values/values.js";
import { bsl, isl, onlyBsl, racket } from "./declare.js";
import { emptyTable } from "./hashes.js";
import { secondList, takePairs } from "./pairs.js";
import { applyToEach } from "./tabulating.js";

/** A built-in comparison, or one of the program's. */
type Sameness = ((left: Value, right: Value, meter: Meter) => boolean) | Procedure;
type KeyOf = (item: Value) => Value;

const itself: KeyOf = (item) => item;
const byEqual: Sameness = (left, right, meter) => isEqual(left, right, meter);

/** The first pair whose item's key is the same as `wanted`, or false. `keyFirst` orders the arguments of `same`. */
function* findPair(
  wanted: Value,
  chain: Value,
  same: Sameness,
  machine: Machine,
  keyOf = itself,
  keyFirst = false,
): Task<Pair | false> {
  for (let next = chain; next instanceof Pair; next = next.rest) {
    machine.charge(1);
    const key = keyOf(next.first);
    const found =
      typeof same === "function"
        ? same(wanted, key, machine)
        : yield { procedure: same, args: keyFirst ? [key, wanted] : [wanted, key] };
    if (found !== false) return next;
  }
  return false;
}

function* findWhere(test: Procedure, chain: Value, keyOf = itself): Task<Pair | false> {
  for (let next = chain; next instanceof Pair; next = next.rest) {
    if ((yield { procedure: test, args: [keyOf(next.first)] }) !== false) return next;
  }
  return false;
}

function entryKey(who: string, entries: Value, machine: Machine): KeyOf {
  return (entry) => {
    if (entry instanceof Pair) return entry.first;
    const fields = { "non-pair": machine.describe(entry), list: machine.describe(entries) };
    throw contractError(withFields(`${who}: non-pair found in list`, fields));
  };
}

const positionOf = (found: Pair | false, whole: Value): Value => found && (whole as Pair).length - found.length;

/** What a search takes. Racket walks what is not a list, and complains only at its end. */
const searched = varied(any, { name: "list" });
const comparison = optional(procedureOf(2));

function notFound(who: string, whole: Value, machine: Machine): false {
  if (lengthOf(whole) >= 0) return false;
  const separator = /^mem[^f]/.test(who) ? "\n  in: " : ": ";
  throw contractError(`${who}: not a proper list${separator}${machine.describe(whole)}`);
}

function membership(name: string, same: Sameness): Primitive {
  return onlyBsl(
    name,
    [any, secondList(list)],
    `Whether the value is in the list${same === isEq ? ", by eq?" : ""}.`,
    `(${name} 'b (list 'a 'b))`,
    higherOrder(function* (wanted, values, machine) {
      return (yield* findPair(wanted, values, same, machine)) !== false;
    }),
  );
}

/** Declares a search by `equal?` or a comparison that is given, and its twins by `eq?` and `eqv?`. */
function byComparison(
  names: readonly (readonly [name: string, declare: Declare])[],
  doc: string,
  sample: string,
  search: (wanted: Value, chain: Value, same: Sameness, machine: Machine, who: string) => Task,
  within: Kind<Value> = searched,
): Primitive[] {
  return names.map(([name, declare], index) => {
    const example = `(${name} ${sample})`;
    if (index === 0) {
      return declare(
        name,
        [any, within, comparison],
        `${doc}.`,
        example,
        higherOrder((wanted, chain, same, machine) => search(wanted, chain, same ?? byEqual, machine, name)),
      );
    }
    return declare(
      name,
      [any, within],
      `${doc}, by ${index === 1 ? "eq?" : "eqv?"}.`,
      example,
      higherOrder((wanted, chain, machine) => search(wanted, chain, index === 1 ? isEq : isEqv, machine, name)),
    );
  });
}

function* removeFirst(unwanted: Value, chain: Value, same: Sameness, machine: Machine): Task {
  const found = yield* findPair(unwanted, chain, same, machine);
  return found ? takePairs(chain, lengthOf(chain) - found.length, machine, found.rest) : chain;
}

function* removeAll(unwanted: Value, values: readonly Value[], same: Sameness, machine: Machine): Task {
  const kept: Value[] = [];
  for (const value of values) if (!(yield* findPair(value, unwanted, same, machine, itself, true))) kept.push(value);
  return listOf(kept);
}

/** For each item, whether an earlier one has the same key. */
function* repeats(
  values: readonly Value[],
  same: Procedure | undefined,
  key: Procedure | undefined,
  machine: Machine,
): Task<boolean[]> {
  const seen = emptyTable("equal", true, machine);
  let earlier: Value = EMPTY;
  const answers: boolean[] = [];
  for (const each of key ? yield* applyToEach(key, values, machine) : values) {
    const isRepeat = same
      ? (yield* findPair(each, earlier, same, machine)) !== false
      : seen.get(each, machine) !== undefined;
    answers.push(isRepeat);
    if (isRepeat) continue;
    if (same) earlier = new Pair(each, earlier);
    else seen.contents = seen.with(each, true, machine);
  }
  return answers;
}

export const searchingPrimitives = (): (Primitive | Constant)[] => [
  ...["member", "member?"].map((name) => membership(name, byEqual)),
  ...["memq", "memq?"].map((name) => membership(name, isEq)),
  ...byComparison(
    [
      ["member", racket],
      ["memq", racket],
      ["memv", bsl],
    ],
    "The list from the value on, or false",
    "2 (list 1 2 3)",
    function* (wanted, chain, same, machine, who) {
      return (yield* findPair(wanted, chain, same, machine)) || notFound(who, chain, machine);
    },
  ),
  ...byComparison(
    [
      ["assoc", bsl],
      ["assq", bsl],
      ["assv", racket],
    ],
    "The first entry that starts with the value, or false",
    "'b (list (list 'a 1) (list 'b 2))",
    function* (wanted, entries, same, machine, who) {
      const found = yield* findPair(wanted, entries, same, machine, entryKey(who, entries, machine));
      return found ? found.first : notFound(who, entries, machine);
    },
  ),
  ...byComparison(
    [
      ["remove", racket],
      ["remq", racket],
      ["remv", racket],
    ],
    "The list without the first such item",
    "2 (list 1 2 3 2)",
    removeFirst,
    list,
  ),
  onlyBsl(
    "remove",
    [any, secondList(list)],
    "The list without the first such item.",
    "(remove 2 (list 1 2 3 2))",
    higherOrder((unwanted, values, machine) => removeFirst(unwanted, values, byEqual, machine)),
  ),
  onlyBsl(
    "remove-all",
    [any, secondList(items)],
    "The list without any such item.",
    "(remove-all 2 (list 1 2 3 2))",
    higherOrder((unwanted, values, machine) => removeAll(listOf([unwanted]), values, byEqual, machine)),
  ),
  racket(
    "remove*",
    [list, items, comparison],
    "The second list without any item of the first.",
    "(remove* '(1 2) '(1 2 3 1))",
    higherOrder((unwanted, values, same, machine) => removeAll(unwanted, values, same ?? byEqual, machine)),
  ),
  racket(
    "index-of",
    [list, any, comparison],
    "The position of the first such item, or false.",
    "(index-of '(a b c) 'c)",
    higherOrder(function* (values, wanted, same, machine) {
      return positionOf(yield* findPair(wanted, values, same ?? byEqual, machine, itself, true), values);
    }),
  ),
  racket(
    "indexes-of",
    [items, any],
    "The position of each such item.",
    "(indexes-of '(a b a) 'a)",
    (values, wanted, machine) =>
      listOf(values.flatMap((value, index) => (isEqual(value, wanted, machine) ? [index] : []))),
  ),
  racket(
    "index-where",
    [list, procedure],
    "The position of the first item that passes, or false.",
    "(index-where '(1 2 3) even?)",
    higherOrder(function* (values, test) {
      return positionOf(yield* findWhere(test, values), values);
    }),
  ),
  isl(
    "memf",
    [procedure, searched],
    "The list from the first item that passes on, or false.",
    "(memf even? (list 1 2 3))",
    higherOrder(function* (test, values, machine) {
      return (yield* findWhere(test, values)) || notFound("memf", values, machine);
    }),
  ),
  racket(
    "findf",
    [procedure, list],
    "The first item that passes, or false.",
    "(findf even? '(1 2 3))",
    higherOrder(function* (test, values) {
      const found = yield* findWhere(test, values);
      return found && found.first;
    }),
  ),
  racket(
    "assf",
    [procedure, list],
    "The first entry whose first item passes, or false.",
    "(assf even? '((1 a) (2 b)))",
    higherOrder(function* (test, entries, machine) {
      const found = yield* findWhere(test, entries, entryKey("assf", entries, machine));
      return found && found.first;
    }),
  ),
  racket(
    "remove-duplicates",
    [items, comparison, keyword("key", procedure)],
    "The list with only the first of equal items.",
    "(remove-duplicates '(1 2 1 3))",
    higherOrder(function* (values, same, key, machine) {
      const isRepeat = yield* repeats(values, same, key, machine);
      return listOf(values.filter((_, index) => !isRepeat[index]));
    }),
  ),
  racket(
    "check-duplicates",
    [items, comparison, keyword("key", procedure)],
    "The first item that repeats an earlier one, or false.",
    "(check-duplicates '(1 2 1))",
    higherOrder(function* (values, same, key, machine) {
      return values[(yield* repeats(values, same, key, machine)).indexOf(true)] ?? false;
    }),
  ),
];
