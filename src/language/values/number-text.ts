import { chargeProduct, magnitudeOf, shrink, wordsIn } from "./integers.js";
import { numberTooLarge } from "./limits.js";
import type { Meter } from "./meter.js";
import { power } from "./number-functions.js";
import { denominatorOf, divide, multiply, negate, nonFiniteName, numeratorOf, toDouble } from "./numbers.js";
import { type Exact, Float, Fraction, type Integer, type Real } from "./values.js";

const SPECIAL_FLOATS: ReadonlyMap<string, number> = new Map([
  ["+inf.0", Number.POSITIVE_INFINITY],
  ["-inf.0", Number.NEGATIVE_INFINITY],
  ["+nan.0", Number.NaN],
  ["-nan.0", Number.NaN],
]);
const RADIXES: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16 };
const DIGITS: Readonly<Record<number, readonly [prefix: string, digits: RegExp]>> = {
  2: ["0b", /^[01]+$/],
  8: ["0o", /^[0-7]+$/],
  10: ["", /^\d+$/],
  16: ["0x", /^[\da-f]+$/],
};
const DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:[edfsl]([+-]?\d+))?$/;
/** Digits in a written number, and the size of an exact one's exponent. */
const MAX_DIGITS = 100_000;

function parseDigits(digits: string, radix: number, meter: Meter): Integer | undefined {
  const [prefix, pattern] = DIGITS[radix]!;
  if (!pattern.test(digits)) return undefined;
  if (digits.length > MAX_DIGITS) throw numberTooLarge();
  meter.charge(digits.length);
  return shrink(BigInt(prefix + digits));
}

function parseUnsigned(text: string, radix: number, exact: boolean, meter: Meter): Real | undefined {
  const [top = "", bottom, extra] = text.split("/");
  const whole = parseDigits(top, radix, meter);
  if (bottom !== undefined) {
    const divisor = extra === undefined ? parseDigits(bottom, radix, meter) : undefined;
    return whole === undefined || !divisor ? undefined : divide(whole, divisor, meter);
  }
  if (whole !== undefined) return whole;
  const decimal = radix === 10 && DECIMAL.exec(text);
  if (!decimal) return undefined;
  const [, before = "", after = "", exponent = "0"] = decimal;
  if (!exact) return new Float(Number(`${before}.${after}e${exponent}`));
  const scale = Number(exponent) - after.length;
  if (Math.abs(scale) > MAX_DIGITS) throw numberTooLarge();
  return multiply(parseDigits(before + after, 10, meter)!, power(10, scale, meter), meter);
}

export function dividesByZero(text: string): boolean {
  return /^[+-]?\d+\/0+$/.test(text);
}

export function looksComplex(text: string): boolean {
  return /^(?:(?:[+-]?\.?\d[\d./]*)?[+-](?:\.?\d[\d./]*)?i|[+-]?\.?\d[\d./]*@[+-]?\.?\d[\d./]*)$/.test(text);
}

interface Reading {
  readonly radix?: number | undefined;
  /** Whether `1.5` is exact, as it is in the teaching languages. */
  readonly exactDecimals?: boolean;
}

/** The number that `text` spells, if any. */
export function parseNumber(text: string, meter: Meter, reading: Reading = {}): Real | undefined {
  if (reading.radix === undefined && /^-?[1-9]\d{0,14}$/.test(text)) return Number(text);
  const match = /^((?:#[eibodx]){0,2})([+-]?)([\d.a-z/+-]+)$/.exec(text.toLowerCase());
  if (!match) return undefined;
  const [, prefixes = "", sign = "", body = ""] = match;
  const special = SPECIAL_FLOATS.get(sign + body);
  if (special !== undefined) return new Float(special);
  const radix = RADIXES[prefixes.replace(/[#ei]/g, "")] ?? reading.radix ?? 10;
  const inexact = prefixes.includes("i");
  const exact = prefixes.includes("e") || (!inexact && reading.exactDecimals === true);
  const size = parseUnsigned(body, radix, exact, meter);
  if (size === undefined) return undefined;
  const magnitude = inexact ? new Float(toDouble(size)) : size;
  return sign === "-" ? negate(magnitude) : magnitude;
}

function formatDouble(double: number): string {
  if (!Number.isFinite(double)) return nonFiniteName(double);
  if (Object.is(double, -0)) return "-0.0";
  const scientific = double.toExponential();
  const [mantissa = "", exponentText] = scientific.split("e");
  const exponent = Number(exponentText);
  const trailingZeros = exponent + 1 - mantissa.replace(/\D/g, "").length;
  if (exponent < -4 || (exponent > 13 && trailingZeros > 3)) return scientific;
  return Number.isInteger(double) ? `${double}.0` : String(double);
}

function formatInteger(integer: Integer, radix: number, meter: Meter): string {
  if (typeof integer === "bigint") chargeProduct(wordsIn(integer), wordsIn(integer) / 2, meter);
  return radix === 10 ? `${integer}` : integer.toString(radix);
}

export function formatNumber(real: Real, meter: Meter, radix = 10): string {
  if (real instanceof Float) return formatDouble(real.value);
  if (!(real instanceof Fraction)) return formatInteger(real, radix, meter);
  return [numeratorOf(real), denominatorOf(real)].map((part) => formatInteger(part, radix, meter)).join("/");
}

/** `scaled` with a decimal point before its last `places` digits. */
export function withDecimalPoint(scaled: bigint, places: number, meter: Meter): string {
  const digits = formatInteger(magnitudeOf(scaled), 10, meter).padStart(places + 1, "0");
  return `${scaled < 0n ? "-" : ""}${digits.slice(0, digits.length - places)}.${digits.slice(digits.length - places)}`;
}

function formatAsDecimal(exact: Exact, meter: Meter): string | undefined {
  if (!(exact instanceof Fraction)) return undefined;
  // The expansion ends if the denominator divides a power of ten, and then within as many places as it has bits.
  const bottom = denominatorOf(exact);
  const places = bottom.toString(2).length;
  const scale = BigInt(power(10, places, meter) as Integer);
  chargeProduct(wordsIn(scale), wordsIn(exact), meter);
  if (scale % bottom !== 0n) return undefined;
  const text = withDecimalPoint(numeratorOf(exact) * (scale / bottom), places, meter);
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return text.slice(0, end);
}

/** As the teaching languages print a number: `0.5`, `1/3`, `#i0.5`. */
export function formatForStudents(real: Real, meter: Meter): string {
  if (real instanceof Float) return `#i${formatDouble(real.value)}`;
  return formatAsDecimal(real, meter) ?? formatNumber(real, meter);
}
