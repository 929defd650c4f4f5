import { Constant } from "../../expander/bindings.js";
import { any, boolean, kind, optional, positioned, rest, string, symbol, worded } from "../../runtime/kinds.js";
import type { Kind } from "../../runtime/primitive.js";
import { Primitive } from "../../runtime/primitive.js";
import { compareText } from "../../values/atom-text.js";
import { isEq, isEqual, isEqv } from "../../values/equality.js";
import { Image } from "../../values/image.js";
import type { Meter } from "../../values/meter.js";
import { absolute, compare, isReal, signOf, subtract } from "../../values/numbers.js";
import { EOF, type Real, Text, type Value, VOID } from "../../values/values.js";
import { asl, bsl, onlyBsl, pairwise, predicate, racket } from "./declare.js";

export function isEqualWithin(left: Value, right: Value, range: Real, meter: Meter): boolean {
  return isEqual(left, right, meter, (one, other) =>
    isReal(one) && isReal(other)
      ? compare(one, other, meter) === 0 || compare(absolute(subtract(one, other, meter)), range, meter) <= 0
      : isEqv(one, other, meter),
  );
}

/** The wording of `=~` and `equal~?`, which show all their arguments. */
export function amongThree<Received>(base: Kind<Received>): Kind<Received> {
  return worded(base, ({ position, args, machine }) => {
    const [first, second, third] = args.map((value) => machine.describe(value));
    const which = ["first", "second", "third"][position - 1];
    return `${which} argument must be of a ${base.name}, given ${first}, ${second}, and ${third}`;
  });
}

export const tolerance = amongThree(
  kind("non-negative-real", (value) => (isReal(value) && signOf(value) >= 0 ? value : undefined)),
);

const BSL = { racket: true, level: "bsl" } as const;
const [nthBoolean, nthSymbol] = [positioned(boolean), positioned(symbol)];
const anImage = worded(
  kind("image", (value) => (value instanceof Image ? value : undefined)),
  ({ given, position, args, machine }) =>
    `expects a image; given: ${given}; other arguments: ${machine.describe(args[2 - position]!)}`,
);
const answer = worded(boolean, ({ given }) => `expected either #true or #false; given ${given}`);

export const equalityPrimitives = (): (Primitive | Constant)[] => [
  new Constant(BSL, "true", "True.", true),
  new Constant(BSL, "false", "False.", false),
  new Constant(BSL, "eof", "The end-of-file value.", EOF),
  bsl("eq?", [any, any], "Whether two values are the very same.", "(eq? 'a 'a)", isEq),
  bsl("eqv?", [any, any], "As eq?, and also true of equal numbers.", "(eqv? 1/2 1/2)", isEqv),
  bsl(
    "equal?",
    [any, any],
    "Whether two values have the same contents.",
    "(equal? (list 1) (list 1))",
    (left, right, machine) => isEqual(left, right, machine),
  ),
  onlyBsl(
    "equal~?",
    [any, any, tolerance],
    "As equal?, with numbers allowed to differ by the third value.",
    "(equal~? (list 1.01) (list 1) 0.1)",
    isEqualWithin,
  ),
  onlyBsl("not", [answer], "The opposite of a boolean.", "(not #false)", (value) => !value),
  racket("not", [any], "Whether the value is false.", "(not 1)", (value) => value === false),
  racket("xor", [any, any], "The one value that is not false, if only one is.", "(xor 1 #f)", (left, right) =>
    left === false ? right : right === false && left,
  ),
  bsl(
    "boolean=?",
    [nthBoolean, nthBoolean],
    "Whether two booleans are the same.",
    "(boolean=? #true #true)",
    (left, right) => left === right,
  ),
  onlyBsl(
    "boolean->string",
    [answer],
    "The boolean as text.",
    "(boolean->string #true)",
    (value) => new Text(`#${value}`),
  ),
  predicate(bsl, "boolean?", "true or false", "#false", (value) => typeof value === "boolean"),
  predicate(bsl, "false?", "false", "#false", (value) => value === false),
  predicate(bsl, "eof-object?", "the end-of-file value", "eof", (value) => value === EOF),
  predicate(onlyBsl, "image?", "an image", "1", (value) => value instanceof Image),
  onlyBsl("image=?", [anImage, anImage], "Whether two images look the same.", "(image=? 1 2)", (left, right, machine) =>
    isEqual(left, right, machine),
  ),
  predicate(asl, "void?", "void", "(void)", (value) => value === VOID),
  asl("void", [rest(any)], "The value that stands for no value.", "(void)", () => VOID),
  predicate(bsl, "symbol?", "a symbol", "'a", (value) => typeof value === "string"),
  bsl(
    "symbol=?",
    [nthSymbol, nthSymbol],
    "Whether two symbols are the same.",
    "(symbol=? 'a 'b)",
    (left, right) => left === right,
  ),
  racket(
    "symbol<?",
    [symbol, rest(symbol)],
    "Whether the symbols are in alphabetical order.",
    "(symbol<? 'a 'b)",
    (first, others, machine) =>
      pairwise(first, others, (left, right) => {
        machine.charge(left.length >> 3);
        return compareText(left, right) < 0;
      }),
  ),
  bsl("symbol->string", [symbol], "The symbol's name.", "(symbol->string 'a)", (name, machine) => {
    machine.reserve(2 * name.length);
    return new Text(name);
  }),
  bsl("string->symbol", [string], "The symbol with this name.", '(string->symbol "a")', (name) => name),
  asl("gensym", [optional(any)], "A symbol unlike any other.", "(symbol? (gensym))", (base, machine) => {
    const prefix = typeof base === "string" ? base : base instanceof Text ? base.value : "g";
    return `${prefix}${1_000_000 + machine.nextSerial()}`;
  }),
];
