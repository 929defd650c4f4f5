import Fraction from "fraction.js";
import { contractError, SchemeError } from "../errors.js";
import { LIMITS, type Meter, numberTooLarge } from "../limits.js";
import { type Exact, Float, type Integer, type Real, type Value } from "./values.js";

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function isInteger(value: Value): value is Integer {
  return typeof value === "number" || typeof value === "bigint";
}

export function isReal(value: Value): value is Real {
  return isInteger(value) || value instanceof Float || value instanceof Fraction;
}

export function isWhole(value: Value): value is Integer | Float {
  return isInteger(value) || (value instanceof Float && Number.isInteger(value.value));
}

export function shrink(big: bigint): Integer {
  return big <= MAX_SAFE && big >= -MAX_SAFE ? Number(big) : big;
}

function simplify(fraction: Fraction): Exact {
  return fraction.d === 1n ? shrink(fraction.s * fraction.n) : fraction;
}

export function ratio(top: bigint, bottom: bigint): Exact {
  return simplify(new Fraction(top, bottom));
}

export function numeratorOf(exact: Exact): bigint {
  return exact instanceof Fraction ? exact.s * exact.n : BigInt(exact);
}

export function denominatorOf(exact: Exact): bigint {
  return exact instanceof Fraction ? exact.d : 1n;
}

function toFraction(exact: Exact): Fraction {
  return exact instanceof Fraction ? exact : new Fraction(BigInt(exact));
}

// fraction.js reduces the whole of each result, which for a long sum or product takes time quadratic in its digits.
// Cancelling between the operands first only ever divides a large number by a small one.

const gcd = (left: bigint, right: bigint): bigint => new Fraction(left).gcd(right).n;

/** A fraction from parts that have no common factor. */
function inLowestTerms(top: bigint, bottom: bigint): Exact {
  const [n, d] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
  return top === 0n ? 0 : simplify(Object.assign(new Fraction(), { s: top < 0n === bottom < 0n ? 1n : -1n, n, d }));
}

function addFractions(left: Exact, right: Exact): Exact {
  const [leftBottom, rightBottom] = [denominatorOf(left), denominatorOf(right)];
  const shared = gcd(leftBottom, rightBottom);
  const top = numeratorOf(left) * (rightBottom / shared) + numeratorOf(right) * (leftBottom / shared);
  const cancelled = gcd(top, shared);
  return inLowestTerms(top / cancelled, (leftBottom / shared) * (rightBottom / cancelled));
}

function multiplyFractions(left: Exact, top: bigint, bottom: bigint): Exact {
  const [first, second] = [gcd(numeratorOf(left), bottom), gcd(top, denominatorOf(left))];
  return inLowestTerms((numeratorOf(left) / first) * (top / second), (denominatorOf(left) / second) * (bottom / first));
}

/** The size in 64-bit words, rounded up to a power of two, which takes far less time than an exact size. */
export function wordsIn(exact: Exact): number {
  if (typeof exact === "number") return 1;
  if (exact instanceof Fraction) return wordsIn(exact.n) + wordsIn(exact.d);
  let words = 2;
  while (BigInt.asIntN(words * 64, exact) !== exact) words *= 2;
  return words;
}

/** The size in bits, to within three. */
export function bitsIn(big: bigint): number {
  return (big < 0n ? -big : big).toString(16).length * 4;
}

/** Charges for a product or a division, whose cost grows with both sizes. */
export function chargeProduct(leftWords: number, rightWords: number, meter: Meter): void {
  if ((leftWords + rightWords) * 64 > LIMITS.integerBits * 1.5) throw numberTooLarge();
  meter.charge(4 + Math.ceil((Math.max(leftWords, rightWords) * Math.sqrt(Math.min(leftWords, rightWords))) / 3));
}

/** Charges for reducing a fraction, which Euclid's algorithm does in quadratic time. */
export function chargeReduction(left: Exact, right: Exact, meter: Meter): void {
  const [leftWords, rightWords] = [wordsIn(left), wordsIn(right)];
  chargeProduct(leftWords, rightWords, meter);
  meter.charge(30 + leftWords * rightWords);
}

export function toDouble(real: Real): number {
  if (real instanceof Float) return real.value;
  if (!(real instanceof Fraction)) return Number(real);
  if (real.n <= MAX_SAFE && real.d <= MAX_SAFE) return real.valueOf();
  // A 70-bit quotient whose last bit says "there was a remainder" rounds as the true value does.
  const shift = 72 - bitsIn(real.n) + bitsIn(real.d);
  const [top, bottom] = shift > 0 ? [real.n << BigInt(shift), real.d] : [real.n, real.d << BigInt(-shift)];
  const half = shift >> 1;
  return Number(real.s * ((top / bottom) | (top % bottom ? 1n : 0n))) * 2 ** -half * 2 ** (half - shift);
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
  return ratio(BigInt(scaled), bottom);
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
    return shrink(BigInt(left) + BigInt(right));
  }
  chargeReduction(left, right, meter);
  return addFractions(left, right);
}

export function negate(real: Real): Real {
  if (typeof real === "number") return 0 - real;
  if (typeof real === "bigint") return -real;
  return real instanceof Float ? new Float(-real.value) : real.neg();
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
    return shrink(BigInt(left) * BigInt(right));
  }
  chargeReduction(left, right, meter);
  return multiplyFractions(left, numeratorOf(right), denominatorOf(right));
}

export function divisionByZero(who: string): SchemeError {
  return new SchemeError("exn:fail:contract:divide-by-zero", `${who}: division by zero`);
}

export function divide(left: Real, right: Real, meter: Meter): Real {
  if (right === 0) throw divisionByZero("/");
  if (left === 0) return 0;
  if (typeof left === "number" && typeof right === "number" && left % right === 0) return left / right;
  if (left instanceof Float || right instanceof Float) return new Float(toDouble(left) / toDouble(right));
  chargeReduction(left, right, meter);
  return multiplyFractions(left, denominatorOf(right), numeratorOf(right));
}

/** Negative, zero or positive; NaN if either is not a number. */
export function compare(left: Real, right: Real, meter: Meter): number {
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (left instanceof Fraction || right instanceof Fraction) {
    if (left instanceof Float && !Number.isFinite(left.value)) return left.value;
    if (right instanceof Float && !Number.isFinite(right.value)) return -right.value;
    const [exactLeft, exactRight] = [toExact(left), toExact(right)];
    chargeProduct(wordsIn(exactLeft), wordsIn(exactRight), meter);
    return toFraction(exactLeft).compare(toFraction(exactRight));
  }
  // JavaScript compares a bigint with a number exactly.
  const first = left instanceof Float ? left.value : left;
  const second = right instanceof Float ? right.value : right;
  return first < second ? -1 : first > second ? 1 : first >= second ? 0 : Number.NaN;
}

export function signOf(real: Real): number {
  if (typeof real === "bigint") return real < 0n ? -1 : 1;
  return real instanceof Fraction ? Number(real.s) : Math.sign(toDouble(real));
}

export function absolute(real: Real): Real {
  return real instanceof Float ? new Float(Math.abs(real.value)) : signOf(real) < 0 ? negate(real) : real;
}
