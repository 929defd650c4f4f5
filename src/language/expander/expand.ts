import { type Group, headOf, type Identifier, illegalDot, isIdentifier, type Syntax } from "../reader/syntax.js";
import { expectsArguments, typeAsFunction } from "../runtime/messages.js";
import { Primitive } from "../runtime/primitive.js";
import { SchemeError, syntaxError, unsupported } from "../values/errors.js";
import { Keyword, StructType, Variable } from "../values/values.js";
import { Constant, Unsupported } from "./bindings.js";
import { hintFor } from "./hints.js";
import { constant, failure, Local, type Node, sequence, type Target } from "./node.js";
import type { Binding, Scope } from "./scope.js";
import { Form } from "./scope.js";
import { describeSyntax } from "./syntax-checks.js";

/** The key under which a namespace notes a library whose names are unknown. No identifier is written so. */
export const UNKNOWN_LIBRARY = "#<library>";

export function resolve(name: string, scope: Scope): Binding | undefined {
  const { vocabulary, dialect } = scope.unit;
  return scope.find(name) ?? (vocabulary.racketHas(name, dialect) ? new Unsupported(name) : undefined);
}

/** Whether the syntax is this built-in keyword, such as `else`, and not a variable of the same name. */
export function isKeyword(syntax: Syntax | undefined, name: string, scope: Scope): boolean {
  if (!isIdentifier(syntax) || syntax.value !== name) return false;
  const binding = scope.find(name);
  return !(binding instanceof Local || binding instanceof Variable);
}

export function keywordOf(syntax: Syntax | undefined): string | undefined {
  return syntax?.kind === "atom" && syntax.value instanceof Keyword ? syntax.value.name : undefined;
}

function notDefined(identifier: Identifier, scope: Scope, isOperator: boolean): SchemeError {
  const name = identifier.value;
  const library = scope.find(UNKNOWN_LIBRARY);
  if (library instanceof Unsupported) return unsupported(`${name} (from ${library.name})`, identifier);
  let message = `${name}: undefined;\n cannot reference an identifier before its definition`;
  if (scope.teaching) message = `${name}: this ${isOperator ? "function" : "variable"} is not defined`;
  else if (scope.unit.isProgram) message = `${name}: unbound identifier`;
  const details = { place: identifier, hint: hintFor(name, scope, isOperator) };
  return new SchemeError("exn:fail:contract:variable", message, details);
}

function usedTooEarly(identifier: Identifier, target: Target, { teaching }: Scope): SchemeError {
  const name = identifier.value;
  const [forStudents, reason] =
    target instanceof Local
      ? [`local variable used before its definition: ${name}`, "cannot use before initialization"]
      : [`${name} is used here before its definition`, "cannot reference an identifier before its definition"];
  const message = teaching ? forStudents : `${name}: undefined;\n ${reason}`;
  return new SchemeError("exn:fail:contract:variable", message, { place: identifier });
}

function expandIdentifier(identifier: Identifier, scope: Scope, isOperator: boolean): Node {
  const name = identifier.value;
  const binding = resolve(name, scope);
  if (binding instanceof Primitive) return constant(binding);
  if (binding instanceof Constant) return constant(binding.value);
  if (binding instanceof Unsupported) return failure(() => unsupported(binding.name, identifier));
  if (binding instanceof StructType) {
    throw syntaxError(
      `${name}: ${isOperator ? typeAsFunction(name) : `structure type; do you mean make-${name}`}`,
      identifier,
    );
  }
  if (binding instanceof Form) {
    const { bare, expand } = binding.behaviour;
    if (bare && expand)
      return expand({ ...identifier, kind: "list", items: [identifier], tail: undefined }, scope, name);
    // In Racket these are procedures.
    if (binding.availability.library === "rackunit")
      return failure(() => unsupported(`${name} as a value`, identifier));
    const problem = scope.teaching ? `expected an open parenthesis before ${name}, but found none` : "bad syntax";
    throw syntaxError(`${name}: ${problem}`, identifier);
  }
  const { isProgram } = scope.unit;
  if (!binding && isProgram) {
    const error = notDefined(identifier, scope, isOperator);
    if (error.kind !== "unsupported") throw error;
    return failure(() => error);
  }
  const target = binding ?? scope.variable(name);
  const isDeclared = isProgram || target instanceof Local;
  // Finding a hint is slow and is not charged, so a loop that catches the error must not repeat it.
  let error: SchemeError | undefined;
  const missing = (): SchemeError =>
    (error ??= isDeclared ? usedTooEarly(identifier, target, scope) : notDefined(identifier, scope, isOperator));
  return { type: "reference", target, missing };
}

