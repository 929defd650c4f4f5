import { formIn } from "../../expander/declare-form.js";
import { expand, expandFunction } from "../../expander/expand.js";
import { callKnown, constant, failure, type Node } from "../../expander/node.js";
import type { Scope } from "../../expander/scope.js";
import { Form } from "../../expander/scope.js";
import { badSyntax } from "../../expander/syntax-checks.js";
import { sourceText } from "../../reader/source-text.js";
import type { Group, Syntax } from "../../reader/syntax.js";
import { any, rest } from "../../runtime/kinds.js";
import { expectsArguments } from "../../runtime/messages.js";
import { higherOrder, internal } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import type { Availability } from "../../values/dialect.js";
import { isRaised, SchemeError } from "../../values/errors.js";
import type { Place } from "../../values/place.js";
import { printStyle, showBriefly } from "../../values/printer.js";
import { type Value, VOID } from "../../values/values.js";
import { thunk } from "./control.js";

/** One check as it runs. `expected` is set as soon as it is known, so that an error can be shown against it. */
export class Trial {
  expected = "no error";

  constructor(
    private operands: readonly Value[],
    readonly form: Group,
    readonly machine: Machine,
  ) {}

  /** Drops a leading operand that only names the check. */
  withoutFirst(): this {
    this.operands = this.operands.slice(1);
    return this;
  }

  /** The operand at `index` as it was written. */
  written(index: number): string {
    return sourceOf(this.form.items.at(index - this.count)!);
  }

  get count(): number {
    return this.operands.length;
  }

  *call(procedure: Value, ...args: Value[]): Task<Value> {
    return yield { procedure, args, catches: true };
  }

  /** Evaluates the operand at `index`. */
  value(index: number): Task<Value> {
    return this.call(this.operands[index]!);
  }

  show(value: Value): string {
    return showBriefly(value, printStyle(this.machine.dialect), this.machine, 2000);
  }

  /** A `Judge`'s answer about a value. */
  verdict(passed: boolean, actual: Value): string | undefined {
    return passed ? undefined : this.show(actual);
  }
}

/** Gives undefined for a pass, and otherwise what happened. */
export type Judge = (trial: Trial) => Task<string | undefined>;

function sourceOf(syntax: Syntax): string {
  return sourceText(syntax, 200);
}

/** Records a check's result. An error that a program could catch is a failure like any other. */
export function* recordTrial(judge: Judge, trial: Trial, place: Place, countsIfPassed = true): Task {
  let actual: string | undefined;
  try {
    actual = yield* judge(trial);
  } catch (error) {
    if (!isRaised(error)) throw error;
    actual = `error: ${error.message}`;
  }
  const fault = actual === undefined ? undefined : { expected: trial.expected, actual };
  if (fault || countsIfPassed)
    trial.machine.outside.checks.record({ place, source: sourceOf(trial.form), failure: fault });
  return VOID;
}

export interface CheckSpec {
  readonly usage: string;
  readonly doc: string;
  readonly example: string;
  readonly operands: readonly [minimum: number, maximum: number];
  readonly judge: Judge;
  /** Whether its second operand is a function, which even a beginner may name. */
  readonly takesFunction?: true;
}

/** As in Racket, a test of a function that is not written yet fails alone, and does not stop the program. */
function expandTested(tested: Syntax, scope: Scope): Node {
  try {
    return expand(tested, scope);
  } catch (error) {
    if (!(error instanceof SchemeError) || !(error.kind === "syntax" || isRaised(error))) throw error;
    return failure(() => new SchemeError("exn:fail", error.message, { place: error.place }));
  }
}

/** Code that runs the check at once. */
function expandCheck(
  { operands: [minimum, maximum], judge, takesFunction }: CheckSpec,
  form: Group,
  scope: Scope,
  expandFirst = expand,
): Node {
  const parts = form.items.slice(1);
  if (parts.length < minimum || parts.length > maximum)
    throw badSyntax(form, expectsArguments(minimum, maximum, parts.length));
  const run = internal(
    "check",
    [rest(any)],
    higherOrder((operands, machine) => recordTrial(judge, new Trial(operands, form, machine), form)),
  );
  return callKnown(
    form,
    run,
    parts.map((part, index) =>
      thunk(form, (index === 0 ? expandFirst : takesFunction ? expandFunction : expand)(part, scope)),
    ),
  );
}

/** A check that runs where it stands, as rackunit's do. */
export function immediateCheck(availability: Availability, spec: CheckSpec): Form {
  return formIn(availability)(spec.usage, spec.doc, spec.example, (form, scope) =>
    scope.unit.withChecks ? expandCheck(spec, form, scope) : constant(VOID),
  );
}

/** A top-level check that waits for the end of the program, as the test engine's do. */
export function deferredCheck(availability: Availability, spec: CheckSpec): Form {
  const misplaced = (form: Group): never => {
    throw badSyntax(form, "found a test that is not at the top level");
  };
  return formIn(availability)(spec.usage, spec.doc, spec.example, {
    expand: misplaced,
    declare: (form, scope) => () => {
      if (scope.parent) misplaced(form);
      if (!scope.unit.withChecks) return constant(VOID);
      const enqueue = internal("check", [any], (run, { outside }) => {
        outside.checks.waiting.push({ place: form, source: sourceOf(form), run });
        return VOID;
      });
      return callKnown(form, enqueue, [thunk(form, expandCheck(spec, form, scope, expandTested))]);
    },
  });
}
