import { formIn } from "../../expander/declare-form.js";
import { expand, expandBody, keywordOf } from "../../expander/expand.js";
import {
  all,
  bind,
  callKnown,
  choose,
  constant,
  Local,
  lambda,
  type Node,
  reference,
  sequence,
  withValue,
} from "../../expander/node.js";
import type { Builtin, DeclareNames, Expand, Scope } from "../../expander/scope.js";
import { badSyntax, identifierIn, listIn, twoPartClauses } from "../../expander/syntax-checks.js";
import { atomAt, type Group, headOf, type Identifier, listAt, partsOf, type Syntax } from "../../reader/syntax.js";
import { any, rest } from "../../runtime/kinds.js";
import { internal } from "../../runtime/primitive.js";
import { SchemeError, unsupported } from "../../values/errors.js";
import { listOf, VOID } from "../../values/values.js";
import { racketForm } from "./declare.js";
import { defineProcedure } from "./definitions.js";
import { PatternCompiler } from "./patterns.js";

function noMatch(form: Group, subjects: readonly Node[]): Node {
  const complain = internal("match", [rest(any)], (values, machine) => {
    const shown = machine.describe(values.length === 1 ? values[0]! : listOf(values));
    throw new SchemeError("exn:fail", `${headOf(form)}: no matching clause for ${shown}`);
  });
  return callKnown(form, complain, subjects);
}

/** With `several` subjects, each clause starts with a list of patterns. */
function matchClauses(
  form: Group,
  written: readonly Syntax[],
  subjects: readonly Node[],
  outer: Scope,
  several = false,
): Node {
  const scopes: Scope[] = [];
  const clauses = written.map((clause) => {
    const [head, ...parts] = listIn(form, clause);
    const patterns = several ? listIn(form, head) : head && [head];
    if (patterns?.length !== subjects.length) throw badSyntax(form, "syntax error in pattern", clause);
    const scope = outer.child();
    scopes.push(scope);
    const compiler = new PatternCompiler(scope, outer);
    const tests = patterns.map((pattern, index) => compiler.test(pattern, subjects[index]!));
    if (headOf(parts[0]) === "=>") throw unsupported("=> in a match clause", parts[0]);
    const guard = keywordOf(parts[0]) === "when" ? parts[1] : undefined;
    if (guard) tests.push(expand(guard, scope));
    return { test: all(tests), body: expandBody(guard ? parts.slice(2) : parts, scope, form) };
  });
  return scopes.reduce((node: Node, scope) => scope.wrap(node), {
    type: "branch",
    clauses,
    otherwise: noMatch(form, subjects),
  });
}

const match: Expand = (form, scope) => {
  const [, subject, ...clauses] = form.items;
  if (!subject) throw badSyntax(form);
  return withValue(expand(subject, scope), (held) => matchClauses(form, clauses, [held], scope));
};

const matchSeveral: Expand = (form, outer) => {
  const scope = outer.child();
  const values = listIn(form, form.items[1]).map((subject) => expand(subject, outer));
  const held = values.map(() => scope.hold(new Local("subject")));
  const matching = matchClauses(form, form.items.slice(2), held.map(reference), scope, true);
  return scope.wrap(sequence([...held.map((local, index) => bind(local, values[index]!)), matching]));
};

const matchLambda: Expand = (form, scope, name) => {
  const subject = new Local("subject");
  return lambda(form, [subject], matchClauses(form, form.items.slice(1), [reference(subject)], scope), name);
};

const matchLet: Expand = (form, scope, name) => {
  const [head, written, ...body] = form.items;
  const bindings = twoPartClauses(form, listIn(form, written));
  const column = (index: number): Syntax =>
    listAt(
      form,
      bindings.map((binding) => binding[index]!),
    );
  return matchSeveral(listAt(form, [head!, column(1), listAt(form, [column(0), ...body])]), scope, name);
};

const matchDefine: DeclareNames = (form, scope) => {
  const [, pattern, value, extra] = form.items;
  if (!pattern || !value || extra) throw badSyntax(form);
  const [subject, inner] = [new Local("subject"), scope.child()];
  const test = new PatternCompiler(inner, scope).test(pattern, reference(inner.hold(subject)));
  const copies = [...inner.ownNames()].map(([name, local]) =>
    bind(scope.define(atomAt(pattern, name) as Identifier), reference(local as Local)),
  );
  const matching = choose(test, sequence([...copies, constant(VOID)]), noMatch(form, [reference(subject)]));
  return () => inner.wrap(sequence([bind(subject, expand(value, scope)), matching]));
};

const defineMatch: DeclareNames = (form, scope) => {
  const [, header, ...clauses] = form.items;
  const parameters = listIn(form, header)
    .slice(1)
    .map((parameter) => identifierIn(form, partsOf(parameter)?.[0] ?? parameter));
  return defineProcedure(form, header, scope, (inner) =>
    matchClauses(
      form,
      clauses,
      parameters.map((parameter) => expand(parameter, inner)),
      inner,
      true,
    ),
  );
};

export const matchForms = (): Builtin[] => [
  formIn({ racket: true, level: "asl", library: "2htdp/abstraction" })(
    "(match expression [pattern answer] ...)",
    "Picks the first pattern that fits, and binds its variables.",
    "(match (list 1 2) [(list a b) (+ a b)])",
    match,
  ),
  racketForm(
    "(match* (expression ...) [(pattern ...) body ...] ...)",
    "As match, on several values.",
    "(match* (1 2) [(1 b) b])",
    matchSeveral,
  ),
  racketForm(
    "(match-lambda [pattern body ...] ...)",
    "A procedure that matches its argument.",
    "((match-lambda [(cons a _) a]) '(1 2))",
    matchLambda,
  ),
  racketForm(
    "(match-let ([pattern expression] ...) body ...)",
    "As let, with patterns.",
    "(match-let ([(list a b) '(1 2)]) b)",
    matchLet,
  ),
  racketForm(
    "(match-define pattern expression)",
    "Defines a pattern's variables.",
    "(match-define (list a b) '(1 2)) b",
    { declare: matchDefine },
  ),
  racketForm(
    "(define/match (name parameter ...) [(pattern ...) body ...] ...)",
    "Defines a procedure that matches its arguments.",
    "(define/match (f n) [(0) 'zero] [(_) 'more]) (f 0)",
    { declare: defineMatch },
  ),
];
