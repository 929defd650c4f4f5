import { Constant } from "../../expander/bindings.js";
import { expandFunction } from "../../expander/expand.js";
import type { Node } from "../../expander/node.js";
import {
  all,
  call,
  callKnown,
  choose,
  constant,
  Local,
  lambda,
  reference,
  some,
  withValue,
} from "../../expander/node.js";
import type { Builtin, DeclareNames } from "../../expander/scope.js";
import { Scope } from "../../expander/scope.js";
import { exactParts, identifierIn } from "../../expander/syntax-checks.js";
import { sourceText } from "../../reader/source-text.js";
import type { Syntax } from "../../reader/syntax.js";
import { headOf, nameOf, partsOf } from "../../reader/syntax.js";
import { any, boolean, isProcedure, pair } from "../../runtime/kinds.js";
import { contractViolation } from "../../runtime/messages.js";
import { higherOrder, internal } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { isEqual } from "../../values/equality.js";
import { contractError } from "../../values/errors.js";
import { isReal, isWhole, signOf, toDouble } from "../../values/numbers.js";
import type { Value } from "../../values/values.js";
import { Char, EMPTY, lengthOf, Opaque, Pair, Text, VOID } from "../../values/values.js";
import { aslForm, bslForm } from "./declare.js";
import { findStructType } from "./structs.js";

/** A signature as a value: its name, and the predicate that it stands for. */
export class Signature extends Opaque {
  constructor(
    name: string,
    readonly test: Value,
  ) {
    super("#<signature>", name);
  }
}

const makeSignature = internal("signature", [any], (test) => new Signature("<signature>", test));

/** A contract may be a predicate, or a plain value that stands for itself. */
const fits = internal("signature", [any, any], (wanted, value, machine) => {
  const test = wanted instanceof Signature ? wanted.test : wanted;
  return isProcedure(test) ? machine.tailCall(test, [value]) : isEqual(wanted, value, machine);
});

const everyItem = internal(
  "signature",
  [any, any],
  higherOrder(function* (test, value) {
    for (let rest = value; rest instanceof Pair; rest = rest.rest)
      if ((yield { procedure: test, args: [rest.first] }) === false) return false;
    return lengthOf(value) >= 0;
  }),
);

const pairPart = internal("signature", [pair, boolean], ({ first, rest }, isFirst) => (isFirst ? first : rest));
const isPair = testOf((value) => value instanceof Pair);

function testOf(accepts: (value: Value) => boolean): Value {
  return internal("signature", [any], accepts);
}

/** The signatures of the arguments and of the result, from `(A B -> C)` or `(-> A B C)`. */
function arrowParts(written: Syntax): readonly Syntax[] | undefined {
  const parts = partsOf(written) ?? [];
  const arrow = parts.findIndex((part) => nameOf(part) === "->");
  return parts.length > 1 && (arrow === 0 || arrow === parts.length - 2) ? parts.toSpliced(arrow, 1) : undefined;
}

function predicateFor(written: Syntax, scope: Scope): Node {
  const subject = new Local("subject");
  return lambda(written, [subject], conforms(written, reference(subject), scope));
}

/** Code that says whether the subject, a reference, fits a signature or a contract. */
function conforms(written: Syntax, subject: Node, scope: Scope): Node {
  const [, ...parts] = partsOf(written) ?? [];
  const each = (): Node[] => parts.map((part) => conforms(part, subject, scope));
  const name = nameOf(written) ?? "";
  if (/^(?:%|any(?:\/c)?$)/.test(name)) return constant(true);
  if (arrowParts(written)) return callKnown(written, testOf(isProcedure), [subject]);
  switch (parts.length > 0 && headOf(written)) {
    case "mixed":
    case "enum":
    case "or/c":
      return some(each());
    case "combined":
    case "and/c":
      return all(each());
    case "signature":
      return conforms(parts[0]!, subject, scope);
    case "ListOf":
    case "listof":
      return callKnown(written, everyItem, [predicateFor(parts[0]!, scope), subject]);
    case "ConsOf":
      return all([
        callKnown(written, isPair, [subject]),
        ...parts.map((part, index) =>
          withValue(callKnown(written, pairPart, [subject, constant(index === 0)]), (held) =>
            conforms(part, held, scope),
          ),
        ),
      ]);
    case "predicate":
      return call(written, expandFunction(parts[0]!, scope), subject);
  }
  const type = !scope.find(name) && findStructType(name.toLowerCase(), scope);
  if (type)
    return callKnown(
      written,
      testOf((value) => type.describes(value)),
      [subject],
    );
  const builtIn = !scope.find(name) && SIGNATURES.find((each) => each.name === name);
  return callKnown(written, fits, [builtIn ? constant(builtIn.value) : expandFunction(written, scope), subject]);
}

