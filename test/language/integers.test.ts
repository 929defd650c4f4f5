import fc from "fast-check";
import { test } from "vitest";
import { gcd, integerRoot } from "../../src/language/values/integers.js";
import { UNMETERED } from "../../src/language/values/meter.js";
import { fuzzing } from "../support.js";

const natural = fc.nat(600).chain((bits) => fc.bigInt(0n, 2n ** BigInt(bits)));

function euclid(left, right) {
  let [large, small] = [left, right];
  while (small !== 0n) [large, small] = [small, large % small];
  return large;
}

test("gcd agrees with Euclid", () => {
  fc.assert(
    fc.property(
      natural,
      natural,
      natural,
      (a, b, shared) => BigInt(gcd(-a * shared, b * shared, UNMETERED)) === euclid(a * shared, b * shared),
    ),
    fuzzing(2000),
  );
});

test("an integer's root is the largest whose square fits", () => {
  fc.assert(
    fc.property(
      natural,
      fc.constantFrom(0n, 1n),
      (root, side) => integerRoot(root * root + 2n * root * side, UNMETERED) === root,
    ),
    fuzzing(2000),
  );
});
