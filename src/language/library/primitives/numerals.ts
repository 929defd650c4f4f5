import { Constant } from "../../expander/bindings.js";
import { keyword, kind, natural, number, optional, real, string } from "../../runtime/kinds.js";
import { Primitive } from "../../runtime/primitive.js";
import type { Meter } from "../../values/meter.js";
import { complexResult, power, rounded } from "../../values/number-functions.js";
import { formatNumber, looksComplex, parseNumber, withDecimalPoint } from "../../values/number-text.js";
import { absolute, add, divide, multiply, numeratorOf, signOf, toExact } from "../../values/numbers.js";
import { Fraction, Pair, type Real, Text } from "../../values/values.js";
import { bsl, onlyBsl, racket } from "./declare.js";

const radix = kind(
  "radix",
  (value) => (value === 2 || value === 8 || value === 10 || value === 16 ? value : undefined),
  "(or/c 2 8 10 16)",
);

function fixedPoint(value: Real, places: number, meter: Meter): string {
  const scaled = numeratorOf(
    toExact(rounded(multiply(toExact(value), power(10, places, meter), meter), "round", meter)),
  );
  return (scaled === 0n && signOf(value) < 0 ? "-" : "") + withDecimalPoint(scaled, places, meter);
}

function upToPlaces(value: Real, places: number, meter: Meter): string {
  const [whole = "", fraction = ""] = fixedPoint(value, places, meter).split(".");
  const kept = fraction.slice(0, Array.from(fraction).findLastIndex((digit) => digit !== "0") + 1);
  return kept ? `${whole}.${kept}` : whole;
}

const precision = kind(
  "precision",
  (value, machine) => {
    const exact = value instanceof Pair && value.length === 2 && value.first === "=";
    const places = natural.accept(exact ? (value.rest as Pair).first : value, machine) as number | undefined;
    return places === undefined ? undefined : { places, exact };
  },
  "(or/c exact-nonnegative-integer? (list/c '= exact-nonnegative-integer?))",
);

/** Numbers to text and back. */
export const numeralPrimitives = (): (Primitive | Constant)[] => [
  bsl(
    "number->string",
    [number, optional(radix)],
    "The number as text.",
    "(number->string 42)",
    (value, base, machine) => new Text(formatNumber(value, machine, base), true),
  ),
  bsl(
    "string->number",
    [string, optional(radix)],
    "The number that the text spells, or false.",
    '(string->number "42")',
    (digits, base, machine) => {
      if (looksComplex(digits)) throw complexResult("string->number");
      return parseNumber(digits, machine, { radix: base }) ?? false;
    },
  ),
  onlyBsl(
    "number->string-digits",
    [number, natural],
    "The number as text, with at most so many decimals.",
    "(number->string-digits pi 3)",
    (value, places, machine) => new Text(upToPlaces(value, places, machine)),
  ),
  racket(
    "real->decimal-string",
    [real, optional(natural)],
    "The number as text, with two decimals or so many.",
    "(real->decimal-string pi)",
    (value, places, machine) => new Text(fixedPoint(value, places ?? 2, machine)),
  ),
  racket(
    "~r",
    [real, keyword("precision", precision), keyword("min-width", natural), keyword("pad-string", string)],
    "The number as decimal text.",
    "(~r pi #:precision 2)",
    (value, wanted, width, padding, machine) => {
      machine.reserve(width ?? 0);
      const places = wanted?.places ?? 6;
      // Unlike the others, ~r rounds a half up.
      const raised = add(
        multiply(toExact(absolute(value)), power(10, places, machine), machine),
        new Fraction(1, 2),
        machine,
      );
      const size = divide(rounded(raised, "floor", machine), power(10, places, machine), machine);
      const digits = (wanted?.exact ? fixedPoint : upToPlaces)(size, places, machine);
      return new Text((signOf(value) < 0 ? "-" : "") + digits.padStart(width ?? 0, padding ?? " "));
    },
  ),
];
