import { expand, expandBody, keywordOf } from "../../expander/expand.js";
import {
  bind,
  callKnown,
  choose,
  failure,
  Local,
  lambda,
  type Node,
  reference,
  sequence,
} from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import { Form } from "../../expander/scope.js";
import {
  badSyntax,
  expectedError,
  firstRepeated,
  listIn,
  onlyExpression,
  studentName,
} from "../../expander/syntax-checks.js";
import {
  atomAt,
  type Group,
  headOf,
  type Identifier,
  illegalDot,
  isIdentifier,
  listAt,
  partsOf,
  type Syntax,
} from "../../reader/syntax.js";
import { any, procedure, rest } from "../../runtime/kinds.js";
import { acceptsCount, arityError } from "../../runtime/messages.js";
import { internal } from "../../runtime/primitive.js";
import { SchemeError, unsupported } from "../../values/errors.js";
import { bslForm, racketForm } from "./declare.js";

export interface Formals {
  readonly items: readonly Syntax[];
  readonly tail: Syntax | undefined;
}

/** Parameters are plain names, and the body is one expression. */
export function studentLambda(
  form: Group,
  formals: Formals,
  body: readonly Syntax[],
  outer: Scope,
  name?: string,
): Node {
  if (formals.tail) throw illegalDot(formals.tail);
  const names = formals.items.map((item) => studentName(form, item, "a variable", outer));
  const repeated = firstRepeated(names);
  if (repeated) throw badSyntax(form, `found a variable that is used more than once: ${repeated.value}`, repeated);
  const scope = outer.child();
  const parameters = names.map(({ value }) => scope.show(new Local(value, "parameter")));
  return lambda(form, parameters, expand(onlyExpression(form, body, "for the function body"), scope), name);
}

interface Parameter {
  readonly identifier: Identifier;
  readonly fallback: Syntax | undefined;
}

function parseParameter(form: Group, syntax: Syntax): Parameter {
  if (isIdentifier(syntax)) return { identifier: syntax, fallback: undefined };
  const [identifier, fallback, extra] = partsOf(syntax) ?? [];
  if (isIdentifier(identifier) && fallback && !extra) return { identifier, fallback };
  const role = headOf(form) === "define" ? " for procedure argument" : "";
  throw badSyntax(form, `not an identifier, identifier with default, or keyword${role}`, syntax);
}

/** With optional and rest parameters. */
export function racketLambda(
  form: Group,
  formals: Formals,
  body: (scope: Scope) => Node,
  outer: Scope,
  name?: string,
): Node {
  const keyword = formals.items.find((item) => keywordOf(item) !== undefined);
  if (keyword) return failure(() => unsupported(`the keyword parameter #:${keywordOf(keyword)}`, keyword));
  const named = formals.items.map((item) => parseParameter(form, item));
  const written = formals.tail ? [...named, parseParameter(form, formals.tail)] : named;
  const repeated = firstRepeated(written.map(({ identifier }) => identifier));
  if (repeated) throw badSyntax(form, "duplicate argument identifier", repeated);
  const required = named.filter(({ fallback }) => !fallback).length;
  if (named.slice(0, required).some(({ fallback }) => fallback))
    throw badSyntax(form, "default-value expression missing");

  const scope = outer.child();
  const defaults: Node[] = [];
  const parameters = written.map(({ identifier: { value: parameterName }, fallback }) => {
    const parameter = new Local(parameterName);
    if (!fallback) return scope.show(parameter);
    const value = choose({ type: "supplied", parameter }, reference(parameter), expand(fallback, scope));
    defaults.push(bind(scope.addLocal(parameterName), value));
    return parameter;
  });
  const node = lambda(form, parameters, scope.wrap(sequence([...defaults, body(scope)])), name);
  return { ...node, required, hasRest: formals.tail !== undefined };
}

const expandStudentLambda: Expand = (written, scope, name) => {
  const [, formals, ...body] = written.items;
  // Messages say lambda for λ too.
  const form = listAt(written, [atomAt(written, "lambda")]);
  const { lambdaAnywhere, functionsOfNothing } = scope.unit.grammar;
  if (!lambdaAnywhere && name === undefined) throw badSyntax(form, "found a lambda that is not a function definition");
  const more = scope.unit.dialect === "asl" ? "" : "more-variable ";
  if (partsOf(formals)?.length === 0 && !functionsOfNothing)
    throw expectedError(form, "(lambda (variable more-variable ...) expression)", formals, "no variables");
  if (formals?.kind !== "list")
    throw expectedError(form, `(lambda (variable ${more}...) expression)`, formals, formals && "something else");
  return studentLambda(form, formals, body, scope, name);
};

const expandRacketLambda: Expand = (form, scope, name) => {
  const [, written, ...body] = form.items;
  if (!written) throw badSyntax(form);
  const formals = written.kind === "list" ? written : { items: [], tail: written };
  return racketLambda(form, formals, (inner) => expandBody(body, inner, form), scope, name);
};

const caseLambda: Expand = (form, scope, name) => {
  const dispatcher = internal("case-lambda", [rest(procedure)], (cases) =>
    internal(
      name ?? "case-lambda",
      [rest(any)],
      (args, machine) => {
        const chosen = cases.find((each) => acceptsCount(each, args.length));
        if (chosen) return machine.tailCall(chosen, args);
        // An empty range, so that the message names no one count.
        throw arityError({ name, minimum: 1, maximum: 0 }, args.length, machine);
      },
      cases,
    ),
  );
  const cases = form.items
    .slice(1)
    .map((clause) => expandRacketLambda(listAt(clause, [form.items[0]!, ...listIn(form, clause)]), scope, name));
  return callKnown(form, dispatcher, cases);
};

const unfinished = (dots: string): Form =>
  bslForm(dots, "Marks an unfinished part of a template; an error if it is reached.", `(define (f x) (${dots} x))`, {
    bare: true,
    expand: (form) => failure(() => templateError(dots, form)),
  });

function templateError(dots: string, form: Group): SchemeError {
  return new SchemeError("exn:fail", `${dots}: expected a finished expression, but found a template`, { place: form });
}

export const procedureForms = (): Builtin[] => [
  ...["lambda", "λ"].flatMap((name) => [
    bslForm(
      `(${name} (variable ...) expression)`,
      "Makes a function.",
      `((${name} (x) (* x x)) 4)`,
      expandStudentLambda,
    ),
    racketForm(
      `(${name} (parameter ... [optional default] ... . rest) body ...)`,
      "Makes a procedure.",
      `((${name} (x [y 2]) (* x y)) 4)`,
      expandRacketLambda,
    ),
  ]),
  racketForm(
    "(case-lambda [(parameter ...) body ...] ...)",
    "Makes a procedure with a body for each number of arguments.",
    "((case-lambda [(x) x] [(x y) y]) 1 2)",
    caseLambda,
  ),
  racketForm("(thunk body ...)", "Makes a procedure of no arguments.", "((thunk 1))", (form, scope, name) =>
    lambda(form, [], expandBody(form.items.slice(1), scope, form), name),
  ),
  ...["..", "...", "....", ".....", "......"].map(unfinished),
];
