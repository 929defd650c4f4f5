import { formIn } from "../../expander/declare-form.js";
import { expand, expandBody } from "../../expander/expand.js";
import { callKnown, lambda, type Node, sequence, withValue } from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import {
  badSyntax,
  expectedError,
  identifierIn,
  listIn,
  onlyExpression,
  twoPartClauses,
} from "../../expander/syntax-checks.js";
import { type Group, headOf } from "../../reader/syntax.js";
import { any, procedure, rest } from "../../runtime/kinds.js";
import { higherOrder, internal } from "../../runtime/primitive.js";
import { isRaised } from "../../values/errors.js";
import type { Place } from "../../values/place.js";
import { Delayed, type Value } from "../../values/values.js";
import { raisedValue } from "../primitives/exceptions.js";
import { callWithEscape } from "../primitives/functions.js";
import { aslForm, racketForm } from "./declare.js";
import { racketLambda } from "./procedures.js";

export const thunk = (place: Place, body: Node): Node => lambda(place, [], body);

function steps(form: Group, scope: Scope): Node[] {
  if (form.items.length > 1) return form.items.slice(1).map((part) => expand(part, scope));
  throw scope.teaching
    ? expectedError(form, `at least one expression after ${headOf(form)}`, undefined)
    : badSyntax(form);
}

const begin: Expand = (form, scope) => sequence(steps(form, scope));

const begin0: Expand = (form, scope) => {
  const [first, ...others] = steps(form, scope);
  return withValue(first!, (held) => sequence([...others, held]));
};

/** Passes the form's body, not yet evaluated, to a primitive. */
function delaying(receiver: Value): Expand {
  return (form, scope) => {
    const parts = form.items.slice(1);
    const body = scope.teaching
      ? expand(onlyExpression(form, parts, `after ${headOf(form)}`), scope)
      : expandBody(parts, scope, form);
    return callKnown(form, receiver, [thunk(form, body)]);
  };
}

const makePromise = internal(
  "delay",
  [procedure],
  (compute, machine) => new Delayed([false, compute], machine.trail.epoch),
);

const timed = internal(
  "time",
  [procedure],
  higherOrder(function* (compute, { outside }) {
    const start = outside.now();
    const value = yield { procedure: compute, args: [] };
    const elapsed = Math.round(outside.now() - start);
    outside.output.write(`cpu time: ${elapsed} real time: ${elapsed} gc time: 0\n`);
    return value;
  }),
);

/** `clauses` holds predicates and handlers in turn. */
const guarded = internal(
  "with-handlers",
  [procedure, rest(any)],
  higherOrder(function* (body, clauses, machine) {
    const { diverted } = machine.outside.output;
    const diversions = diverted.length;
    try {
      return yield { procedure: body, args: [], catches: true };
    } catch (error) {
      if (!isRaised(error)) throw error;
      diverted.length = diversions;
      const args = [raisedValue(error, machine)];
      for (let index = 0; index < clauses.length; index += 2) {
        if ((yield { procedure: clauses[index]!, args }) !== false) return machine.tailCall(clauses[index + 1]!, args);
      }
      throw error;
    }
  }),
);

const withHandlers: Expand = (form, scope) => {
  const [, written, ...body] = form.items;
  const clauses = twoPartClauses(form, listIn(form, written));
  const handlers = clauses.flat().map((part) => expand(part, scope));
  return callKnown(form, guarded, [thunk(form, expandBody(body, scope, form)), ...handlers]);
};

const withEscape = internal("let/ec", [procedure], callWithEscape);

const letEscape: Expand = (form, scope) => {
  const formals = { items: [identifierIn(form, form.items[1])], tail: undefined };
  return callKnown(form, withEscape, [
    racketLambda(form, formals, (inner) => expandBody(form.items.slice(2), inner, form), scope),
  ]);
};

const BEGIN = [
  "(begin expression ...)",
  "Evaluates each in turn, and gives the last value.",
  '(begin (display "a") 2)',
] as const;
const shared = formIn({ racket: true, level: "asl" });

export const controlForms = (): Builtin[] => [
  aslForm(...BEGIN, begin),
  racketForm(...BEGIN, { expand: begin, splices: true }),
  shared(
    "(begin0 expression ...)",
    "Evaluates each in turn, and gives the first value.",
    '(begin0 1 (display "a"))',
    begin0,
  ),
  shared(
    "(delay expression)",
    "A promise to evaluate the expression when it is forced.",
    "(force (delay (+ 1 2)))",
    delaying(makePromise),
  ),
  formIn({ racket: true, level: "isl" })(
    "(time expression)",
    "Prints how many milliseconds the expression took.",
    "(time (+ 1 2))",
    delaying(timed),
  ),
  racketForm(
    "(with-handlers ([predicate handler] ...) body ...)",
    "Gives what the body raises to the first handler that wants it.",
    '(with-handlers ([exn:fail? exn-message]) (error "oops"))',
    withHandlers,
  ),
  ...["let/ec", "let/cc"].map((name) =>
    racketForm(
      `(${name} name body ...)`,
      "Names a way to leave the body early.",
      `(${name} leave (+ 1 (leave 2)))`,
      letEscape,
    ),
  ),
];
