import { any } from "../../runtime/kinds.js";
import { type Declare, declareIn, type Primitive } from "../../runtime/primitive.js";
import type { Value } from "../../values/values.js";

/** In Racket, and in the teaching languages from the level named on. */
export const bsl = declareIn({ racket: true, level: "bsl" });
export const isl = declareIn({ racket: true, level: "isl" });
export const asl = declareIn({ racket: true, level: "asl" });

/** Only in the teaching languages. Racket may have another procedure of the same name. */
export const onlyBsl = declareIn({ level: "bsl" });
export const onlyIsl = declareIn({ level: "isl" });
export const onlyAsl = declareIn({ level: "asl" });

export const racket = declareIn({ racket: true });

/** Declares a test that takes any value. */
export function predicate(
  declare: Declare,
  name: string,
  what: string,
  sample: string,
  test: (value: Value) => boolean,
): Primitive {
  return declare(name, [any], `Whether the value is ${what}.`, `(${name} ${sample})`, test);
}

/** The five orderings: a symbol, its words, and what it makes of a comparison's sign. */
export const ORDERINGS: readonly (readonly [symbol: string, words: string, holds: (order: number) => boolean])[] = [
  ["=", "all equal", (order) => order === 0],
  ["<", "in rising order", (order) => order < 0],
  [">", "in falling order", (order) => order > 0],
  ["<=", "in rising order, allowing ties", (order) => order <= 0],
  [">=", "in falling order, allowing ties", (order) => order >= 0],
];

export function pairwise<Item>(
  first: Item,
  others: readonly Item[],
  holds: (left: Item, right: Item) => boolean,
): boolean {
  return others.every((item, index) => holds(others[index - 1] ?? first, item));
}

/** Adds the shortcut for two arguments to a primitive that takes any number of one kind. */
export function withBinary(primitive: Primitive, binary: NonNullable<Primitive["binary"]>): Primitive {
  primitive.binary = binary;
  return primitive;
}