/** As Racket's contracts: what does not fit is an error. */
export function underContract(contract: Syntax, name: string, value: Node, scope: Scope): Node {
  return checkedAgainst(contract, name, value, scope, (wanted, given, machine) => {
    throw contractError(contractViolation(name, wanted, machine.describe(given)));
  });
}

/** The value, or for an arrow a function around it, that tells `complain` what does not fit. */
export function checkedAgainst(
  written: Syntax,
  name: string,
  value: Node,
  scope: Scope,
  complain: (wanted: string, given: Value, machine: Machine) => void,
): Node {
  const checked = (part: Syntax, node: Node): Node =>
    withValue(node, (held) => {
      const violation = internal(name, [any], (given, machine) => {
        complain(sourceText(part, 200), given, machine);
        return given;
      });
      return choose(conforms(part, held, scope), held, callKnown(part, violation, [held]));
    });
  const parts = arrowParts(written);
  if (!parts) return checked(written, value);
  const parameters = parts.slice(0, -1).map(() => new Local("argument"));
  return withValue(value, (procedure) =>
    lambda(
      written,
      parameters,
      checked(
        parts.at(-1)!,
        call(written, procedure, ...parameters.map((parameter, index) => checked(parts[index]!, reference(parameter)))),
      ),
      name,
    ),
  );
}

/** As in Racket, a violation is reported with the checks, and the program goes on. */
const declareSignature: DeclareNames = (form, scope) => {
  const [name, written] = exactParts(form, 2, "a variable and a signature") as [Syntax, Syntax];
  const { value: defined } = identifierIn(form, name);
  let hasComplained = false;
  const complain = (expected: string, given: Value, machine: Machine): void => {
    if (!hasComplained)
      machine.outside.checks.record({
        place: form,
        source: sourceText(form, 200),
        failure: { expected, actual: machine.describe(given) },
      });
    hasComplained = true;
  };
  if (scope.unit.withChecks && scope.unit.isProgram)
    (scope.signatures ??= new Map()).set(defined, (value: Node) =>
      checkedAgainst(written, defined, value, scope, complain),
    );
  return () => constant(VOID);
};

const TESTS: Readonly<Record<string, (value: Value) => boolean>> = {
  Any: () => true,
  Boolean: (value) => typeof value === "boolean",
  Char: (value) => value instanceof Char,
  EmptyList: (value) => value === EMPTY,
  False: (value) => value === false,
  Integer: isWhole,
  Natural: (value) => isWhole(value) && signOf(value) >= 0,
  Number: isReal,
  Property: (value) => typeof value === "boolean",
  Rational: (value) => isReal(value) && Number.isFinite(toDouble(value)),
  Real: isReal,
  String: (value) => value instanceof Text,
  Symbol: (value) => typeof value === "string",
  True: (value) => value === true,
};

const SIGNATURES = Object.entries(TESTS).map(
  ([name, test]) =>
    new Constant(
      { level: "asl" },
      name,
      "A signature.",
      new Signature(name === "Property" ? "<signature>" : name, testOf(test)),
    ),
);

export const signatureForms = (): Builtin[] => [
  bslForm(
    "(: name signature)",
    "Declares a signature for a definition in a program. A value that does not fit is a failed check.",
    "(: n Number) (define n 1)",
    { declare: declareSignature },
  ),
  ..."signature -> ConsOf ListOf combined enum mixed predicate"
    .split(" ")
    .map((name) =>
      aslForm(`(${name} part ...)`, "Makes a signature.", "(signature (mixed Number String))", (form, scope) =>
        callKnown(form, makeSignature, [predicateFor(form, scope)]),
      ),
    ),
  ...SIGNATURES,
];
