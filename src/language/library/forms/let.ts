import { formIn } from "../../expander/declare-form.js";
import { expand, expandBody } from "../../expander/expand.js";
import { bind, call, choose, constant, Local, lambda, type Node, reference, sequence } from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import {
  badSyntax,
  expectedError,
  firstRepeated,
  identifierIn,
  listIn,
  onlyExpression,
  studentName,
} from "../../expander/syntax-checks.js";
import { type Group, headOf, type Identifier, isIdentifier, partsOf, type Syntax } from "../../reader/syntax.js";
import { VOID } from "../../values/values.js";
import { islForm, racketForm } from "./declare.js";
import { bindValues } from "./several-values.js";

interface Binder {
  readonly names: readonly Identifier[];
  readonly value: Syntax;
}

/** How one family of `let` forms is written. */
interface LetSyntax {
  readonly multiple?: true;
  binders(form: Group, written: Syntax | undefined, scope: Scope): Binder[];
  body(form: Group, parts: readonly Syntax[], scope: Scope): Node;
  repeated(name: string): string;
}

const STUDENT: LetSyntax = {
  binders(form, written, scope) {
    const bindings = partsOf(written);
    if (!bindings) throw expectedError(form, `at least one binding (in parentheses) after ${headOf(form)}`, written);
    return bindings.map((binding) => {
      const [first, ...rest] = partsOf(binding) ?? [];
      if (!first) throw expectedError(form, "a binding with a variable and an expression", binding);
      const name = studentName(form, first, "a variable for a binding", scope);
      return { names: [name], value: onlyExpression(form, rest, `after the name ${name.value}`) };
    });
  },
  body: (form, parts, scope) => expand(onlyExpression(form, parts, "after the bindings"), scope),
  repeated: (name) => `${name} was defined locally more than once`,
};

function racketSyntax(names: (form: Group, written: Syntax) => readonly Syntax[]): LetSyntax {
  return {
    binders: (form, written) =>
      listIn(form, written).map((binding) => {
        const [first, value, extra] = partsOf(binding) ?? [];
        if (!first || !value || extra)
          throw badSyntax(form, "bad syntax (not an identifier and expression for a binding)", binding);
        return { names: names(form, first).map((name) => identifierIn(form, name)), value };
      }),
    body(form, parts, scope) {
      if (parts.length > 0) return expandBody(parts, scope, form);
      throw badSyntax(form, `bad syntax (missing ${headOf(form) === "let" ? "binding pairs or " : ""}body)`);
    },
    repeated: () => "duplicate identifier",
  };
}

const RACKET = racketSyntax((_form, name) => [name]);
const VALUES: LetSyntax = { ...racketSyntax(listIn), multiple: true };

function distinct(family: LetSyntax, form: Group, binders: readonly Binder[]): void {
  const repeated = firstRepeated(binders.flatMap(({ names }) => names));
  if (repeated) throw badSyntax(form, family.repeated(repeated.value), repeated);
}

/** Which of a `let`'s names its value expressions see: none, the earlier ones, or all. */
type Visibility = "let" | "let*" | "letrec";

function bindingForm(family: LetSyntax, visibility: Visibility): Expand {
  return (form, outer) => {
    const [, written, ...body] = form.items;
    const binders = family.binders(form, written, outer);
    if (visibility !== "let*") distinct(family, form, binders);
    const scope = outer.child();
    const declare = ({ names }: Binder): Local[] =>
      names.map(({ value }) => scope.addLocal(value, visibility === "letrec" ? "definition" : "binding"));
    const declared = visibility === "letrec" ? binders.map(declare) : [];
    const nodes = binders.map((binder, index) => {
      const value = expand(binder.value, visibility === "let" ? outer : scope, binder.names[0]?.value);
      const locals = declared[index] ?? declare(binder);
      return family.multiple ? bindValues(form, locals, value) : bind(locals[0]!, value);
    });
    return scope.wrap(sequence([...nodes, family.body(form, body, scope)]));
  };
}

