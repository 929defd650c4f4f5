import { Constant } from "../../expander/bindings.js";
import { any, items, keyword, kind, positioned, procedure, procedureOf, unpack, worded } from "../../runtime/kinds.js";
import { contractViolation, single } from "../../runtime/messages.js";
import { higherOrder, Primitive } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { compare, isReal } from "../../values/numbers.js";
import { listOf, Pair, type Procedure, type Value } from "../../values/values.js";
import { isl, onlyIsl, racket } from "./declare.js";
import { emptyTable } from "./hashes.js";
import { isYes } from "./rows.js";
import { applyToEach } from "./tabulating.js";

const ordering = worded(
  procedureOf(2),
  ({ given }) => `second argument must be a function that accepts 2 arguments, given ${given}`,
);
const sorted = worded(items, ({ given }) => `expected a list for the first argument, given ${given}`);

/** A stable merge sort, since each comparison is a call that may pause. */
function* sort(
  who: string,
  values: readonly Value[],
  before: Procedure,
  key: Procedure | undefined,
  machine: Machine,
): Task {
  const keys = key ? yield* applyToEach(key, values, machine) : values;
  let order = values.map((_, index) => index);
  for (let width = 1; width < values.length; width *= 2) {
    const merged: number[] = [];
    for (let start = 0; start < values.length; start += 2 * width) {
      const [middle, end] = [Math.min(start + width, values.length), Math.min(start + 2 * width, values.length)];
      for (let left = start, right = middle; left < middle || right < end; ) {
        let takeRight = left === middle;
        if (!takeRight && right < end) {
          takeRight = isYes(
            single(machine.call(before, keys[order[right]!]!, keys[order[left]!]) ?? (yield { gathered: keys })),
            who,
            before,
            machine,
          );
        }
        merged.push(order[takeRight ? right++ : left++]!);
      }
    }
    order = merged;
  }
  return listOf(order.map((index) => values[index]!));
}

function best(name: string, word: string, direction: number): Primitive {
  const nonEmpty = positioned(
    kind(
      "list",
      (value, machine) => (value instanceof Pair ? unpack(value, machine) : undefined),
      "(and/c list? (not/c empty?))",
    ),
  );
  return isl(
    name,
    [positioned(procedureOf(1, "(any/c . -> . real?)")), nonEmpty],
    `The first item for which the function gives the ${word} number.`,
    `(${name} abs (list 1 -3 2))`,
    higherOrder(function* (measure, values, machine) {
      const scores = (yield* applyToEach(measure, values, machine)).map((score) => {
        if (isReal(score)) return score;
        throw contractError(
          contractViolation(name, "a procedure that returns real numbers", machine.describe(measure)),
        );
      });
      return values[
        scores.reduce(
          (winner: number, score, index) => (compare(score, scores[winner]!, machine) * direction > 0 ? index : winner),
          0,
        )
      ];
    }),
  );
}

export const sortingPrimitives = (): (Primitive | Constant)[] => [
  isl(
    "sort",
    [sorted, ordering, keyword("key", procedure), keyword("cache-keys?", any)],
    "The items in order. Equal ones keep their places.",
    "(sort (list 3 1 2) <)",
    higherOrder((values, before, key, _cache, machine) => sort("sort", values, before, key, machine)),
  ),
  onlyIsl(
    "quicksort",
    [sorted, ordering],
    "The items in order.",
    "(quicksort (list 3 1 2) <)",
    higherOrder((values, before, machine) => sort("quicksort", values, before, undefined, machine)),
  ),
  best("argmax", "largest", 1),
  best("argmin", "smallest", -1),
  racket(
    "group-by",
    [procedure, items],
    "The items in groups that have equal keys.",
    "(group-by even? '(1 2 3))",
    higherOrder(function* (key, values, machine) {
      const numbers = emptyTable("equal", true, machine);
      const groups: Value[][] = [];
      for (const [index, each] of (yield* applyToEach(key, values, machine)).entries()) {
        const number = (numbers.get(each, machine) as number | undefined) ?? groups.length;
        if (number === groups.length) numbers.contents = numbers.with(each, number, machine);
        (groups[number] ??= []).push(values[index]!);
      }
      return listOf(groups.map((group) => listOf(group)));
    }),
  ),
];
