import { formIn } from "../../expander/declare-form.js";
import { declareAll, expand, expandBody, resolve } from "../../expander/expand.js";
import { assign, bind, callKnown, constant, Local, type Node, sequence, type Target } from "../../expander/node.js";
import type { Builtin, DeclareNames, Expand, Scope } from "../../expander/scope.js";
import {
  badSyntax,
  expectedError,
  identifierIn,
  listIn,
  onlyExpression,
  studentName,
} from "../../expander/syntax-checks.js";
import {
  type Group,
  headOf,
  type Identifier,
  isIdentifier,
  nameOf,
  partsOf,
  type Syntax,
} from "../../reader/syntax.js";
import { any } from "../../runtime/kinds.js";
import { internal } from "../../runtime/primitive.js";
import type { Place } from "../../values/place.js";
import { SET_RESULT, Variable, VOID } from "../../values/values.js";
import { aslForm, bslForm, islForm, racketForm } from "./declare.js";
import { racketLambda, studentLambda } from "./procedures.js";
import { bindValues } from "./several-values.js";
import { underContract } from "./signatures.js";

function defineAs(identifier: Identifier, scope: Scope, value: () => Node, role?: number | "constant"): () => Node {
  const target = scope.define(identifier, role);
  const through = intercepted(identifier, target, scope);
  return () => bind(target, through(scope.signatures?.get(identifier.value)?.(value()) ?? value()));
}

/** Lets the session see a value on its way into a top-level variable. */
function intercepted(place: Place, target: Target, scope: Scope): (value: Node) => Node {
  const through = target instanceof Variable ? scope.unit.intercept?.(target.name) : undefined;
  return (value) => (through ? callKnown(place, internal("define", [any], through), [value]) : value);
}

const studentDefine: DeclareNames = (form, scope) => {
  const [, header, ...body] = form.items;
  if (header?.kind !== "list") {
    const name = studentName(
      form,
      header,
      "a variable name, or a function name and its variables (in parentheses)",
      scope,
    );
    const value = onlyExpression(form, body, `after the variable name ${name.value}`);
    const parameters = /^(?:lambda|λ)$/.test(headOf(value) ?? "") ? partsOf(partsOf(value)?.[1])?.length : undefined;
    return defineAs(name, scope, () => expand(value, scope, name.value), parameters ?? "constant");
  }
  const [first, ...items] = header.items;
  const name = studentName(form, first, first ? "the name of the function" : "a name for the function", scope);
  if (items.length === 0 && !scope.unit.grammar.functionsOfNothing)
    throw expectedError(form, "at least one variable after the function name", header, "none");
  return defineAs(
    name,
    scope,
    () => studentLambda(form, { items, tail: header.tail }, body, scope, name.value),
    items.length,
  );
};

/** `header` is a name, `(name parameter ...)`, or such a list around another. */
export function defineProcedure(
  form: Group,
  header: Syntax | undefined,
  scope: Scope,
  value: (scope: Scope, name: string) => Node,
): () => Node {
  if (header?.kind !== "list") {
    const name = identifierIn(form, header);
    return defineAs(name, scope, () => value(scope, name.value));
  }
  const [inner, ...items] = header.items;
  return defineProcedure(form, inner, scope, (outer, name) =>
    racketLambda(form, { items, tail: header.tail }, (body) => value(body, name), outer, name),
  );
}

const racketDefine: DeclareNames = (form, scope) => {
  const [, header, ...body] = form.items;
  if (header?.kind === "list" && body.length === 0)
    throw badSyntax(form, "bad syntax (no expressions for procedure body)");
  if (!isIdentifier(header)) return defineProcedure(form, header, scope, (inner) => expandBody(body, inner, form));
  const [value, extra] = body;
  if (!value || extra)
    throw badSyntax(form, `bad syntax (${extra ? "multiple expressions" : "missing expression"} after identifier)`);
  return defineAs(header, scope, () => expand(value, scope, header.value));
};

const defineWithContract: DeclareNames = (form, scope) => {
  const [keyword, header, contract, ...body] = form.items;
  const name = nameOf(header) ?? headOf(header);
  if (name === undefined || !contract) throw badSyntax(form);
  (scope.signatures ??= new Map()).set(name, (value: Node) => underContract(contract, name, value, scope));
  return racketDefine({ ...form, items: [keyword!, header!, ...body] }, scope);
};

const defineValues: DeclareNames = (form, scope) => {
  const [, names, value, extra] = form.items;
  if (!value || extra) throw badSyntax(form);
  const targets = listIn(form, names).map((name) => scope.define(identifierIn(form, name)));
  const through = new Map(targets.map((target) => [target, intercepted(form, target, scope)]));
  return () =>
    bindValues(form, targets, expand(value, scope), (target, each) => bind(target, through.get(target)!(each)));
};