/** Binds a procedure that can call itself, and calls it on the binders' values. */
function loop(
  form: Group,
  name: string,
  binders: readonly Binder[],
  outer: Scope,
  body: (scope: Scope, self: Node) => Node,
): Node {
  const starts = binders.map(({ value }) => expand(value, outer));
  const scope = outer.child();
  const self = scope.addLocal(name);
  const inner = scope.child();
  const parameters = binders.map(({ names }) => inner.show(new Local(names[0]!.value)));
  const procedure = lambda(form, parameters, body(inner, reference(self)), name);
  return scope.wrap(sequence([bind(self, procedure), call(form, reference(self), ...starts)]));
}

function namedLet(family: LetSyntax): Expand {
  return (form, scope) => {
    const [, name, written, ...body] = form.items;
    if (!isIdentifier(name)) throw expectedError(form, `a function name after ${headOf(form)}`, name);
    const binders = family.binders(form, written, scope);
    if (binders.length === 0 && !scope.unit.grammar.functionsOfNothing)
      throw expectedError(form, "at least one binding (in parentheses) after the function name", written, "none");
    distinct(family, form, binders);
    return loop(form, name.value, binders, scope, (inner) => family.body(form, body, inner));
  };
}

function plainOrNamedLet(family: LetSyntax): Expand {
  const [plain, named] = [bindingForm(family, "let"), namedLet(family)];
  return (form, scope, name) =>
    (isIdentifier(form.items[1]) && scope.unit.grammar.namedLet ? named : plain)(form, scope, name);
}

const doLoop: Expand = (form, outer) => {
  const [, variables, ending, ...body] = form.items;
  const clauses = listIn(form, variables).map((clause) => listIn(form, clause));
  const [test, ...results] = listIn(form, ending);
  if (!test || clauses.some(({ length }) => length < 2 || length > 3)) throw badSyntax(form);
  const binders = clauses.map(([name, value]) => ({ names: [identifierIn(form, name)], value: value! }));
  return loop(form, "#<do>", binders, outer, (scope, self) => {
    const again = call(form, self, ...clauses.map(([name, , step]) => expand(step ?? name!, scope)));
    const result = results.length > 0 ? expandBody(results, scope, form) : constant(VOID);
    return choose(expand(test, scope), result, sequence([...body.map((part) => expand(part, scope)), again]));
  });
};

const DOCS: Readonly<Record<Visibility, readonly [doc: string, example: string]>> = {
  let: ["Names values. With a name before the bindings, makes a loop.", "(let ([x 2] [y 3]) (* x y))"],
  "let*": ["Names values, each of which can use the ones before it.", "(let* ([x 2] [y (+ x 1)]) (* x y))"],
  letrec: [
    "Names values that can all refer to each other.",
    "(letrec ([f (lambda (n) (if (= n 0) 1 (* n (f (- n 1)))))]) (f 5))",
  ],
};

export const bindingForms = (): Builtin[] => [
  ...(["let", "let*", "letrec"] as const).flatMap((name) => {
    const expander = (family: LetSyntax): Expand =>
      name === "let" ? plainOrNamedLet(family) : bindingForm(family, name);
    return [
      islForm(`(${name} ([name expression] ...) expression)`, ...DOCS[name], expander(STUDENT)),
      racketForm(`(${name} ([name expression] ...) body ...)`, ...DOCS[name], expander(RACKET)),
      racketForm(
        `(${name}-values ([(name ...) expression] ...) body ...)`,
        `As ${name}, with a name for each of several values.`,
        `(${name}-values ([(x y) (values 2 3)]) (* x y))`,
        bindingForm(VALUES, name),
      ),
    ];
  }),
  formIn({ level: "isl+" })(
    "(recur name ([variable expression] ...) expression)",
    "Makes a loop.",
    "(recur go ([n 5]) (if (zero? n) 1 (* n (go (sub1 n)))))",
    namedLet(STUDENT),
  ),
  racketForm(
    "(do ([name start step] ...) (done? result ...) body ...)",
    "Repeats until done.",
    "(do ([i 0 (add1 i)] [sum 0 (+ sum i)]) ((= i 4) sum))",
    doLoop,
  ),
];
