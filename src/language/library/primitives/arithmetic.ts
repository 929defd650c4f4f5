import { Constant } from "../../expander/bindings.js";
import { integer, kind, number, real, rest, worded } from "../../runtime/kinds.js";
import type { Kind, Primitive } from "../../runtime/primitive.js";
import { shrink } from "../../values/integers.js";
import type { Meter } from "../../values/meter.js";
import {
  type Division,
  divideWhole,
  greatestCommonDivisor,
  type Rounding,
  rounded,
} from "../../values/number-functions.js";
import {
  absolute,
  add,
  asInexactAs,
  compare,
  denominatorOf,
  divide,
  isInteger,
  isReal,
  isWhole,
  multiply,
  negate,
  numeratorOf,
  signOf,
  subtract,
  toDouble,
  toExact,
} from "../../values/numbers.js";
import { Float, type Real, type Value } from "../../values/values.js";
import { bsl, ORDERINGS, onlyBsl, pairwise, predicate, racket, withBinary } from "./declare.js";
import { amongThree, tolerance } from "./equality.js";

type Operation = (left: Real, right: Real, meter: Meter) => Real;

const isRational = (value: Value): value is Real =>
  isReal(value) && !(value instanceof Float && !Number.isFinite(value.value));
const rational = kind("rational", (value, machine) =>
  isRational(value) ? (number.accept(value, machine) as Real) : undefined,
);

function anyCount(
  name: string,
  of: Kind<Real>,
  doc: string,
  example: string,
  identity: Real,
  operation: Operation,
): Primitive {
  const primitive = bsl(name, [rest(of)], doc, example, (reals, machine) =>
    reals.reduce((total, next) => operation(total, next, machine), identity),
  );
  return withBinary(primitive, operation);
}

function oneOrMore(
  name: string,
  of: Kind<Real>,
  doc: string,
  example: string,
  alone: (only: Real, meter: Meter) => Real,
  operation: Operation,
): Primitive {
  const primitive = bsl(name, [of, rest(of)], doc, example, (first, others, machine) =>
    others.length === 0
      ? alone(first, machine)
      : others.reduce((total, next) => operation(total, next, machine), first),
  );
  return withBinary(primitive, operation);
}

function extreme(direction: number): Operation {
  return (left, right, meter) => {
    const order = compare(left, right, meter);
    return Number.isNaN(order) ? new Float(order) : asInexactAs(order * direction >= 0 ? left : right, left, right);
  };
}

const leastCommonMultiple: Operation = (left, right, meter) =>
  signOf(left) === 0 || signOf(right) === 0
    ? multiply(left, right, meter)
    : absolute(divide(multiply(left, right, meter), greatestCommonDivisor(left, right, meter), meter));

const isEven = (whole: Real, meter: Meter): boolean =>
  typeof whole === "number" ? whole % 2 === 0 : signOf(divideWhole("remainder", whole, 2, meter)) === 0;

const DIVISIONS: Readonly<Record<Division, string>> = {
  quotient: "Divides, and drops the fraction.",
  remainder: "What is left after dividing, with the sign of the first number.",
  modulo: "What is left after dividing, with the sign of the second number.",
};

const ROUNDINGS: Readonly<Record<Rounding, string>> = {
  floor: "down",
  ceiling: "up",
  round: "to the nearest integer, and a half to the even one",
  truncate: "towards zero",
};

