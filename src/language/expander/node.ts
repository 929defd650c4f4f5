import type { SchemeError } from "../values/errors.js";
import type { Place } from "../values/place.js";
import { type Value, Variable, VOID } from "../values/values.js";

/** A parameter or a local definition. */
export class Local {
  /** Whether any `set!` names it. Known once its whole scope has been expanded. */
  mutated = false;

  /** A `definition` can be reached before it has a value. Only `results` may hold several values. */
  constructor(
    readonly name: string,
    readonly role: "parameter" | "binding" | "definition" | "results" = "binding",
  ) {}
}

export type Target = Local | Variable;

export interface Clause {
  readonly test: Node;
  /** Without one, the clause's value is that of its test. */
  readonly body?: Node | undefined;
}

export interface Branch {
  readonly type: "branch";
  readonly clauses: readonly Clause[];
  readonly otherwise: Node;
  /** Takes the first clause whose test is false, not true. */
  readonly negated?: boolean;
  /** The form to blame for a test that is not a boolean, in the teaching languages. */
  readonly strict?: { readonly who: string; readonly place: Place } | undefined;
}

export interface LambdaNode {
  readonly type: "lambda";
  readonly name: string | undefined;
  readonly place: Place;
  readonly parameters: readonly Local[];
  readonly required: number;
  /** Whether the last parameter takes the remaining arguments. */
  readonly hasRest: boolean;
  readonly body: Node;
}

export interface Call {
  readonly type: "call";
  readonly operator: Node;
  /** The values of `keywords` come first. */
  readonly operands: readonly Node[];
  readonly keywords?: readonly string[];
  readonly place: Place;
}

export interface Reference {
  readonly type: "reference";
  readonly target: Target;
  /** The error to raise if the target has no value yet. */
  readonly missing?: () => SchemeError;
}

export interface Assignment {
  readonly type: "assignment";
  readonly target: Target;
  readonly value: Node;
  /** True for a definition or a binding, false for `set!`. */
  readonly initializes: boolean;
}

/** The small core that every form is rewritten into, with all names resolved. */
export type Node =
  | { readonly type: "constant"; readonly value: Value }
  | { readonly type: "sequence"; readonly nodes: readonly Node[] }
  | { readonly type: "scope"; readonly locals: readonly Local[]; readonly body: Node }
  | { readonly type: "supplied"; readonly parameter: Local }
  | { readonly type: "failure"; readonly error: () => SchemeError }
  | Reference
  | Assignment
  | Branch
  | LambdaNode
  | Call;

export const constant = (value: Value): Node => ({ type: "constant", value });
export const reference = (target: Target): Node => ({ type: "reference", target });
export const failure = (error: () => SchemeError): Node => ({ type: "failure", error });
export const bind = (target: Target, value: Node): Node => ({ type: "assignment", target, value, initializes: true });

export function assign(target: Target, value: Node): Node {
  if (target instanceof Local) target.mutated = true;
  return { type: "assignment", target, value, initializes: false };
}

export function sequence(nodes: readonly Node[]): Node {
  return nodes.length > 1 ? { type: "sequence", nodes } : (nodes[0] ?? constant(VOID));
}

export function choose(test: Node, body: Node, otherwise: Node, strict?: Branch["strict"]): Node {
  return { type: "branch", clauses: [{ test, body }], otherwise, strict };
}

export const negation = (test: Node): Node => choose(test, constant(false), constant(true));

/** As Racket's `and`. */
export function all(tests: readonly Node[]): Node {
  const clauses = tests.slice(0, -1).map((test) => ({ test }));
  return { type: "branch", clauses, otherwise: tests.at(-1) ?? constant(true), negated: true };
}

/** As Racket's `or`. */
export function some(tests: readonly Node[]): Node {
  const clauses = tests.slice(0, -1).map((test) => ({ test }));
  return { type: "branch", clauses, otherwise: tests.at(-1) ?? constant(false) };
}

export function call(place: Place, operator: Node, ...operands: Node[]): Node {
  return { type: "call", operator, operands, place };
}

/** Calls a procedure by identity, so that no definition in the program can change what a form does. */
export function callKnown(place: Place, procedure: Value, operands: readonly Node[]): Node {
  return { type: "call", operator: constant(procedure), operands, place };
}

export function lambda(place: Place, parameters: readonly Local[], body: Node, name?: string): LambdaNode {
  return { type: "lambda", name, place, parameters, required: parameters.length, hasRest: false, body };
}

/** Evaluates `value` once, and gives `use` a node that refers to it. */
export function withValue(value: Node, use: (held: Node) => Node): Node {
  const held = new Local("held", "results");
  return { type: "scope", locals: [held], body: sequence([bind(held, value), use(reference(held))]) };
}
