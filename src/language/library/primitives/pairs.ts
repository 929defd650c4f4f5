import { Constant } from "../../expander/bindings.js";
import { any, kind, list, natural, pair, rest, worded } from "../../runtime/kinds.js";
import { withFields } from "../../runtime/messages.js";
import type { Kind, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { EMPTY, lengthOf, listOf, Pair, type Value } from "../../values/values.js";
import { bsl, onlyBsl, predicate, racket } from "./declare.js";

const nonEmptyList = worded(
  kind(
    "list",
    (value) => (value instanceof Pair && value.length > 0 ? value : undefined),
    "(and/c list? (not/c empty?))",
  ),
  ({ given }) => `expects a non-empty list; given: ${given}`,
);

/** The teaching languages' wording for the list in `(cons x list)` and `(member x list)`. */
export function secondList<Received>(base: Kind<Received>): Kind<Received> {
  return worded(
    base,
    ({ given, args, machine }) =>
      `second argument must be a list, but received ${machine.describe(args[0]!)} and ${given}`,
  );
}

/** What is left after `count` pairs, or undefined if there are not so many. */
export function dropPairs(chain: Value, count: number, machine: Machine): Value | undefined {
  let remaining = chain;
  for (let dropped = 0; dropped < count; dropped++) {
    if (!(remaining instanceof Pair)) return undefined;
    remaining = remaining.rest;
  }
  machine.charge(count >> 3);
  return remaining;
}

/** The first `count` items of a chain that has at least so many, in front of `tail`. */
export function takePairs(chain: Value, count: number, machine: Machine, tail: Value = EMPTY): Value {
  machine.reserve(count * PAIR_BYTES);
  const front: Value[] = [];
  for (let next = chain as Pair; front.length < count; next = next.rest as Pair) front.push(next.first);
  return listOf(front, tail);
}

function indexTooLarge(who: string, chain: Value, index: number, machine: Machine): Error {
  machine.charge(lengthOf(chain) >> 3);
  const problem = lengthOf(chain) < 0 ? "index reaches a non-pair" : "index too large for list";
  return contractError(withFields(`${who}: ${problem}`, { index, in: machine.describe(chain) }));
}

/** `path` is the letters between c and r. */
function accessor(path: string): Primitive {
  const steps = Array.from(path).reverse();
  const contract = steps
    .slice(0, -1)
    .reduceRight((inner, step) => (step === "a" ? `(cons/c ${inner} any/c)` : `(cons/c any/c ${inner})`), "pair?");
  const follow = (start: Value): Value | undefined => {
    let value = start;
    for (const step of steps) {
      if (!(value instanceof Pair)) return undefined;
      value = step === "a" ? value.first : value.rest;
    }
    return value;
  };
  const doc = `The ${Array.from(path, (step) => `c${step}r`).join(" of the ")}.`;
  const example = `(c${path}r '((((a b) (c) d) ((e) f) (g) h) (((i) j) (k) l) ((m) n) (o) p))`;
  return (path.length < 4 || path === "addd" ? bsl : racket)(
    `c${path}r`,
    [kind("pair", follow, contract)],
    doc,
    example,
    (found) => found,
  );
}

function pathsOfLength(length: number): string[] {
  return length === 0 ? [""] : pathsOfLength(length - 1).flatMap((path) => [`a${path}`, `d${path}`]);
}

function byPosition(name: string, index: number): Primitive {
  const tooShort = (given: string): string => `expects a list with ${index + 1} or more items; given: ${given}`;
  const whole = worded(list, ({ given }) => tooShort(given));
  return (index < 8 ? bsl : racket)(
    name,
    [whole],
    `The ${name} item.`,
    `(${name} (range 1 11 1))`,
    (value, machine) => {
      const found = dropPairs(value, index, machine);
      if (found instanceof Pair) return found.first;
      const given = machine.describe(value);
      throw contractError(
        `${name}: ${machine.teaching ? tooShort(given) : withFields("list contains too few elements", { list: given })}`,
      );
    },
  );
}

const BSL = { racket: true, level: "bsl" } as const;
const index = worded(natural, ({ given }) => `index ${given} is not an exact nonnegative integer`);

export const pairPrimitives = (): (Primitive | Constant)[] => [
  ...["empty", "null"].map((name) => new Constant(BSL, name, "The empty list.", EMPTY)),
  onlyBsl(
    "cons",
    [any, secondList(list)],
    "The list with one more item in front.",
    "(cons 1 '())",
    (first, others) => new Pair(first, others),
  ),
  racket(
    "cons",
    [any, any],
    "A pair, or the list with one more item in front.",
    "(cons 1 '(2))",
    (first, others) => new Pair(first, others),
  ),
  bsl("list", [rest(any)], "A list of the values.", "(list 1 2 3)", (values) => listOf(values)),
  bsl("first", [nonEmptyList], "The first item.", "(first (list 1 2))", (value) => value.first),
  bsl("rest", [nonEmptyList], "All but the first item.", "(rest (list 1 2))", (value) => value.rest),
  bsl("car", [pair], "The first part of a pair.", "(car (list 1 2))", (value) => value.first),
  bsl("cdr", [pair], "The second part of a pair.", "(cdr (list 1 2))", (value) => value.rest),
  ...[2, 3, 4].flatMap(pathsOfLength).map(accessor),
  ..."second third fourth fifth sixth seventh eighth ninth tenth"
    .split(" ")
    .map((name, before) => byPosition(name, before + 1)),
  ...["empty?", "null?"].map((name) => predicate(bsl, name, "the empty list", "'()", (value) => value === EMPTY)),
  predicate(bsl, "cons?", "a list with an item in it, or any other pair", "(list 1)", (value) => value instanceof Pair),
  predicate(racket, "pair?", "a pair", "'(1 . 2)", (value) => value instanceof Pair),
  predicate(bsl, "list?", "a list", "(list 1)", (value) => lengthOf(value) >= 0),
  bsl("length", [list], "The number of items.", "(length (list 1 2))", lengthOf),
  bsl(
    "list-ref",
    [any, index],
    "The item at a position, counting from 0.",
    "(list-ref (list 'a 'b) 1)",
    (chain, position, machine) => {
      const found = dropPairs(chain, position, machine);
      if (found instanceof Pair) return found.first;
      throw indexTooLarge("list-ref", chain, position, machine);
    },
  ),
  racket(
    "list-tail",
    [any, natural],
    "What follows so many items.",
    "(list-tail '(a b c) 2)",
    (chain, count, machine) => {
      const found = dropPairs(chain, count, machine);
      if (found === undefined) throw indexTooLarge("list-tail", chain, count, machine);
      return found;
    },
  ),
  racket(
    "last",
    [nonEmptyList],
    "The last item.",
    "(last '(a b c))",
    (value, machine) => (dropPairs(value, value.length - 1, machine) as Pair).first,
  ),
  racket("last-pair", [pair], "The last pair.", "(last-pair '(a b c))", (value, machine) => {
    let last = value;
    for (; last.rest instanceof Pair; machine.charge(1)) last = last.rest;
    return last;
  }),
];
