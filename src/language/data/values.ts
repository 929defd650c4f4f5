import type Fraction from "fraction.js";
import type { Frame, Lambda } from "../runtime/machine.js";
import type { Primitive } from "../runtime/primitive.js";
import type { Table } from "./table.js";

/** An exact integer is a `number` while that is safe, and a `bigint` only beyond. */
export type Integer = number | bigint;
/** A `Fraction` is never a whole number. */
export type Exact = Integer | Fraction;
export type Real = Exact | Float;
export type Procedure = Closure | Primitive;

/** A JavaScript `string` is a symbol. A Scheme string is a `Text`, since `eq?` can tell two of them apart. */
export type Value = Real | boolean | string | Text | Char | Pair | Container | Table | Procedure | Opaque | Multiple;

export class Float {
  constructor(readonly value: number) {}
}

export class Char {
  constructor(readonly code: number) {}

  toString(): string {
    return String.fromCodePoint(this.code);
  }
}

/** Whatever the memory census counts: `mark` is the number of the last census that reached it. */
export abstract class Counted {
  mark = 0;
}

export class Text extends Counted {
  private indexed: string | readonly string[] | undefined;

  /** `isPlain` promises that there are no surrogates, which saves looking for them. */
  constructor(
    readonly value: string,
    isPlain = false,
  ) {
    super();
    this.indexed = isPlain ? value : undefined;
  }

  get isPlain(): boolean {
    return typeof this.characters === "string";
  }

  /** The characters by position. Positions count code points, so text with surrogates is split once. */
  get characters(): string | readonly string[] {
    this.indexed ??= /[\ud800-\udfff]/.test(this.value) ? Array.from(this.value) : this.value;
    return this.indexed;
  }
}

/** A value with no parts. `printed` is how the teaching languages show it, where that differs. */
export class Opaque {
  constructor(
    readonly written: string,
    readonly printed: string = written,
  ) {}
}

/** `#:name`, which is data only when it is quoted. */
export class Keyword extends Opaque {
  constructor(readonly name: string) {
    super(`#:${name}`, `'#:${name}`);
  }
}

/** `#rx"..."`. Only `check-exn` can use one. */
export class Regexp extends Opaque {
  constructor(
    written: string,
    readonly source: string,
  ) {
    super(written);
  }
}

export const EMPTY: Opaque = new Opaque("()", "'()");
export const VOID: Opaque = new Opaque("#<void>", "(void)");
export const EOF: Opaque = new Opaque("#<eof>");
/** What `set!` returns in the teaching languages: like void, but they print it. */
export const SET_RESULT: Opaque = new Opaque("#<set!-result>", "(void)");

export class Pair {
  /** The length of the list that starts here, or -1 if it does not end in the empty list. */
  readonly length: number;
  mark = 0;

  constructor(
    readonly first: Value,
    readonly rest: Value,
  ) {
    this.length = rest instanceof Pair ? (rest.length < 0 ? -1 : rest.length + 1) : rest === EMPTY ? 1 : -1;
  }
}

/** Mutable slots. They change only through `Trail`, which uses `born` to skip containers newer than any checkpoint. */
export abstract class Container extends Counted {
  constructor(
    readonly items: Value[],
    readonly born: number,
  ) {
    super();
  }
}

/** `born` for a vector that was written as a literal, and so cannot change. */
export const LITERAL = -1;

export class Vector extends Container {}
export class Box extends Container {}
/** A promise: whether it has been forced, then its value or the procedure that makes it. */
export class Delayed extends Container {}

export class StructType {
  /** `fields` includes those of the parent. */
  constructor(
    readonly name: string,
    readonly fields: readonly string[],
    readonly transparent: boolean,
    readonly parent?: StructType,
  ) {}

  describes(value: Value): value is Struct {
    if (!(value instanceof Struct)) return false;
    let type: StructType | undefined = value.type;
    while (type && type !== this) type = type.parent;
    return type !== undefined;
  }
}

export class Struct extends Container {
  constructor(
    readonly type: StructType,
    items: Value[],
    born: number,
  ) {
    super(items, born);
  }
}

/** A set is a structure around a table of its members, which gives it `equal?` and hashing. */
export const SET: StructType = new StructType("set", ["members"], true);

export function membersOf(value: Value): Table | undefined {
  return SET.describes(value) ? (value.items[0] as Table) : undefined;
}

export class Closure {
  constructor(
    readonly lambda: Lambda,
    readonly frame: Frame,
  ) {}
}

export interface Arity {
  readonly name: string | undefined;
  readonly minimum: number;
  readonly maximum: number;
}

export function arityOf(procedure: Procedure): Arity {
  return procedure instanceof Closure ? procedure.lambda : procedure;
}

/** The result of `(values ...)` with any count but one. */
export class Multiple {
  constructor(readonly items: readonly Value[]) {}
}

/** The length of a proper list, or -1 for any other value. */
export function lengthOf(value: Value): number {
  return value instanceof Pair ? value.length : value === EMPTY ? 0 : -1;
}

export function listOf(items: readonly Value[], tail: Value = EMPTY): Value {
  let list = tail;
  for (let index = items.length - 1; index >= 0; index--) list = new Pair(items[index]!, list);
  return list;
}

/** The first part of each pair in a chain. */
export function itemsOf(list: Value): Value[] {
  // oxlint-disable-next-line unicorn/no-new-array -- Knowing the length saves growing the array.
  const items = new Array<Value>(Math.max(0, lengthOf(list)));
  for (let rest = list, index = 0; rest instanceof Pair; rest = rest.rest) items[index++] = rest.first;
  return items;
}

/** What follows the last pair in a chain: the empty list, if it is a proper list. */
export function tailOf(list: Value): Value {
  let rest = list;
  while (rest instanceof Pair) rest = rest.rest;
  return rest;
}

export function valuesOf(result: Value): readonly Value[] {
  return result instanceof Multiple ? result.items : [result];
}

export function multiple(items: readonly Value[]): Value {
  return items.length === 1 ? items[0]! : new Multiple(items);
}
