import { contractError, SchemeError } from "./errors.js";
import {
  bitsIn,
  chargeProduct,
  gcd,
  magnitudeOf,
  productOf,
  shrink,
  sumOf,
  withoutFactor,
  wordsIn,
} from "./integers.js";
import type { Meter } from "./meter.js";
import { type Exact, Float, Fraction, type Integer, type Real, type Value } from "./values.js";

export function isInteger(value: Value): value is Integer {
  return typeof value === "number" || typeof value === "bigint";
}

export function isReal(value: Value): value is Real {
  return isInteger(value) || value instanceof Float || value instanceof Fraction;
}

export function isWhole(value: Value): value is Integer | Float {
  return isInteger(value) || (value instanceof Float && Number.isInteger(value.value));
}

const topOf = (exact: Exact): Integer => (exact instanceof Fraction ? exact.top : exact);
const bottomOf = (exact: Exact): Integer => (exact instanceof Fraction ? exact.bottom : 1);

export const numeratorOf = (exact: Exact): bigint => BigInt(topOf(exact));
export const denominatorOf = (exact: Exact): bigint => BigInt(bottomOf(exact));

/** A number from parts that have no common factor. */
export function inLowestTerms(top: Integer, bottom: Integer): Exact {
  if (bottom < 0) return inLowestTerms(productOf(top, -1), productOf(bottom, -1));
  return bottom === 1 || top === 0 ? top : new Fraction(top, bottom);
}

function chargeFractions(left: Exact, right: Exact, meter: Meter): void {
  const [leftWords, rightWords] = [wordsIn(left), wordsIn(right)];
  chargeProduct(leftWords, rightWords, meter);
  meter.charge(30 + leftWords + rightWords);
}

// Cancelling between the operands, and not in the result, means that a long sum or product only ever divides a large
// number by a small one.

function addFractions(left: Exact, right: Exact, meter: Meter): Exact {
  const shared = gcd(bottomOf(left), bottomOf(right), meter);
  const leftShare = withoutFactor(bottomOf(left), shared);
  const top = sumOf(productOf(topOf(left), withoutFactor(bottomOf(right), shared)), productOf(topOf(right), leftShare));
  const cancelled = gcd(top, shared, meter);
  return inLowestTerms(withoutFactor(top, cancelled), productOf(leftShare, withoutFactor(bottomOf(right), cancelled)));
}

function multiplyFractions(left: Exact, top: Integer, bottom: Integer, meter: Meter): Exact {
  const first = gcd(topOf(left), bottom, meter);
  const second = gcd(top, bottomOf(left), meter);
  return inLowestTerms(
    productOf(withoutFactor(topOf(left), first), withoutFactor(top, second)),
    productOf(withoutFactor(bottomOf(left), second), withoutFactor(bottom, first)),
  );
}

export function toDouble(real: Real): number {
  if (real instanceof Float) return real.value;
  if (!(real instanceof Fraction)) return Number(real);
  if (typeof real.top === "number" && typeof real.bottom === "number") return real.top / real.bottom;
  // A 70-bit quotient whose last bit says "there was a remainder" rounds as the true value does.
  const [size, divisor] = [magnitudeOf(numeratorOf(real)), denominatorOf(real)];
  const shift = 72 - bitsIn(size) + bitsIn(divisor);
  const [top, bottom] = shift > 0 ? [size << BigInt(shift), divisor] : [size, divisor << BigInt(-shift)];
  const half = shift >> 1;
  return signOf(real) * Number((top / bottom) | (top % bottom ? 1n : 0n)) * 2 ** -half * 2 ** (half - shift);
}

export function nonFiniteName(double: number): string {
  return Number.isNaN(double) ? "+nan.0" : double > 0 ? "+inf.0" : "-inf.0";
}

