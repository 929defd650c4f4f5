import { items, kind, optional, worded } from "../../runtime/kinds.js";
import { contractViolation } from "../../runtime/messages.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { Float, listOf, type Real, type Value } from "../../values/values.js";
import { bsl, racket } from "./declare.js";

const MAX_OUTCOMES = 4294967087;
const BOUND = `(or/c (integer-in 1 ${MAX_OUTCOMES}) pseudo-random-generator?)`;
const complaint = (given: string | number): string => `expects ${BOUND} or a pseudo-random-generator, given ${given}`;
const bound = worded(
  kind("integer", (value) => (typeof value === "number" ? value : undefined), BOUND),
  ({ given }) => complaint(given),
);

/** One of `outcomes` integers. Inside `check-random`, the second side gets what the first side drew. */
export function draw(outcomes: number, { outside }: Machine): number {
  const shared = outside.checks.draws;
  if (!shared) return outside.draw(outcomes);
  return (shared.numbers[shared.next++] ??= outside.draw(MAX_OUTCOMES)) % outcomes;
}

function random(first: number | undefined, second: number | undefined, machine: Machine): Real {
  if (first === undefined) return new Float((draw(MAX_OUTCOMES, machine) + 1) / (MAX_OUTCOMES + 1));
  const [low, high] = second === undefined ? [0, first] : [first, second];
  if (high > low && high - low <= MAX_OUTCOMES) return low + draw(high - low, machine);
  throw contractError(
    machine.teaching ? `random: ${complaint(high)}` : contractViolation("random", BOUND, String(high)),
  );
}

/** The last draw picks the first item, so a search that varies the last draw first meets every first item early. */
function shuffle(values: Value[], machine: Machine): Value {
  for (let index = values.length - 2; index >= 0; index--) {
    const other = index + draw(values.length - index, machine);
    [values[index], values[other]] = [values[other]!, values[index]!];
  }
  return listOf(values);
}

export const randomPrimitives = [
  bsl(
    "random",
    [optional(bound), optional(bound)],
    "A random integer from 0 up to a bound, or between two; with none, a fraction.",
    "(random 1)",
    random,
  ),
  racket("shuffle", [items], "The items in a random order.", "(shuffle '(a))", shuffle),
];
