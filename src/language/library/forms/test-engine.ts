import type { Builtin } from "../../expander/scope.js";
import { isProcedure } from "../../runtime/kinds.js";
import { declareIn, higherOrder } from "../../runtime/primitive.js";
import type { Task } from "../../runtime/protocol.js";
import { isEqual, isEqv } from "../../values/equality.js";
import { contractError, isRaised } from "../../values/errors.js";
import { compare, isReal } from "../../values/numbers.js";
import { Float, type Real, Text, type Value, VOID } from "../../values/values.js";
import { isEqualWithin } from "../primitives/equality.js";
import { type CheckSpec, deferredCheck, type Judge, type Trial } from "./checks.js";

function* realOperand(trial: Trial, index: number): Task<Real> {
  const value = yield* trial.value(index);
  if (isReal(value)) return value;
  throw contractError(`expected a number, given ${trial.show(value)}`);
}

function sameExactly(trial: Trial, actual: Value, wanted: Value): boolean {
  if (wanted instanceof Float)
    throw contractError(
      `check-expect cannot compare inexact numbers. Try (check-within test ${trial.show(wanted)} range).`,
    );
  return isEqual(actual, wanted, trial.machine, (one, other) => {
    const refused = [one, other].find(isProcedure) ?? [one, other].find((part) => part instanceof Float);
    if (refused === undefined) return isEqv(one, other, trial.machine);
    const what = refused instanceof Float ? "an inexact number" : "a function";
    const whole = one === actual ? "" : ` (originally comparing ${trial.show(actual)} and ${trial.show(wanted)})`;
    throw contractError(
      `${refused === one ? "first" : "second"} argument of equality cannot be ${what}, given ${trial.show(refused)}${whole}`,
    );
  });
}

const checkExpect: Judge = function* (trial) {
  const wanted = yield* trial.value(1);
  trial.expected = trial.show(wanted);
  const actual = yield* trial.value(0);
  return trial.verdict(sameExactly(trial, actual, wanted), actual);
};

const checkRandom: Judge = function* (trial) {
  const { checks } = trial.machine.outside;
  const draws = { numbers: [], next: 0 };
  checks.draws = draws;
  try {
    const wanted = yield* trial.value(1);
    trial.expected = trial.show(wanted);
    draws.next = 0;
    const actual = yield* trial.value(0);
    return trial.verdict(sameExactly(trial, actual, wanted), actual);
  } finally {
    checks.draws = undefined;
  }
};

export const checkWithin: Judge = function* (trial) {
  const [wanted, range] = [yield* trial.value(1), yield* realOperand(trial, 2)];
  trial.expected = `within ${trial.show(range)} of ${trial.show(wanted)}`;
  const actual = yield* trial.value(0);
  return trial.verdict(isEqualWithin(actual, wanted, range, trial.machine), actual);
};

const checkError: Judge = function* (trial) {
  const message = trial.count > 1 ? yield* trial.value(1) : undefined;
  if (message !== undefined && !(message instanceof Text))
    throw contractError(`expected a string, given ${trial.show(message)}`);
  trial.expected = message ? `error: ${message.value}` : "an error";
  try {
    return trial.show(yield* trial.value(0));
  } catch (error) {
    if (!isRaised(error) || (message && error.message !== message.value)) throw error;
    return undefined;
  }
};

const checkMemberOf: Judge = function* (trial) {
  const choices: Value[] = [];
  for (let index = 1; index < trial.count; index++) choices.push(yield* trial.value(index));
  trial.expected = `one of ${choices.map((choice) => trial.show(choice)).join(" ")}`;
  const actual = yield* trial.value(0);
  return trial.verdict(
    choices.some((choice) => sameExactly(trial, actual, choice)),
    actual,
  );
};

const checkRange: Judge = function* (trial) {
  const [low, high] = [yield* realOperand(trial, 1), yield* realOperand(trial, 2)];
  trial.expected = `between ${trial.show(low)} and ${trial.show(high)}, inclusive`;
  const actual = yield* realOperand(trial, 0);
  return trial.verdict(compare(low, actual, trial.machine) <= 0 && compare(actual, high, trial.machine) <= 0, actual);
};

const checkSatisfied: Judge = function* (trial) {
  trial.expected = `a value that satisfies ${trial.written(1)}`;
  const actual = yield* trial.value(0);
  const answer = yield* trial.call(yield* trial.value(1), actual);
  if (typeof answer !== "boolean")
    throw contractError(`the predicate must return a boolean, but gave ${trial.show(answer)}`);
  return trial.verdict(answer, actual);
};

const spec = (
  usage: string,
  doc: string,
  example: string,
  operands: CheckSpec["operands"],
  judge: Judge,
): CheckSpec => ({ usage, doc, example, operands, judge });

export const testEngineForms = (): Builtin[] => [
  ...[
    spec(
      "(check-expect expression expected)",
      "Checks that two values are the same.",
      "(check-expect (+ 1 1) 2)",
      [2, 2],
      checkExpect,
    ),
    spec(
      "(check-random expression expected)",
      "As check-expect, with the same random numbers on both sides.",
      "(check-random (random 9) (random 9))",
      [2, 2],
      checkRandom,
    ),
    spec(
      "(check-within expression expected range)",
      "As check-expect, with numbers allowed to differ by the range.",
      "(check-within (sqrt 2) 1.41 0.01)",
      [3, 3],
      checkWithin,
    ),
    spec(
      "(check-error expression [message])",
      "Checks that the expression raises an error.",
      '(check-error (error "oops") "oops")',
      [1, 2],
      checkError,
    ),
    spec(
      "(check-member-of expression choice ...)",
      "Checks that the value is one of the choices.",
      "(check-member-of 2 1 2 3)",
      [2, Number.POSITIVE_INFINITY],
      checkMemberOf,
    ),
    spec(
      "(check-range expression low high)",
      "Checks that a number is between two others, inclusive.",
      "(check-range 2 1 3)",
      [3, 3],
      checkRange,
    ),
    {
      ...spec(
        "(check-satisfied expression predicate)",
        "Checks that the predicate holds for the value.",
        "(check-satisfied 2 even?)",
        [2, 2],
        checkSatisfied,
      ),
      takesFunction: true as const,
    },
  ].map((each) => deferredCheck({ level: "bsl", library: "test-engine/racket-tests" }, each)),
  declareIn({ library: "test-engine/racket-tests" })(
    "test",
    [],
    "Runs the checks so far. Without it they run when the program ends.",
    "(test)",
    higherOrder(function* ({ outside }) {
      for (let check = outside.checks.waiting.shift(); check; check = outside.checks.waiting.shift())
        yield { procedure: check.run, args: [] };
      return VOID;
    }),
  ),
];
