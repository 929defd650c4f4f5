import { ELEMENTARY_STEPS, elementary } from "./elementary.js";
import { SchemeError, unsupported } from "./errors.js";
import {
  bitsIn,
  chargeProduct,
  gcd,
  integerRoot,
  magnitudeOf,
  productOf,
  shrink,
  withoutFactor,
  wordsIn,
} from "./integers.js";
import { LIMITS, numberTooLarge } from "./limits.js";
import type { Meter } from "./meter.js";
import {
  asInexactAs,
  denominatorOf,
  divisionByZero,
  inLowestTerms,
  isInteger,
  numeratorOf,
  signOf,
  toDouble,
  toExact,
} from "./numbers.js";
import { type Exact, Float, Fraction, type Integer, type Real } from "./values.js";

export type Rounding = "floor" | "ceiling" | "truncate" | "round";

function roundHalfToEven(double: number): number {
  const nearest = Math.round(double);
  return Math.abs(double % 1) === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

const ROUND_DOUBLE = { floor: Math.floor, ceiling: Math.ceil, truncate: Math.trunc, round: roundHalfToEven };

export function rounded(real: Real, how: Rounding, meter: Meter): Real {
  if (real instanceof Float) return new Float(ROUND_DOUBLE[how](real.value));
  if (!(real instanceof Fraction)) return real;
  const [size, bottom, sign] = [magnitudeOf(numeratorOf(real)), denominatorOf(real), real.top < 0 ? -1n : 1n];
  chargeProduct(wordsIn(size), wordsIn(bottom), meter);
  const whole = size / bottom;
  const twiceRest = 2n * (size - whole * bottom);
  const awayFromZero = {
    floor: sign < 0n,
    ceiling: sign > 0n,
    truncate: false,
    round: twiceRest > bottom || (twiceRest === bottom && whole % 2n === 1n),
  }[how];
  return shrink(sign * (awayFromZero ? whole + 1n : whole));
}

export type Division = "quotient" | "remainder" | "modulo";

export function divideWhole(how: Division, left: Real, right: Real, meter: Meter): Real {
  if (right === 0) throw divisionByZero(how);
  if (signOf(right) === 0)
    throw new SchemeError(
      "exn:fail:contract:divide-by-zero",
      `${how}: undefined for ${1 / toDouble(right) < 0 ? "-" : ""}0.0`,
    );
  if (typeof left === "number" && typeof right === "number") {
    // Adding 0 turns JavaScript's -0 into 0.
    const rest = (left % right) + 0;
    if (how === "quotient") return (left - rest) / right + 0;
    return how === "modulo" && rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest;
  }
  if (left === 0) return 0;
  const [top, bottom] = [numeratorOf(toExact(left)), numeratorOf(toExact(right))];
  chargeProduct(2 * wordsIn(top), wordsIn(bottom), meter);
  let result = how === "quotient" ? top / bottom : top % bottom;
  if (how === "modulo" && result !== 0n && result < 0n !== bottom < 0n) result += bottom;
  return asInexactAs(shrink(result), left, right);
}

export function greatestCommonDivisor(left: Real, right: Real, meter: Meter): Real {
  const [first, second] = [toExact(left), toExact(right)];
  chargeProduct(wordsIn(first), wordsIn(second), meter);
  const [leftBottom, rightBottom] = [denominatorOf(first), denominatorOf(second)];
  const bottom = productOf(withoutFactor(leftBottom, gcd(leftBottom, rightBottom, meter)), rightBottom);
  return asInexactAs(inLowestTerms(gcd(numeratorOf(first), numeratorOf(second), meter), bottom), left, right);
}

export function complexResult(who: string): SchemeError {
  return unsupported(`${who}: a complex number`);
}

export function squareRoot(real: Real, meter: Meter): Real {
  if (signOf(real) < 0) throw complexResult("sqrt");
  const near = Math.sqrt(toDouble(real));
  if (real instanceof Float) return new Float(near);
  if (typeof real === "number") return Number.isInteger(near) && near * near === real ? near : new Float(near);
  const [top, bottom] = [numeratorOf(real), denominatorOf(real)];
  const [topRoot, bottomRoot] = [integerRoot(top, meter), integerRoot(bottom, meter)];
  if (topRoot * topRoot === top && bottomRoot * bottomRoot === bottom)
    return inLowestTerms(shrink(topRoot), shrink(bottomRoot));
  return new Float(Number.isFinite(near) ? near : Number(topRoot / bottomRoot));
}

function integerPower(base: bigint, exponent: bigint, meter: Meter): Integer {
  if (base >= -1n && base <= 1n) return Number(exponent % 2n === 0n ? base * base : base);
  const bits = Math.min(Math.log2(Math.abs(Number(base))), bitsIn(base)) * Number(exponent);
  if (bits > LIMITS.integerBits) throw numberTooLarge();
  chargeProduct(Math.ceil(bits / 128), Math.ceil(bits / 128), meter);
  return shrink(base ** exponent);
}

function exactPower(base: Exact, exponent: bigint, meter: Meter): Real {
  const size = exponent < 0n ? -exponent : exponent;
  const top = integerPower(numeratorOf(base), size, meter);
  const bottom = integerPower(denominatorOf(base), size, meter);
  return exponent < 0n ? inLowestTerms(bottom, top) : inLowestTerms(top, bottom);
}

export function power(base: Real, exponent: Real, meter: Meter): Real {
  if (exponent === 0 || base === 1) return 1;
  if (base === 0 && signOf(exponent) < 0) {
    const message = `expt: undefined for values 0 and ${toDouble(exponent)}`;
    throw new SchemeError("exn:fail:contract:divide-by-zero", message);
  }
  if (base === 0 && signOf(exponent) > 0) return 0;
  if (isInteger(exponent) && !(base instanceof Float)) return exactPower(base, BigInt(exponent), meter);
  if (exponent instanceof Fraction && exponent.top === 1 && exponent.bottom === 2) return squareRoot(base, meter);
  const [near, by] = [toDouble(base), toDouble(exponent)];
  if (near < 0 && Number.isFinite(by) && !Number.isInteger(by)) throw complexResult("expt");
  meter.charge(2 * ELEMENTARY_STEPS);
  const size = Math.abs(near) === 1 ? 1 : elementary("pow", Math.abs(near), by);
  return new Float((near < 0 || Object.is(near, -0)) && Math.abs(by % 2) === 1 ? -size : size);
}

/** The natural logarithm, also of integers too large for a double. */
export function logarithm(real: Real): number {
  if (typeof real !== "bigint") return elementary("log", toDouble(real));
  const excess = Math.max(0, bitsIn(real) - 1000);
  return Math.log(Number(real >> BigInt(excess))) + excess * Math.LN2;
}
