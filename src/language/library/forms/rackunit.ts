import { formIn } from "../../expander/declare-form.js";
import { declareAll, expand } from "../../expander/expand.js";
import { bind, callKnown, constant, type Node, sequence } from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import { badSyntax, identifierIn } from "../../expander/syntax-checks.js";
import type { Group, Syntax } from "../../reader/syntax.js";
import { any, anyResult, optional, structKind } from "../../runtime/kinds.js";
import { higherOrder, internal } from "../../runtime/primitive.js";
import { isEq, isEqual, isEqv } from "../../values/equality.js";
import { isRaised, unsupported } from "../../values/errors.js";
import type { Meter } from "../../values/meter.js";
import { Regexp, Struct, StructType, type Value, VOID } from "../../values/values.js";
import { raisedValue } from "../primitives/exceptions.js";
import { immediateCheck, type Judge, recordTrial, Trial } from "./checks.js";
import { thunk } from "./control.js";
import { checkWithin } from "./test-engine.js";

const RACKUNIT = { library: "rackunit" } as const;

function comparing(same: (left: Value, right: Value, meter: Meter) => boolean, wanted: boolean): Judge {
  return function* (trial) {
    const [actual, other] = [yield* trial.value(0), yield* trial.value(1)];
    trial.expected = `${wanted ? "" : "anything but "}${trial.show(other)}`;
    return trial.verdict(same(actual, other, trial.machine) === wanted, actual);
  };
}

function being(expected: string, accepts: (value: Value) => boolean): Judge {
  return function* (trial) {
    trial.expected = expected;
    const actual = yield* trial.value(0);
    return trial.verdict(accepts(actual), actual);
  };
}

/** The first operand is a procedure, and `count` more are its arguments. */
function satisfying(count: number): Judge {
  return function* (trial) {
    trial.expected = `${count === 1 ? "a value that satisfies" : "values that satisfy"} ${trial.written(0)}`;
    const [predicate, args] = [yield* trial.value(0), [yield* trial.value(1)]];
    if (count > 1) args.push(yield* trial.value(2));
    return (yield* trial.call(predicate, ...args)) === false ? args.map((arg) => trial.show(arg)).join(" ") : undefined;
  };
}