/** `local`, given how to expand what follows the definitions. */
function local(body: (form: Group, parts: readonly Syntax[], scope: Scope) => Node): Expand {
  return (form, outer) => {
    const [, written, ...parts] = form.items;
    const definitions = partsOf(written);
    if (!definitions) throw expectedError(form, "at least one definition (in square brackets) after local", written);
    const scope = outer.child();
    const nodes = declareAll(definitions, scope).map((statement) => {
      const node = statement.expand();
      if (!statement.isDefinition) throw expectedError(form, "a definition", statement.syntax);
      return node;
    });
    return scope.wrap(sequence([...nodes, body(form, parts, scope)]));
  };
}

function assignment(form: Group, name: Identifier, value: Syntax, scope: Scope, refusal: string): Node {
  const current = expand(name, scope);
  if (current.type === "failure") return current;
  const isImported = current.type === "reference" && scope.unit.namespace.imports.get(name.value) === current.target;
  if (current.type !== "reference" || isImported) throw badSyntax(form, refusal, name);
  const { target } = current;
  if (target instanceof Local && target.role === "parameter") throw badSyntax(form, refusal, name);
  // A game may be put in place by set!. A list that a program changes so is its own business.
  const assigned = expand(value, scope, name.value);
  const change = assign(
    target,
    name.value.startsWith("hangman") ? intercepted(form, target, scope)(assigned) : assigned,
  );
  const isUncertain =
    target instanceof Variable ? !scope.unit.isProgram && target.value === undefined : target.role === "definition";
  return isUncertain ? sequence([current, change]) : change;
}

const studentSet: Expand = (form, scope) => {
  const [, written, ...rest] = form.items;
  const name = studentName(form, written, "a variable after set!", scope);
  const refusal = `expected a mutable variable after set!, but found a variable that cannot be modified: ${name.value}`;
  const change = assignment(form, name, onlyExpression(form, rest, "for the new value"), scope, refusal);
  return sequence([change, constant(SET_RESULT)]);
};

const racketSet: Expand = (form, scope) => {
  const [, name, value, extra] = form.items;
  if (!value || extra) throw badSyntax(form);
  if (!isIdentifier(name)) throw badSyntax(form, "not an identifier", name);
  if (scope.unit.isProgram && !resolve(name.value, scope)) throw badSyntax(form, "unbound identifier", name);
  return assignment(form, name, value, scope, "cannot mutate module-required identifier");
};

const linking: DeclareNames = (form, scope) => {
  if (scope.parent) throw badSyntax(form, "not at module level or top level");
  scope.unit.link(form);
  return () => constant(VOID);
};

export const definitionForms = (): Builtin[] => [
  bslForm(
    "(define (name variable ...) expression)",
    "Defines a function or, as (define name expression), a constant.",
    "(define (double x) (* 2 x)) (double 4)",
    { declare: studentDefine },
  ),
  racketForm(
    "(define (name parameter ...) body ...)",
    "Defines a procedure or, as (define name expression), a variable.",
    "(define (double x) (* 2 x)) (double 4)",
    { declare: racketDefine },
  ),
  racketForm(
    "(define-values (name ...) expression)",
    "Defines a name for each value.",
    "(define-values (a b) (values 1 2)) b",
    { declare: defineValues },
  ),
  racketForm(
    "(define/contract (name parameter ...) contract body ...)",
    "As define, and checks the arguments and the result.",
    "(define/contract (twice n) (-> number? number?) (* 2 n)) (twice 'a)",
    { declare: defineWithContract },
  ),
  islForm(
    "(local [definition ...] expression)",
    "Makes definitions for one expression.",
    "(local [(define x 2)] (* x x))",
    local((form, parts, scope) => expand(onlyExpression(form, parts, "after the local definitions"), scope)),
  ),
  racketForm(
    "(local [definition ...] body ...)",
    "Makes definitions for a body.",
    "(local [(define x 2)] (* x x))",
    local((form, parts, scope) => expandBody(parts, scope, form)),
  ),
  aslForm(
    "(set! variable expression)",
    "Gives a variable a new value.",
    "(define n 1) (begin (set! n 2) n)",
    studentSet,
  ),
  racketForm("(set! variable expression)", "Gives a variable a new value.", "(define n 1) (set! n 2) n", racketSet),
  formIn({ racket: true, level: "bsl" })(
    "(require library ...)",
    "Uses a library, or a file in or below the program's folder.",
    "(require racket/list)",
    { declare: linking },
  ),
  racketForm(
    "(provide name ...)",
    "Lets programs that require this file use the names.",
    "(provide (all-defined-out))",
    { declare: linking },
  ),
  racketForm(
    "(module+ test form ...)",
    "Forms that the run command evaluates after the program, as it does those of (module+ main ...).",
    "(module+ test)",
    { declare: linking },
  ),
];