/** What the first-order levels take a name for: a function of so many parameters, one that is built in, or a value. */
function roleOf({ value: name }: Identifier, scope: Scope): number | "built in" | "constant" | undefined {
  const { grammar, namespace } = scope.unit;
  const binding = grammar.functionsAreValues ? undefined : scope.find(name);
  if (binding instanceof Local) return "constant";
  if (binding instanceof Variable) return namespace.roles.get(name);
  // What Racket's own libraries add is not held to the level.
  const isPlain = binding instanceof Primitive && binding.availability.racket && namespace.imports.has(name);
  return binding instanceof Primitive && !isPlain && !scope.unit.promptNames?.has(name) ? "built in" : undefined;
}

/** For the places where even a beginner may name a function, such as a clause of `big-bang`. */
export function expandFunction(syntax: Syntax, scope: Scope): Node {
  return isIdentifier(syntax) ? expandIdentifier(syntax, scope, false) : expand(syntax, scope);
}

function checkOperator(form: Group, head: Syntax, scope: Scope): void {
  const refuse = (found: string): never => {
    throw syntaxError(`function call: expected a function after the open parenthesis, but found ${found}`, head);
  };
  if (!isIdentifier(head)) return scope.unit.grammar.lambdaAnywhere ? undefined : refuse(describeSyntax(head));
  const [role, count] = [roleOf(head, scope), form.items.length - 1];
  if (role === "constant") refuse("a variable");
  if (typeof role === "number" && role !== count)
    throw syntaxError(`${head.value}: ${expectsArguments(role, role, count)}`, form);
  if (!scope.unit.grammar.functionsAreValues && /^(?:true|false)$/.test(head.value)) refuse(head.value);
}

/** Only primitives take keyword arguments. */
function expandKeywordCall(form: Group, operator: Node, scope: Scope): Node {
  const keywords: string[] = [];
  const values: Node[] = [];
  const positional: Node[] = [];
  for (let index = 1; index < form.items.length; index++) {
    const keyword = keywordOf(form.items[index]);
    const operand = form.items[keyword === undefined ? index : ++index];
    if (!operand) throw syntaxError("application: missing argument expression after keyword", form);
    if (keyword !== undefined) keywords.push(keyword);
    (keyword === undefined ? positional : values).push(expand(operand, scope));
  }
  const primitive = operator.type === "constant" && operator.value instanceof Primitive ? operator.value : undefined;
  const unknown = keywords.find((keyword) => !primitive?.takesKeyword(keyword));
  if (unknown !== undefined) return failure(() => unsupported(`the keyword argument #:${unknown}`, form));
  return { type: "call", operator, operands: [...values, ...positional], keywords, place: form };
}

