import { datumOf, type Group, type Identifier, type Syntax } from "../reader/syntax.js";
import { Primitive } from "../runtime/primitive.js";
import type { Trail } from "../runtime/trail.js";
import type { Availability, Documented } from "../values/dialect.js";
import { type Dialect, isTeaching } from "../values/dialect.js";
import { syntaxError } from "../values/errors.js";
import { StructType, type Value, Variable } from "../values/values.js";
import { Constant, Unsupported } from "./bindings.js";
import type { Grammar } from "./grammar.js";
import { Local, type Node, type Target } from "./node.js";

/** `name` is the variable that the value will be bound to, which names a `lambda`. */
export type Expand = (form: Group, scope: Scope, name: string | undefined) => Node;

/** The first of two passes over a body: binds the form's names, and returns how to expand it once all are known. */
export type DeclareNames = (form: Group, scope: Scope) => () => Node;

export interface Behaviour {
  /** In an expression. */
  readonly expand?: Expand;
  /** Among definitions. */
  readonly declare?: DeclareNames;
  /** Among definitions, the form's parts stand in its place. */
  readonly splices?: true;
  /** It means the same without brackets, as `...` does. */
  readonly bare?: true;
}

export class Form implements Documented {
  readonly name: string;

  /** The name is the first word of `usage`. */
  constructor(
    readonly availability: Availability,
    readonly usage: string,
    readonly doc: string,
    readonly example: string,
    readonly behaviour: Behaviour,
  ) {
    this.name = /[^( )]+/.exec(usage)![0];
  }
}

export type Builtin = Primitive | Form | Constant;
export type Binding = Local | Variable | Builtin | StructType | Unsupported;

/** The top-level names of a session or a module. */
export class Namespace {
  readonly definitions = new Map<string, Variable | StructType>();
  readonly imports = new Map<string, Binding>();
  /** What the teaching languages have defined each name as: a function of so many parameters, or a constant. */
  readonly roles = new Map<string, number | "constant">();

  constructor(readonly parent?: Namespace) {}

  find(name: string): Binding | undefined {
    return this.definitions.get(name) ?? this.imports.get(name) ?? this.parent?.find(name);
  }

  /** The names that have a value. */
  names(): string[] {
    const usable = [...this.definitions, ...this.imports].filter(([, binding]) => {
      if (binding instanceof Variable) return binding.value !== undefined || binding.initial !== undefined;
      return !(binding instanceof Unsupported || binding instanceof StructType);
    });
    return usable.map(([name]) => name);
  }
}

export interface Vocabulary {
  find(name: string, dialect: Dialect): Builtin | undefined;
  /** Whether Racket itself has this name in the dialect. */
  racketHas(name: string, dialect: Dialect): boolean;
  names(dialect: Dialect): string[];
}

/** Gives a function to pass the value of this top-level definition through, if the session has one. */
export type Intercept = (name: string) => ((own: Value) => Value) | undefined;

/** What is being expanded: a whole program, or one form at the prompt. */
export interface Unit {
  readonly dialect: Dialect;
  readonly grammar: Grammar;
  readonly namespace: Namespace;
  readonly vocabulary: Vocabulary;
  readonly trail: Trail;
  readonly identify: (object: object) => number;
  /** In a program every name must be defined, once. At the prompt a definition may come later, or again. */
  readonly isProgram: boolean;
  readonly withChecks: boolean;
  /** Names that only the prompt can use. */
  readonly promptNames: ReadonlyMap<string, Primitive> | undefined;

  readonly intercept: Intercept | undefined;
  /** Handles a `require`, `provide` or `module+` form. */
  link(form: Group): void;
}

export class Scope {
  readonly teaching: boolean;
  private readonly names = new Map<string, Binding>();
  /** The signature that `:` has declared for each name. */
  signatures: Map<string, (value: Node) => Node> | undefined = undefined;
  private readonly locals: Local[] = [];

