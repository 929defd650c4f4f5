import fc from "fast-check";
import Fraction from "fraction.js";
import { createSession } from "hangman-repl";
import { expect, test } from "vitest";
import { fuzzing } from "../support.js";

const evaluate = (source, options?) => createSession(options).evaluate(source).text.trim();

/** Where a part, or a product of two, outgrows one way of holding it. */
const around = (bits) => [fc.bigInt(2n ** bits - 9n, 2n ** bits + 9n), fc.bigInt(1n, 2n ** (bits / 2n + 2n))];

test("exact arithmetic agrees with fraction.js", () => {
  const size = fc.oneof(fc.bigInt(1n, 60n), ...[31n, 53n].flatMap(around), fc.bigInt(1n, 10n ** 30n));
  const fraction = fc
    .tuple(fc.constantFrom(1n, -1n), size, size)
    .map(([sign, top, bottom]) => new Fraction(sign * top, bottom));
  fc.assert(
    fc.property(fraction, fraction, (left, right) => {
      const results = [left.add(right), left.sub(right), left.mul(right), left.div(right), new Fraction(0)].map(
        (each) => each.toFraction(),
      );
      const [a, b] = [left.toFraction(), right.toFraction()];
      expect(evaluate(`(list (+ ${a} ${b}) (- ${a} ${b}) (* ${a} ${b}) (/ ${a} ${b}) (- ${a} ${a}))`)).toBe(
        `(${results.join(" ")})`,
      );
      expect(evaluate(`(list (< ${a} ${b}) (equal? ${a} (/ (* ${a} ${b}) ${b})))`)).toBe(
        `(${left.compare(right) < 0 ? "#t" : "#f"} #t)`,
      );
    }),
    fuzzing(300),
  );
});

// The expected values are Racket's.
test("a long exact sum fits a graded program's budget", () => {
  expect(evaluate("(exact->inexact (for/sum ([n (in-range 1 2001)]) (/ 1 n)))", { maxSteps: 15_000_000 })).toBe(
    "8.178368103610282",
  );
});

test("the least common multiple of one fraction is itself", () => {
  expect(evaluate("(lcm -1/2)")).toBe("1/2");
});
