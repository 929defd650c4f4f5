import { Constant } from "../../expander/bindings.js";
import { any, items, keyword, list, optional, procedure, procedureOf, varied } from "../../runtime/kinds.js";
import { withFields } from "../../runtime/messages.js";
import type { Declare, Primitive } from "../../runtime/primitive.js";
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

type BuiltIn = (left: Value, right: Value, meter: Meter) => boolean;
type KeyOf = (item: Value) => Value;

const itself: KeyOf = (item) => item;

/** The first pair whose item's key is the same as `wanted`, or false. */
function findPair(wanted: Value, chain: Value, same: BuiltIn, machine: Machine, keyOf = itself): Pair | false {
  for (let next = chain; next instanceof Pair; next = next.rest) {
    machine.charge(1);
    if (same(wanted, keyOf(next.first), machine)) return next;
  }
  return false;
}

/** As `findPair`, by the program's comparison or else by `equal?`. `keyFirst` orders its arguments. */
function* findPairBy(
  wanted: Value,
  chain: Value,
  same: Procedure | undefined,
  machine: Machine,
  keyOf = itself,
  keyFirst = false,
): Task<Pair | false> {
  if (!same) return findPair(wanted, chain, isEqual, machine, keyOf);
  for (let next = chain; next instanceof Pair; next = next.rest) {
    machine.charge(1);
    const key = keyOf(next.first);
    if ((yield { procedure: same, args: keyFirst ? [key, wanted] : [wanted, key] }) !== false) return next;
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

function membership(name: string, same: BuiltIn): Primitive {
  return onlyBsl(
    name,
    [any, secondList(list)],
    `Whether the value is in the list${same === isEq ? ", by eq?" : ""}.`,
    `(${name} 'b (list 'a 'b))`,
    (wanted, values, machine) => findPair(wanted, values, same, machine) !== false,
  );
}

/** Declares a search by `equal?` or a comparison that is given, and its twins by `eq?` and `eqv?`. */
function byComparison(
  names: readonly (readonly [name: string, declare: Declare])[],
  doc: string,
  sample: string,
  finish: (found: Pair | false, chain: Value, machine: Machine, who: string) => Value,
  { within = searched, keyed = false } = {},
): Primitive[] {
  return names.map(([name, declare], index) => {
    const example = `(${name} ${sample})`;
    const keyIn = (chain: Value, machine: Machine): KeyOf => (keyed ? entryKey(name, chain, machine) : itself);
    const builtIn = [isEqual, isEq, isEqv][index]!;
    const search = (wanted: Value, chain: Value, machine: Machine): Value =>
      finish(findPair(wanted, chain, builtIn, machine, keyIn(chain, machine)), chain, machine, name);
    if (index > 0) return declare(name, [any, within], `${doc}, by ${index === 1 ? "eq?" : "eqv?"}.`, example, search);
    const searchBy = higherOrder(function* (wanted: Value, chain: Value, same: Procedure, machine: Machine) {
      return finish(yield* findPairBy(wanted, chain, same, machine, keyIn(chain, machine)), chain, machine, name);
    });
    return declare(name, [any, within, comparison], `${doc}.`, example, (wanted, chain, same, machine) =>
      same ? searchBy(wanted, chain, same, machine) : search(wanted, chain, machine),
    );
  });
}

function without(found: Pair | false, chain: Value, machine: Machine): Value {
  return found ? takePairs(chain, lengthOf(chain) - found.length, machine, found.rest) : chain;
}

function* removeAll(unwanted: Value, values: readonly Value[], same: Procedure | undefined, machine: Machine): Task {
  const kept: Value[] = [];
  for (const value of values) if (!(yield* findPairBy(value, unwanted, same, machine, itself, true))) kept.push(value);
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
      ? (yield* findPairBy(each, earlier, same, machine)) !== false
      : seen.get(each, machine) !== undefined;
    answers.push(isRepeat);
    if (isRepeat) continue;
    if (same) earlier = new Pair(each, earlier);
    else seen.contents = seen.with(each, true, machine);
  }
  return answers;
}

export const searchingPrimitives = (): (Primitive | Constant)[] => [
  ...["member", "member?"].map((name) => membership(name, isEqual)),
  ...["memq", "memq?"].map((name) => membership(name, isEq)),
  ...byComparison(
    [
      ["member", racket],
      ["memq", racket],
      ["memv", bsl],
    ],
    "The list from the value on, or false",
    "2 (list 1 2 3)",
    (found, chain, machine, who) => found || notFound(who, chain, machine),
  ),
  ...byComparison(
    [
      ["assoc", bsl],
      ["assq", bsl],
      ["assv", racket],
    ],
    "The first entry that starts with the value, or false",
    "'b (list (list 'a 1) (list 'b 2))",
    (found, entries, machine, who) => (found ? found.first : notFound(who, entries, machine)),
    { keyed: true },
  ),
  ...byComparison(
    [
      ["remove", racket],
      ["remq", racket],
      ["remv", racket],
    ],
    "The list without the first such item",
    "2 (list 1 2 3 2)",
    without,
    { within: list },
  ),
  onlyBsl(
    "remove",
    [any, secondList(list)],
    "The list without the first such item.",
    "(remove 2 (list 1 2 3 2))",
    (unwanted, values, machine) => without(findPair(unwanted, values, isEqual, machine), values, machine),
  ),
  onlyBsl(
    "remove-all",
    [any, secondList(items)],
    "The list without any such item.",
    "(remove-all 2 (list 1 2 3 2))",
    higherOrder((unwanted, values, machine) => removeAll(listOf([unwanted]), values, undefined, machine)),
  ),
  racket(
    "remove*",
    [list, items, comparison],
    "The second list without any item of the first.",
    "(remove* '(1 2) '(1 2 3 1))",
    higherOrder((unwanted, values, same, machine) => removeAll(unwanted, values, same, machine)),
  ),
  racket(
    "index-of",
    [list, any, comparison],
    "The position of the first such item, or false.",
    "(index-of '(a b c) 'c)",
    higherOrder(function* (values, wanted, same, machine) {
      return positionOf(yield* findPairBy(wanted, values, same, machine, itself, true), values);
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
