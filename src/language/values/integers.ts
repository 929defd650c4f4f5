import { LIMITS, numberTooLarge } from "./limits.js";
import type { Meter } from "./meter.js";
import type { Exact, Integer } from "./values.js";
import { Fraction } from "./values.js";

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function shrink(big: bigint): Integer {
  return big <= MAX_SAFE && big >= -MAX_SAFE ? Number(big) : big;
}

// These three charge nothing. Adding 0 turns JavaScript's -0 into 0.

export function sumOf(left: Integer, right: Integer): Integer {
  const isSafe = typeof left === "number" && typeof right === "number" && Number.isSafeInteger(left + right);
  return isSafe ? left + right : shrink(BigInt(left) + BigInt(right));
}

export function productOf(left: Integer, right: Integer): Integer {
  const isSafe = typeof left === "number" && typeof right === "number" && Number.isSafeInteger(left * right);
  return isSafe ? left * right + 0 : shrink(BigInt(left) * BigInt(right));
}

export function withoutFactor(whole: Integer, factor: Integer): Integer {
  if (factor === 1) return whole;
  return typeof whole === "number" && typeof factor === "number"
    ? whole / factor + 0
    : shrink(BigInt(whole) / BigInt(factor));
}

export const magnitudeOf = (big: bigint): bigint => (big < 0n ? -big : big);

/** The range of 2, 4, 8 and up to 2,048 words. */
const LOWEST = Array.from({ length: 11 }, (_, power) => -1n << BigInt((128 << power) - 1));
const HIGHEST = LOWEST.map((lowest) => ~lowest);

/** The size in 64-bit words, rounded up to a power of two, which takes far less time than an exact size. */
export function wordsIn(exact: Exact): number {
  if (typeof exact === "number") return 1;
  if (exact instanceof Fraction) return Math.max(2, wordsIn(exact.top)) + Math.max(2, wordsIn(exact.bottom));
  // A comparison looks at lengths first, so it copies nothing.
  const bounds = exact < 0n ? LOWEST : HIGHEST;
  let power = 0;
  while (power < bounds.length && (exact < 0n ? exact < bounds[power]! : exact > bounds[power]!)) power++;
  let words = 2 << power;
  if (power === bounds.length) while (BigInt.asIntN(words * 64, exact) !== exact) words *= 2;
  return words;
}

/** The size in bits, to within three. */
export function bitsIn(big: bigint): number {
  return magnitudeOf(big).toString(16).length * 4;
}

/** Charges for a product or a division, whose cost grows with both sizes. */
export function chargeProduct(leftWords: number, rightWords: number, meter: Meter): void {
  if ((leftWords + rightWords) * 64 > LIMITS.integerBits * 1.5) throw numberTooLarge();
  meter.charge(4 + Math.ceil((Math.max(leftWords, rightWords) * Math.sqrt(Math.min(leftWords, rightWords))) / 3));
}

const LEADING_BITS = 50;

/** Lehmer's shortcut: the steps of Euclid's algorithm that the leading bits decide, as one matrix. */
function leadingSteps(top: number, bottom: number): readonly [number, number, number, number] {
  let [x, y, a, b, c, d] = [top, bottom, 1, 0, 0, 1];
  while (y + c !== 0 && y + d !== 0) {
    const quotient = Math.floor((x + a) / (y + c));
    if (quotient !== Math.floor((x + b) / (y + d))) break;
    [x, y, a, b, c, d] = [y, x - quotient * y, c, d, a - quotient * c, b - quotient * d];
  }
  return [a, b, c, d];
}

function smallGcd(left: number, right: number): number {
  let [first, second] = [left, right];
  while (second !== 0) {
    // A remainder of doubles is slow.
    const rest = first < 2 ** 31 && second < 2 ** 31 ? (first | 0) % (second | 0) : first % second;
    first = second;
    second = rest;
  }
  return first;
}

/** Takes time quadratic in the smaller number, which therefore has a limit of its own. */
export function gcd(left: Integer, right: Integer, meter: Meter): Integer {
  if (typeof left === "number" && typeof right === "number") return smallGcd(Math.abs(left), Math.abs(right));
  let [large, small] = [magnitudeOf(BigInt(left)), magnitudeOf(BigInt(right))];
  if (large < small) [large, small] = [small, large];
  if (small > MAX_SAFE) {
    [large, small] = [small, large % small];
    if (wordsIn(small) * 64 > LIMITS.cancelledBits) throw numberTooLarge();
    meter.charge(wordsIn(small) * (8 + wordsIn(small) / 4));
    for (let bits = bitsIn(large); small > MAX_SAFE; ) {
      while (large >> BigInt(bits - 8) === 0n) bits -= 8;
      const shift = BigInt(bits - LEADING_BITS);
      const [a, b, c, d] = leadingSteps(Number(large >> shift), Number(small >> shift));
      [large, small] =
        b === 0
          ? [small, large % small]
          : [BigInt(a) * large + BigInt(b) * small, BigInt(c) * large + BigInt(d) * small];
      if (b === 0) bits = bitsIn(large);
    }
  }
  return small === 0n ? shrink(large) : smallGcd(Number(small), Number(large % small));
}

/** The square root, rounded down: the root of the upper half, and one step of Newton's method. */
export function integerRoot(big: bigint, meter: Meter): bigint {
  if (big < 2n ** 52n) return BigInt(Math.floor(Math.sqrt(Number(big))));
  chargeProduct(wordsIn(big), wordsIn(big) / 2, meter);
  const quarter = BigInt((bitsIn(big) >> 2) - 2);
  const near = integerRoot(big >> (2n * quarter), meter) << quarter;
  let root = (near + big / near) >> 1n;
  while (root * root > big) root--;
  return root;
}