export const arithmeticPrimitives = (): (Primitive | Constant)[] => [
  anyCount("+", number, "Adds.", "(+ 1 2 3)", 0, add),
  anyCount("*", number, "Multiplies.", "(* 2 3 4)", 1, multiply),
  oneOrMore("-", number, "Subtracts, or negates one number.", "(- 10 1 2)", negate, subtract),
  oneOrMore(
    "/",
    number,
    "Divides, or inverts one number.",
    "(/ 12 8)",
    (only, meter) => divide(1, only, meter),
    divide,
  ),
  oneOrMore("max", real, "The largest.", "(max 1 3 2)", (only) => only, extreme(1)),
  oneOrMore("min", real, "The smallest.", "(min 2 1 3)", (only) => only, extreme(-1)),
  anyCount("gcd", rational, "The greatest common divisor.", "(gcd 12 18)", 0, greatestCommonDivisor),
  bsl("lcm", [rest(rational)], "The least common multiple.", "(lcm 4 6)", (reals, machine) =>
    reals.reduce((total, next) => leastCommonMultiple(total, next, machine), reals[0] ?? 1),
  ),
  ...ORDERINGS.map(([name, words, holds]) => {
    const of = name === "=" ? number : real;
    const ordered = (left: Real, right: Real, meter: Meter): boolean => holds(compare(left, right, meter));
    const primitive = bsl(
      name,
      [of, rest(of)],
      `Whether the numbers are ${words}.`,
      `(${name} 1 2 2)`,
      (first, others, machine) => pairwise(first, others, (left, right) => ordered(left, right, machine)),
    );
    return withBinary(primitive, ordered);
  }),
  onlyBsl(
    "=~",
    [amongThree(number), amongThree(number), tolerance],
    "Whether two numbers differ by at most the third.",
    "(=~ 1.01 1 0.1)",
    (left, right, range, machine) => compare(absolute(subtract(left, right, machine)), range, machine) <= 0,
  ),
  ...(["quotient", "remainder", "modulo"] as const).map((name) =>
    bsl(name, [integer, integer], DIVISIONS[name], `(${name} -7 2)`, (left, right, machine) =>
      divideWhole(name, left, right, machine),
    ),
  ),
  ...(["floor", "ceiling", "round", "truncate"] as const).flatMap((name) => [
    (name === "truncate" ? racket : bsl)(
      name,
      [real],
      `Rounds ${ROUNDINGS[name]}.`,
      `(${name} 5/2)`,
      (value, machine) => rounded(value, name, machine),
    ),
    racket(`exact-${name}`, [rational], `As ${name}, with an exact result.`, `(exact-${name} 2.5)`, (value, machine) =>
      toExact(rounded(value, name, machine)),
    ),
  ]),
  bsl("add1", [number], "One more.", "(add1 4)", (value, machine) => add(value, 1, machine)),
  bsl("sub1", [number], "One less.", "(sub1 4)", (value, machine) => add(value, -1, machine)),
  bsl("abs", [real], "The distance from zero.", "(abs -4)", absolute),
  bsl("magnitude", [number], "The distance from zero.", "(magnitude -4)", absolute),
  bsl(
    "sqr",
    [worded(number, ({ given }) => `expected a number; given ${given}`)],
    "The square.",
    "(sqr 4)",
    (value, machine) => multiply(value, value, machine),
  ),
  bsl("sgn", [real], "The sign: -1, 0 or 1.", "(sgn -4)", (value) =>
    value instanceof Float ? new Float(signOf(value)) : signOf(value),
  ),
  bsl("numerator", [rational], "The top of the fraction.", "(numerator 6/4)", (value) =>
    asInexactAs(shrink(numeratorOf(toExact(value))), value),
  ),
  bsl("denominator", [rational], "The bottom of the fraction.", "(denominator 6/4)", (value) =>
    asInexactAs(shrink(denominatorOf(toExact(value))), value),
  ),
  bsl(
    "exact->inexact",
    [number],
    "The nearest inexact number.",
    "(exact->inexact 1/4)",
    (value) => new Float(toDouble(value)),
  ),
  bsl("inexact->exact", [number], "The same number, exact.", "(inexact->exact #i0.25)", toExact),
  bsl("zero?", [number], "Whether the number is zero.", "(zero? 0)", (value) => value === 0 || signOf(value) === 0),
  bsl("positive?", [real], "Whether the number is above zero.", "(positive? 1)", (value) => signOf(value) > 0),
  bsl("negative?", [real], "Whether the number is below zero.", "(negative? 1)", (value) => signOf(value) < 0),
  bsl("even?", [integer], "Whether the integer is even.", "(even? 2)", isEven),
  bsl("odd?", [integer], "Whether the integer is odd.", "(odd? 2)", (value, machine) => !isEven(value, machine)),
  bsl("exact?", [number], "Whether the number is exact.", "(exact? 1/2)", (value) => !(value instanceof Float)),
  bsl("inexact?", [number], "Whether the number is inexact.", "(inexact? pi)", (value) => value instanceof Float),
  racket("nan?", [real], "Whether the number is +nan.0.", "(nan? 1)", (value) => Number.isNaN(signOf(value))),
  racket(
    "infinite?",
    [real],
    "Whether the number is an infinity.",
    "(infinite? +inf.0)",
    (value) => !isRational(value) && !Number.isNaN(signOf(value)),
  ),
  ...["number?", "real?", "complex?"].map((name) => predicate(bsl, name, "a number", "1/2", isReal)),
  predicate(bsl, "rational?", "a finite number", "1/2", isRational),
  predicate(bsl, "integer?", "a whole number", "2", isWhole),
  predicate(racket, "exact-integer?", "an exact whole number", "2", isInteger),
  predicate(
    racket,
    "exact-positive-integer?",
    "an exact whole number above zero",
    "2",
    (value) => isInteger(value) && value > 0,
  ),
  ...["exact-nonnegative-integer?", "natural?"].map((name) =>
    predicate(racket, name, "an exact whole number, zero or more", "2", (value) => isInteger(value) && value >= 0),
  ),
  ...["flonum?", "inexact-real?"].map((name) =>
    predicate(racket, name, "an inexact number", "0.5", (value) => value instanceof Float),
  ),
];