export function toExact(real: Real): Exact {
  if (!(real instanceof Float)) return real;
  if (!Number.isFinite(real.value))
    throw contractError(`exact: no exact representation for ${nonFiniteName(real.value)}`);
  let [scaled, bottom] = [real.value, 1n];
  for (; !Number.isInteger(scaled); bottom *= 2n) scaled *= 2;
  return inLowestTerms(shrink(BigInt(scaled)), shrink(bottom));
}

/** An exact result, made inexact if any of the arguments was. */
export function asInexactAs(result: Real, ...sources: Real[]): Real {
  return sources.some((source) => source instanceof Float) ? new Float(toDouble(result)) : result;
}

export function add(left: Real, right: Real, meter: Meter): Real {
  if (typeof left === "number" && typeof right === "number") {
    const sum = left + right;
    if (Number.isSafeInteger(sum)) return sum;
  }
  if (left instanceof Float || right instanceof Float) {
    return left === 0 ? right : right === 0 ? left : new Float(toDouble(left) + toDouble(right));
  }
  if (isInteger(left) && isInteger(right)) {
    meter.charge(4 + ((wordsIn(left) + wordsIn(right)) >> 3));
    return sumOf(left, right);
  }
  chargeFractions(left, right, meter);
  return addFractions(left, right, meter);
}

export function negate(real: Real): Real {
  if (typeof real === "number") return 0 - real;
  if (typeof real === "bigint") return -real;
  return real instanceof Float ? new Float(-real.value) : new Fraction(-real.top, real.bottom);
}

export function subtract(left: Real, right: Real, meter: Meter): Real {
  return add(left, negate(right), meter);
}

export function multiply(left: Real, right: Real, meter: Meter): Real {
  if (left === 0 || right === 0) return 0;
  if (typeof left === "number" && typeof right === "number") {
    const product = left * right;
    if (Number.isSafeInteger(product)) return product;
  }
  if (left instanceof Float || right instanceof Float) return new Float(toDouble(left) * toDouble(right));
  if (isInteger(left) && isInteger(right)) {
    chargeProduct(wordsIn(left), wordsIn(right), meter);
    return productOf(left, right);
  }
  chargeFractions(left, right, meter);
  return multiplyFractions(left, topOf(right), bottomOf(right), meter);
}

export function divisionByZero(who: string): SchemeError {
  return new SchemeError("exn:fail:contract:divide-by-zero", `${who}: division by zero`);
}

export function divide(left: Real, right: Real, meter: Meter): Real {
  if (right === 0) throw divisionByZero("/");
  if (left === 0) return 0;
  if (typeof left === "number" && typeof right === "number" && left % right === 0) return left / right;
  if (left instanceof Float || right instanceof Float) return new Float(toDouble(left) / toDouble(right));
  chargeFractions(left, right, meter);
  return multiplyFractions(left, bottomOf(right), topOf(right), meter);
}

/** Negative, zero or positive; NaN if either is not a number. */
export function compare(left: Real, right: Real, meter: Meter): number {
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (left instanceof Fraction || right instanceof Fraction) {
    if (left instanceof Float && !Number.isFinite(left.value)) return left.value;
    if (right instanceof Float && !Number.isFinite(right.value)) return -right.value;
    const [exactLeft, exactRight] = [toExact(left), toExact(right)];
    chargeProduct(wordsIn(exactLeft), wordsIn(exactRight), meter);
    return compare(
      productOf(topOf(exactLeft), bottomOf(exactRight)),
      productOf(topOf(exactRight), bottomOf(exactLeft)),
      meter,
    );
  }
  // JavaScript compares a bigint with a number exactly.
  const first = left instanceof Float ? left.value : left;
  const second = right instanceof Float ? right.value : right;
  return first < second ? -1 : first > second ? 1 : first >= second ? 0 : Number.NaN;
}

export function signOf(real: Real): number {
  if (typeof real === "bigint") return real < 0n ? -1 : 1;
  return real instanceof Fraction ? signOf(real.top) : Math.sign(toDouble(real));
}

export function absolute(real: Real): Real {
  return real instanceof Float ? new Float(Math.abs(real.value)) : signOf(real) < 0 ? negate(real) : real;
}