  /** A scope without a parent is the top level. */
  constructor(
    readonly unit: Unit,
    readonly parent?: Scope,
  ) {
    this.teaching = isTeaching(unit.dialect);
  }

  child(): Scope {
    return new Scope(this.unit, this);
  }

  datum(syntax: Syntax): Value {
    return datumOf(syntax, this.teaching, this.unit.identify);
  }

  find(name: string): Binding | undefined {
    // oxlint-disable-next-line typescript/no-this-alias -- A loop, since a long let* makes a long chain.
    for (let scope: Scope = this; scope.parent; scope = scope.parent) {
      const local = scope.names.get(name);
      if (local) return local;
    }
    const { namespace, promptNames, vocabulary, dialect } = this.unit;
    return namespace.find(name) ?? promptNames?.get(name) ?? vocabulary.find(name, dialect);
  }

  visibleNames(): string[] {
    const { namespace, promptNames, vocabulary, dialect } = this.unit;
    const outer = this.parent?.visibleNames() ?? [
      ...namespace.names(),
      ...(promptNames?.keys() ?? []),
      ...vocabulary.names(dialect),
    ];
    return [...this.names.keys(), ...outer];
  }

  /** The names that this very scope binds. */
  ownNames(): ReadonlyMap<string, Binding> {
    return this.names;
  }

  /** Makes a local visible without giving it a slot here: for parameters, which their `lambda` holds. */
  show(local: Local): Local {
    this.names.set(local.name, local);
    return local;
  }

  addLocal(name: string, role?: Local["role"]): Local {
    return this.show(this.hold(new Local(name, role)));
  }

  /** Gives a local a slot without making it visible. */
  hold(local: Local): Local {
    this.locals.push(local);
    return local;
  }

  wrap(body: Node): Node {
    return this.locals.length > 0 ? { type: "scope", locals: this.locals, body } : body;
  }

  define(identifier: Identifier, role?: number | "constant"): Target {
    this.claim(identifier);
    if (!this.parent && (role !== undefined || this.unit.namespace.roles.size > 0))
      this.unit.trail.setEntry(this.unit.namespace.roles, identifier.value, role);
    if (this.parent) return this.addLocal(identifier.value, "definition");
    const variable = this.variable(identifier.value);
    this.names.set(identifier.value, variable);
    return variable;
  }

  defineType(identifier: Identifier, type: StructType): void {
    this.claim(identifier);
    this.names.set(identifier.value, type);
    if (!this.parent) this.unit.trail.setEntry(this.unit.namespace.definitions, identifier.value, type);
  }

  /** The top-level variable of this name, made if need be. */
  variable(name: string): Variable {
    const { namespace, trail, isProgram } = this.unit;
    const existing = namespace.definitions.get(name);
    if (existing instanceof Variable) return existing;
    // At the prompt a built-in name keeps its value until the new definition has run, in case that fails.
    const shadowed = isProgram ? undefined : this.find(name);
    const value = shadowed instanceof Constant ? shadowed.value : shadowed instanceof Primitive ? shadowed : undefined;
    const variable = new Variable(name, value);
    trail.setEntry(namespace.definitions, name, variable);
    return variable;
  }

  private claim(identifier: Identifier): void {
    const problem = this.clash(identifier.value);
    if (problem)
      throw syntaxError(problem, identifier, this.teaching ? undefined : `${identifier.value} is defined twice.`);
  }

  private clash(name: string): string | undefined {
    if (this.names.has(name)) {
      if (!this.teaching)
        return this.parent ? "define-values: duplicate binding name" : "module: identifier already defined";
      if (this.parent) return `local: ${name} was defined locally more than once`;
      return `${name}: this name was defined previously and cannot be re-defined`;
    }
    if (this.parent || !this.teaching) return undefined;
    const { namespace, vocabulary, dialect } = this.unit;
    const provided = namespace.imports.get(name) ?? vocabulary.find(name, dialect);
    if (!provided || provided instanceof Unsupported) return undefined;
    return `${name}: this name was defined in the language or a required library and cannot be re-defined`;
  }
}
