import type { StructType, Value } from "../data/values.js";
import type { Availability, Documented } from "../dialect.js";
import type { Group } from "../reader/syntax.js";
import type { Primitive } from "../runtime/primitive.js";
import type { Variable } from "../runtime/trail.js";
import type { Local, Node } from "./node.js";
import type { Scope } from "./scope.js";

/** `name` is the variable that the value will be bound to, which names a `lambda`. */
export type Expand = (form: Group, scope: Scope, name: string | undefined) => Node;

/** The first of two passes over a body: binds the form's names, and returns how to expand it once all are known. */
export type DeclareNames = (form: Group, scope: Scope) => () => Node;

interface Behaviour {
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

export type DeclareForm = (usage: string, doc: string, example: string, behaviour: Behaviour | Expand) => Form;

export function formIn(availability: Availability): DeclareForm {
  return (usage, doc, example, behaviour) =>
    new Form(availability, usage, doc, example, typeof behaviour === "function" ? { expand: behaviour } : behaviour);
}

export class Constant implements Documented {
  readonly usage: string;
  readonly example: string;

  constructor(
    readonly availability: Availability,
    readonly name: string,
    readonly doc: string,
    readonly value: Value,
  ) {
    this.usage = name;
    this.example = name;
  }
}

/** A name that Racket has and this language does not. */
export class Unsupported {
  constructor(readonly name: string) {}
}

export type Builtin = Primitive | Form | Constant;
export type Binding = Local | Variable | Builtin | StructType | Unsupported;
