import { Constant } from "../../expander/bindings.js";
import { items, kind, optional, worded } from "../../runtime/kinds.js";
import { contractViolation } from "../../runtime/messages.js";
import { declareIn, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { Float, itemsOf, listOf, type Real, type Value, VOID } from "../../values/values.js";
import { bsl, racket } from "./declare.js";
import { nextInteger, stateFromSeed } from "./racket-generator.js";
import { anySequence, drain } from "./sequences.js";

const MAX_OUTCOMES = 4294967087;
const BOUND = `(or/c (integer-in 1 ${MAX_OUTCOMES}) pseudo-random-generator?)`;
const complaint = (given: string | number): string => `expects ${BOUND} or a pseudo-random-generator, given ${given}`;
const bound = worded(
  kind("integer", (value) => (typeof value === "number" ? value : undefined), BOUND),
  ({ given }) => complaint(given),
);

/** One of `outcomes` integers. Inside `check-random`, the second side gets what the first side drew. */
export function draw(outcomes: number, { outside, trail }: Machine): number {
  const shared = outside.checks.draws;
  if (!shared) {
    const seeded = trail.read(outside.seededState)!;
    if (seeded === false || outside.mayBeSeededByClock) return outside.draw(outcomes);
    const state = itemsOf(seeded) as number[];
    const outcome = nextInteger(state, outcomes);
    trail.set(outside.seededState, listOf(state));
    return outcome;
  }
  return (shared.numbers[shared.next++] ??= outside.draw(MAX_OUTCOMES)) % outcomes;
}

function random(first: number | undefined, second: number | undefined, machine: Machine): Real {
  if (first === undefined) {
    // The two differ in the last digit. Racket does the first, and stored seeds need the second.
    const [top, bottom] = [draw(MAX_OUTCOMES, machine) + 1, MAX_OUTCOMES + 1];
    return new Float(machine.outside.seededState.value ? top * (1 / bottom) : top / bottom);
  }
  const [low, high] = second === undefined ? [0, first] : [first, second];
  if (high > low && high - low <= MAX_OUTCOMES) return low + draw(high - low, machine);
  throw contractError(
    machine.teaching ? `random: ${complaint(high)}` : contractViolation("random", BOUND, String(high)),
  );
}

/** The last draw picks the first item, so a search that varies the last draw first meets every first item early. */
function shuffle(values: Value[], machine: Machine): Value {
  if (machine.trail.read(machine.outside.seededState) !== false) {
    // After random-seed, the order of the draws must be Racket's.
    for (let index = 0; index < values.length; index++) {
      const other = draw(index + 1, machine);
      [values[index], values[other]] = [values[other]!, values[index]!];
    }
    return listOf(values);
  }
  for (let index = values.length - 2; index >= 0; index--) {
    const other = index + draw(values.length - index, machine);
    [values[index], values[other]] = [values[other]!, values[index]!];
  }
  return listOf(values);
}

const seed = kind(
  "seed",
  (value) => (typeof value === "number" && value >= 0 && value < 2 ** 31 ? value : undefined),
  "(integer-in 0 2147483647)",
);

export const randomPrimitives = (): (Primitive | Constant)[] => [
  bsl(
    "random",
    [optional(bound), optional(bound)],
    "A random integer from 0 up to a bound, or between two; with none, a fraction.",
    "(random 1)",
    random,
  ),
  racket(
    "random-seed",
    [seed],
    "Makes the draws that follow those that Racket makes from this seed.",
    "(random-seed 1) (list (random 100) (random))",
    (value, { outside, trail }) => {
      trail.set(outside.seededState, listOf(stateFromSeed(value)));
      return VOID;
    },
  ),
  declareIn({ library: "racket/random" })(
    "random-ref",
    [anySequence],
    "A random element of a sequence.",
    "(random-ref '(a))",
    (cursor, machine) => {
      const elements = drain(cursor, machine);
      if (elements.length > 0) return elements[draw(elements.length, machine)];
      throw contractError(contractViolation("random-ref", "non-empty sequence", "'()"));
    },
  ),
  racket("shuffle", [items], "The items in a random order.", "(shuffle '(a))", shuffle),
];
