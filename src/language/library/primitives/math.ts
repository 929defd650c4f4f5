import { Constant } from "../../expander/bindings.js";
import { integer, kind, number, optional, real, rest } from "../../runtime/kinds.js";
import type { Primitive } from "../../runtime/primitive.js";
import { ELEMENTARY_STEPS, type Elementary, elementary } from "../../values/elementary.js";
import { SchemeError } from "../../values/errors.js";
import { integerRoot, shrink } from "../../values/integers.js";
import type { Meter } from "../../values/meter.js";
import { complexResult, divideWhole, logarithm, power, squareRoot } from "../../values/number-functions.js";
import {
  asInexactAs,
  divisionByZero,
  isInteger,
  multiply,
  numeratorOf,
  signOf,
  toDouble,
  toExact,
} from "../../values/numbers.js";
import type { Integer } from "../../values/values.js";
import { Float, multiple, type Real } from "../../values/values.js";
import { bsl, racket } from "./declare.js";

const exactInteger = kind(
  "integer",
  (value, machine) => (isInteger(value) ? BigInt(number.accept(value, machine) as Integer) : undefined),
  "exact-integer?",
);

const refined =
  (name: Elementary) =>
  (x: number): number =>
    elementary(name, x);
const exp = refined("exp");

/** `exactAt` is the one exact argument that has an exact result, and that result. */
function transcendental(
  name: string,
  doc: string,
  compute: (x: number) => number,
  exactAt?: readonly [number, number],
): Primitive {
  return (name === "tanh" ? racket : bsl)(name, [number], doc, `(${name} 1)`, (value, machine) => {
    machine.charge(ELEMENTARY_STEPS);
    if (exactAt && value === exactAt[0]) return exactAt[1];
    const result = compute(toDouble(value));
    if (Number.isNaN(result) && name.startsWith("a") && !Number.isNaN(toDouble(value))) throw complexResult(name);
    return new Float(result);
  });
}

function log(value: Real, meter: Meter): number {
  meter.charge(ELEMENTARY_STEPS);
  if (value === 0) throw divisionByZero("log");
  if (signOf(value) < 0) throw complexResult("log");
  return logarithm(value);
}

function arcTangent(y: Real, x: Real | undefined, meter: Meter): Real {
  meter.charge(ELEMENTARY_STEPS);
  if (y === 0 && x === 0)
    throw new SchemeError("exn:fail:contract:divide-by-zero", "atan: undefined for values 0 and 0");
  return y === 0 && signOf(x ?? 1) > 0 ? 0 : new Float(elementary("atan2", toDouble(y), toDouble(x ?? 1)));
}

function bitwise(
  name: string,
  doc: string,
  identity: bigint,
  combine: (left: bigint, right: bigint) => bigint,
): Primitive {
  return racket(`bitwise-${name}`, [rest(exactInteger)], doc, `(bitwise-${name} 12 10)`, (values) =>
    shrink(values.reduce(combine, identity)),
  );
}

export const mathPrimitives = (): (Primitive | Constant)[] => [
  new Constant({ racket: true, level: "bsl" }, "pi", "A circle's circumference over its diameter.", new Float(Math.PI)),
  new Constant({ level: "bsl" }, "e", "Euler's number.", new Float(Math.E)),
  bsl("expt", [number, number], "Raises to a power.", "(expt 2 100)", power),
  bsl("sqrt", [number], "The square root.", "(sqrt 16)", squareRoot),
  bsl("integer-sqrt", [integer], "The square root, rounded down.", "(integer-sqrt 17)", (value, machine) => {
    if (signOf(value) < 0) throw complexResult("integer-sqrt");
    return asInexactAs(shrink(integerRoot(numeratorOf(toExact(value)), machine)), value);
  }),
  transcendental("exp", "Raises e to a power.", exp, [0, 1]),
  transcendental("sin", "The sine of an angle in radians.", refined("sin"), [0, 0]),
  transcendental("cos", "The cosine of an angle in radians.", refined("cos"), [0, 1]),
  transcendental("tan", "The tangent of an angle in radians.", refined("tan"), [0, 0]),
  transcendental("asin", "The angle that has this sine.", refined("asin"), [0, 0]),
  transcendental("acos", "The angle that has this cosine.", refined("acos"), [1, 0]),
  transcendental(
    "sinh",
    "The hyperbolic sine.",
    (x) => (Math.abs(x) < 0.5 ? Math.sinh(x) : (exp(x) - exp(-x)) / 2),
    [0, 0],
  ),
  transcendental("cosh", "The hyperbolic cosine.", (x) => (exp(x) + exp(-x)) / 2),
  transcendental("tanh", "The hyperbolic tangent.", Math.tanh, [0, 0]),
  bsl(
    "atan",
    [number, optional(real)],
    "The angle that has this tangent or, given y and x, that points there.",
    "(atan 1 1)",
    arcTangent,
  ),
  bsl(
    "log",
    [number, optional(number)],
    "The logarithm: the natural one, or to the base given.",
    "(log 1)",
    (value, base, machine) => {
      if (base === 1) throw divisionByZero("/");
      return value === 1 ? 0 : new Float(log(value, machine) / (base === undefined ? 1 : log(base, machine)));
    },
  ),
  ...["real-part", "conjugate"].map((name) =>
    bsl(name, [number], "The number itself, since every number here is real.", `(${name} 2)`, (value) => value),
  ),
  bsl("imag-part", [number], "Zero, since every number here is real.", "(imag-part 2)", () => 0),
  bsl("angle", [number], "Zero for a positive number, and pi for a negative one.", "(angle -2)", (value) => {
    if (value === 0) throw divisionByZero("angle");
    return signOf(value) < 0 ? new Float(Math.PI) : 0;
  }),
  racket("degrees->radians", [real], "Converts an angle.", "(degrees->radians 180)", (angle, machine) =>
    multiply(angle, new Float(Math.PI / 180), machine),
  ),
  racket("radians->degrees", [real], "Converts an angle.", "(radians->degrees pi)", (angle, machine) =>
    multiply(angle, new Float(180 / Math.PI), machine),
  ),
  racket(
    "quotient/remainder",
    [integer, integer],
    "Both results of a division.",
    "(quotient/remainder 7 2)",
    (left, right, machine) =>
      multiple([divideWhole("quotient", left, right, machine), divideWhole("remainder", left, right, machine)]),
  ),
  bitwise("and", "The bits that all have.", -1n, (left, right) => left & right),
  bitwise("ior", "The bits that any has.", 0n, (left, right) => left | right),
  bitwise("xor", "The bits that an odd number of them have.", 0n, (left, right) => left ^ right),
  racket(
    "arithmetic-shift",
    [exactInteger, exactInteger],
    "Shifts bits left, or right by a negative count.",
    "(arithmetic-shift 1 10)",
    (value, count, machine) =>
      count < 0n ? shrink(value >> -count) : multiply(shrink(value), power(2, shrink(count), machine), machine),
  ),
];