/** Only patterns without repetition or choice, which cannot take long. */
function messageMatcher({ source, written }: Regexp): RegExp {
  if (/[*+?{(|[\\]/.test(source.replace(/\\\W/g, ""))) throw unsupported(`the regular expression ${written}`);
  return new RegExp(source, "s");
}

const checkExn: Judge = function* (trial) {
  trial.expected = `an error that satisfies ${trial.written(0)}`;
  const [predicate, action] = [yield* trial.value(0), yield* trial.value(1)];
  const matcher = predicate instanceof Regexp && messageMatcher(predicate);
  try {
    return trial.show(yield* trial.call(action));
  } catch (error) {
    if (!isRaised(error)) throw error;
    const fits = matcher
      ? matcher.test(error.message)
      : yield* trial.call(predicate, raisedValue(error, trial.machine));
    if (fits === false) throw error;
    return undefined;
  }
};

const checkNotExn: Judge = function* (trial) {
  yield* trial.call(yield* trial.value(0));
  return undefined;
};

const runsWithoutError: Judge = function* (trial) {
  yield* trial.value(0);
  return undefined;
};

const SUITE = new StructType("test-suite", ["body"], false);

/** A suite inside another runs with it. */
const runIfSuite = internal("test-suite", [anyResult], (value, machine) =>
  SUITE.describes(value) ? machine.tailCall(value.items[0]!, []) : VOID,
);

/** A procedure that runs the forms. An error in them is a failed check, and the program goes on. */
function guardedBody(form: Group, parts: readonly Syntax[], outer: Scope): Node {
  const scope = outer.child();
  const nodes = declareAll(parts, scope).map((statement) => callKnown(form, runIfSuite, [statement.expand()]));
  const guard = internal(
    "test-case",
    [any],
    higherOrder((body, machine) => recordTrial(runsWithoutError, new Trial([body], form, machine), form, false)),
  );
  return callKnown(form, guard, [thunk(form, scope.wrap(sequence(nodes)))]);
}

const makeSuite = internal("test-suite", [any], (body, machine) => new Struct(SUITE, [body], machine.trail.epoch));

function testCase(skipped: number): Expand {
  return (form, scope) =>
    scope.unit.withChecks ? guardedBody(form, form.items.slice(skipped), scope) : constant(VOID);
}

const testSuite: Expand = (form, scope, name) =>
  callKnown(form, makeSuite, [thunk(form, testCase(2)(form, scope, name))]);

const runSuite = internal(
  "run-tests",
  [structKind(SUITE), optional(any)],
  higherOrder(function* (suite, _verbosity, { outside }) {
    const before = outside.checks.failures;
    yield { procedure: suite.items[0]!, args: [] };
    return outside.checks.failures - before;
  }),
);

const runTests: Expand = (form, scope) => {
  if (form.items.length < 2) throw badSyntax(form);
  if (!scope.unit.withChecks) return constant(0);
  return callKnown(
    form,
    runSuite,
    form.items.slice(1).map((part) => expand(part, scope)),
  );
};

type Row = readonly [name: string, operands: string, doc: string, example: string, judge: Judge];

const CHECKS: readonly Row[] = [
  ["equal?", "actual expected", "two values are equal?", "'(1) '(1)", comparing(isEqual, true)],
  ["eqv?", "actual expected", "two values are eqv?", "1 1", comparing(isEqv, true)],
  ["eq?", "actual expected", "two values are eq?", "'a 'a", comparing(isEq, true)],
  ["not-equal?", "actual other", "two values are not equal?", "1 2", comparing(isEqual, false)],
  ["not-eqv?", "actual other", "two values are not eqv?", "1 2", comparing(isEqv, false)],
  ["not-eq?", "actual other", "two values are not eq?", "'a 'b", comparing(isEq, false)],
  ["=", "actual expected range", "two numbers differ by at most the range", "1.0 1.01 0.1", checkWithin],
  [
    "within",
    "actual expected range",
    "two values are equal, give or take the range",
    "'(1.0) '(1.01) 0.1",
    checkWithin,
  ],
  ["true", "actual", "a value is #t", "(< 1 2)", being("#t", (value) => value === true)],
  ["false", "actual", "a value is #f", "(< 2 1)", being("#f", (value) => value === false)],
  ["not-false", "actual", "a value is not #f", "(member 1 '(1))", being("anything but #f", (value) => value !== false)],
  ["pred", "predicate actual", "a value satisfies the predicate", "even? 2", satisfying(1)],
  ["exn", "predicate thunk", "a procedure raises an error", "exn:fail? (lambda () (/ 1 0))", checkExn],
  ["not-exn", "thunk", "a procedure raises no error", "(lambda () 1)", checkNotExn],
];

/** `test-equal?` and its kin take a name first. */
const named =
  (judge: Judge): Judge =>
  (trial) =>
    judge(trial.withoutFirst());
const rackunitForm = formIn(RACKUNIT);

export const rackunitForms = (): Builtin[] => [
  ...CHECKS.flatMap(([name, operands, doc, example, judge]) => {
    const count = operands.split(" ").length;
    const check = immediateCheck(RACKUNIT, {
      usage: `(check-${name} ${operands} [message])`,
      doc: `Checks that ${doc}.`,
      example: `(check-${name} ${example})`,
      operands: [count, count + 1],
      judge,
    });
    if (/^(?:not-eq|within)/.test(name)) return [check];
    const test = immediateCheck(RACKUNIT, {
      usage: `(test-${name} name ${operands})`,
      doc: `A named check-${name}.`,
      example: `(test-${name} "one" ${example})`,
      operands: [count + 1, count + 1],
      judge: named(judge),
    });
    return [check, test];
  }),
  immediateCheck(RACKUNIT, {
    usage: "(check comparison left right [message])",
    doc: "Checks that a comparison holds.",
    example: "(check < 1 2)",
    operands: [3, 4],
    judge: satisfying(2),
  }),
  rackunitForm(
    "(test-case name body ...)",
    "A group of checks, which an error inside it ends.",
    '(test-case "one" (check-true #t))',
    testCase(2),
  ),
  rackunitForm("(test-begin body ...)", "As test-case, without a name.", "(test-begin (check-true #t))", testCase(1)),
  rackunitForm(
    "(test-suite name test ...)",
    "Tests that wait for run-tests.",
    '(define all (test-suite "all" (check-true #t)))',
    testSuite,
  ),
  rackunitForm(
    "(define-test-suite name test ...)",
    "Defines a test-suite.",
    "(define-test-suite all (check-true #t))",
    {
      declare(form, scope) {
        const target = scope.define(identifierIn(form, form.items[1]));
        return () => bind(target, testSuite(form, scope, undefined));
      },
    },
  ),
  rackunitForm(
    "(run-tests suite)",
    "Runs a suite, and gives the number of failures.",
    '(run-tests (test-suite "all" (check-true #t)))',
    runTests,
  ),
];