function expandCall(form: Group, scope: Scope): Node {
  const head = form.items[0];
  const operands = form.items.slice(1);
  if (!head) {
    const forStudents = "function call: expected a function after the open parenthesis, but nothing's there";
    const forOthers =
      "#%app: missing procedure expression;\n probably originally (), which is an illegal empty application";
    throw syntaxError(scope.teaching ? forStudents : forOthers, form);
  }
  checkOperator(form, head, scope);
  const operator = isIdentifier(head) ? expandIdentifier(head, scope, true) : expand(head, scope);
  // What follows an unsupported name may not be expressions at all.
  if (operator.type === "failure") return operator;
  if (operands.some((operand) => keywordOf(operand) !== undefined)) return expandKeywordCall(form, operator, scope);
  const primitive = operator.type === "constant" && operator.value instanceof Primitive ? operator.value : undefined;
  const nodes = operands.map((operand, index) =>
    (primitive?.availability.library && primitive.parameters[index]?.name === "function" ? expandFunction : expand)(
      operand,
      scope,
    ),
  );
  const [minimum = 0, maximum = Number.POSITIVE_INFINITY] =
    (primitive && scope.unit.grammar.argumentCounts.get(primitive.name)) ?? [];
  if (nodes.length >= minimum && nodes.length <= maximum)
    return { type: "call", operator, operands: nodes, place: form };
  const message = `${primitive!.name}: ${expectsArguments(minimum, maximum, nodes.length)}`;
  return sequence([...nodes, failure(() => new SchemeError("exn:fail:contract:arity", message, { place: form }))]);
}

function formOf(syntax: Syntax, scope: Scope): Form | undefined {
  if (syntax.kind !== "list") return undefined;
  if (syntax.tail) throw scope.teaching ? illegalDot(syntax) : syntaxError("#%app: bad syntax", syntax);
  const head = headOf(syntax);
  const binding = head === undefined ? undefined : scope.find(head);
  return binding instanceof Form ? binding : undefined;
}

/** Rewrites an expression into the core. `name` is the variable that its value will be bound to. */
export function expand(syntax: Syntax, scope: Scope, name?: string): Node {
  if (isIdentifier(syntax)) {
    if ((roleOf(syntax, scope) ?? "constant") === "constant") return expandIdentifier(syntax, scope, false);
    throw syntaxError(
      `${syntax.value}: expected a function call, but there is no open parenthesis before this function`,
      syntax,
      `A call is written (${syntax.value} ...).`,
    );
  }
  if (keywordOf(syntax) !== undefined) throw syntaxError("#%datum: keyword misused as an expression", syntax);
  if (syntax.kind !== "list") return constant(scope.datum(syntax));
  const form = formOf(syntax, scope);
  if (!form) return expandCall(syntax, scope);
  if (form.behaviour.expand) return form.behaviour.expand(syntax, scope, name);
  const problem = scope.teaching
    ? "found a definition that is not at the top level"
    : "not allowed in an expression context";
  throw syntaxError(`${form.name}: ${problem}`, syntax);
}

export interface Statement {
  readonly syntax: Syntax;
  readonly isDefinition: boolean;
  readonly expand: () => Node;
}

/** Binds every name that the forms define, so that each can refer to all. */
export function declareAll(forms: readonly Syntax[], scope: Scope, statements: Statement[] = []): Statement[] {
  for (const syntax of forms) {
    const behaviour = formOf(syntax, scope)?.behaviour;
    const head = headOf(syntax);
    if (syntax.kind === "list" && behaviour?.splices) declareAll(syntax.items.slice(1), scope, statements);
    else if (syntax.kind === "list" && behaviour?.declare)
      statements.push({ syntax, isDefinition: true, expand: behaviour.declare(syntax, scope) });
    // The names that it would define would otherwise be reported as not defined.
    else if ((head?.startsWith("define") || head?.endsWith("-define")) && resolve(head, scope) instanceof Unsupported)
      throw unsupported(head, syntax);
    else statements.push({ syntax, isDefinition: false, expand: () => expand(syntax, scope) });
  }
  return statements;
}

/** Definitions and expressions in a scope of their own, as in the body of Racket's `lambda`. */
export function expandBody(forms: readonly Syntax[], outer: Scope, whole: Group): Node {
  if (forms.length === 0) throw syntaxError(`${headOf(whole) ?? "begin"}: bad syntax`, whole);
  const scope = outer.child();
  const statements = declareAll(forms, scope);
  if (statements.at(-1)?.isDefinition !== false) {
    throw syntaxError("begin (possibly implicit): the last form is not an expression", whole);
  }
  return scope.wrap(sequence(statements.map((statement) => statement.expand())));
}
