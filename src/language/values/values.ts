import type { Availability } from "./dialect.js";
import type { Meter } from "./meter.js";
import type { Place } from "./place.js";

/** An exact integer is a `number` while that is safe, and a `bigint` only beyond. */
export type Integer = number | bigint;
export type Exact = Integer | Fraction;
export type Real = Exact | Float;
export type Procedure = Closure | Native;

/** A JavaScript `string` is a symbol. A Scheme string is a `Text`, since `eq?` can tell two of them apart. */
export type Value = Real | boolean | string | Text | Char | Pair | Container | Mapping | Procedure | Opaque | Multiple;

/** In lowest terms, and never a whole number. The sign is the top's. */
export class Fraction {
  constructor(
    readonly top: Integer,
    readonly bottom: Integer,
  ) {}
}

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
    public value: string,
    isPlain = false,
    readonly isLiteral = false,
  ) {
    super();
    this.indexed = isPlain ? value : undefined;
  }

  /** The memory that it takes, with its index. */
  get bytes(): number {
    return (typeof this.indexed === "object" ? 32 : 2) * this.value.length;
  }

  /** Only `Trail` may call this. */
  become(value: string): void {
    [this.value, this.indexed] = [value, undefined];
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

  /** Text that is the same for those that behave the same. Without it, each counts as unlike any other. */
  get fingerprint(): string | undefined {
    return undefined;
  }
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
  mark = 0;

  /** `length` is that of the list that starts here, or -1 if it does not end in the empty list. Passing it saves time. */
  constructor(
    readonly first: Value,
    readonly rest: Value,
    readonly length = lengthOf(rest) + 1 || -1,
  ) {}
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

/** `born` for a value that was written as a literal, and so cannot change. */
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
    /** For a type that a local definition made as it ran: the type that stands for all of those. */
    readonly family?: StructType,
  ) {}

  describes(value: Value): value is Struct {
    if (!(value instanceof Struct)) return false;
    let type: StructType | undefined = value.type;
    while (type && type !== this && type.family !== this) type = type.parent;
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

export type Comparison = "equal" | "eqv" | "eq";

export interface Entry {
  readonly key: Value;
  readonly value: Value;
}

/** A hash table, as `equal?` sees it. Its one subclass needs `equal?` in its turn. */
export abstract class Mapping extends Counted {
  abstract hasSameShapeAs(other: Mapping): boolean;
  abstract entries(meter: Meter): Entry[];
  abstract get(key: Value, meter: Meter): Value | undefined;
}

export interface Arity {
  readonly name: string | undefined;
  readonly minimum: number;
  readonly maximum: number;
}

/** A procedure that is written in TypeScript, as printing sees it. `Primitive` is the one kind. */
export abstract class Native extends Counted implements Arity {
  abstract readonly name: string;
  abstract readonly minimum: number;
  abstract readonly maximum: number;
  abstract readonly availability: Availability;
}

/** A top-level name, a local one that `set!` changes, or a piece of the session's own state. */
export class Variable extends Counted {
  /** The epoch in which a program last read it. */
  readAt = -1;
  /** Makes the first value on demand, for a large one that may never be looked at. */
  initial: (() => Value) | undefined = undefined;

  /** `value` is undefined until the definition has run. */
  constructor(
    readonly name: string,
    public value: Value | undefined,
    public savedAt = 0,
  ) {
    super();
  }
}

/** One call's variables. Its slots are named in runtime/protocol.ts. */
export type Frame = (Value | Variable | Frame | undefined)[];

/** A compiled `lambda`. */
export interface Lambda extends Arity {
  readonly place: Place;
  /** How many parameters come before the one that takes the rest. */
  readonly named: number;
  readonly frameSize: number;
  /** The number of arguments, or -1 if that can vary. */
  readonly exactly: number;
  readonly body: (frame: Frame) => Value | undefined;
}

export class Closure {
  constructor(
    readonly lambda: Lambda,
    readonly frame: Frame,
  ) {}
}

export function arityOf(procedure: Procedure): Arity {
  return procedure instanceof Closure ? procedure.lambda : procedure;
}

/** The result of `(values ...)` with any count but one. It is an empty array too, for the sake of `isMultiple`. */
export class Multiple extends Array<never> {
  constructor(readonly items: readonly Value[]) {
    super();
  }
}

/** Asked of nearly every argument. `instanceof` would walk all the prototypes of each value that is not one. */
export function isMultiple(value: Value): value is Multiple {
  return Array.isArray(value);
}

/** The length of a proper list, or -1 for any other value. */
export function lengthOf(value: Value): number {
  return value === EMPTY ? 0 : value instanceof Pair ? value.length : -1;
}

export function listOf(items: readonly Value[], tail: Value = EMPTY): Value {
  let list = tail;
  let length = lengthOf(tail);
  for (let index = items.length - 1; index >= 0; index--)
    list = new Pair(items[index]!, list, length < 0 ? -1 : ++length);
  return list;
}

/** An array to be filled in. Growing one takes room for 17 items at the first. */
export function arrayOfLength<Item>(length: number): Item[] {
  // oxlint-disable-next-line unicorn/no-new-array -- Array.from is far slower.
  return new Array<Item>(length);
}

function pairsIn(chain: Value): number {
  let count = lengthOf(chain);
  if (count >= 0) return count;
  for (let rest = chain; rest instanceof Pair; rest = rest.rest) count++;
  return count + 1;
}

/** The first part of each pair in a chain. */
export function itemsOf(list: Value): Value[] {
  const length = pairsIn(list);
  const items = arrayOfLength<Value>(length);
  for (let rest = list as Pair, index = 0; index < length; rest = rest.rest as Pair) items[index++] = rest.first;
  return items;
}

/** What follows the last pair in a chain: the empty list, if it is a proper list. */
export function tailOf(list: Value): Value {
  let rest = list;
  while (rest instanceof Pair) rest = rest.rest;
  return rest;
}

export function valuesOf(result: Value): readonly Value[] {
  return isMultiple(result) ? result.items : [result];
}

export function multiple(items: readonly Value[]): Value {
  return items.length === 1 ? items[0]! : new Multiple(items);
}
