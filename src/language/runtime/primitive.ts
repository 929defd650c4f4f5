import type { Availability, Documented } from "../values/dialect.js";
import { contractError, unsupported } from "../values/errors.js";
import { arrayOfLength, Closure, Native, Regexp, type Value } from "../values/values.js";
import { arityError, contractViolation, single } from "./messages.js";
import type { Machine, Result, Task } from "./protocol.js";

/** An argument that was refused. `position` counts from 1. */
export interface Refusal {
  readonly given: string;
  readonly position: number;
  readonly args: readonly Value[];
  readonly machine: Machine;
}

/** What a parameter takes. The primitive's code receives a `Received`. */
export interface Kind<Received = unknown> {
  /** The parameter's name in the signature. */
  readonly name: string;
  /** The contract that Racket's message names. */
  readonly contract: string;
  /** What the teaching languages say after "who: ". */
  readonly complain: (refusal: Refusal) => string;
  /** Checks and converts one argument. Undefined refuses it. */
  readonly accept: (value: Value, machine: Machine) => unknown;
  /** Whether `accept` passes every small integer as it is, so that it need not be asked. */
  readonly takesIntegers: boolean;
  /** Whether Racket too gets the message of `complain`, as it does from a teachpack. */
  readonly alwaysComplains: boolean;
  readonly mode: "required" | "optional" | "rest" | "keyword";
  /** Carries the type only. */
  readonly received?: Received;
}

export type Received<Kinds extends readonly Kind[]> = {
  -readonly [Index in keyof Kinds]: Kinds[Index] extends Kind<infer Type> ? Type : never;
};

export type Body<Kinds extends readonly Kind[]> = (...args: [...Received<Kinds>, Machine]) => Result;
type Run = (...args: unknown[]) => Result;

const ANY_ARGUMENTS: Kind = {
  name: "value",
  contract: "any/c",
  complain: () => "",
  accept: (value) => value,
  takesIntegers: true,
  alwaysComplains: false,
  mode: "rest",
};
const NO_KEYWORDS: readonly string[] = [];

/** What `Primitive.call` charges, and so what a shortcut past it must charge too. */
export const stepsOfCall = (count: number): number => 2 + count;

function accepted(kind: Kind, value: Value, machine: Machine): unknown {
  return typeof value === "number" && kind.takesIntegers ? value : kind.accept(value, machine);
}

export class Primitive extends Native implements Documented {
  readonly minimum: number = 0;
  readonly maximum: number = 0;
  /** A shortcut for two arguments, where the only parameters are of one kind and any in number. */
  binary: ((left: never, right: never, machine: Machine) => Result) | undefined = undefined;
  /** A shortcut for one argument. Undefined leaves it to the declaration. */
  unary: ((only: Value) => Result) | undefined = undefined;
  /** Values that the code closes over, for the memory census and fingerprints to see. */
  holds: readonly Value[] | undefined = undefined;
  /** The number of parameters, if there are at most three and each takes one argument by position. Otherwise 0. */
  private readonly slots: number;
  private readonly run: Run;

  constructor(
    readonly name: string,
    readonly parameters: readonly Kind[],
    body: (...args: never) => Result,
    readonly availability: Availability = {},
    readonly doc = "",
    readonly example = "",
  ) {
    super();
    for (let index = 0; index < parameters.length; index++) {
      const { mode } = parameters[index]!;
      if (mode === "required") this.minimum++;
      if (mode !== "keyword") this.maximum += mode === "rest" ? Number.POSITIVE_INFINITY : 1;
    }
    this.slots = this.maximum === parameters.length && this.maximum <= 3 ? parameters.length : 0;
    this.run = body as Run;
  }

  get usage(): string {
    const written = this.parameters.map(({ name, mode }) => {
      return { required: name, optional: `[${name}]`, rest: `${name} ...`, keyword: `[#:${name} value]` }[mode];
    });
    return `(${[this.name, ...written].join(" ")})`;
  }

  takesKeyword(keyword: string): boolean {
    return this.parameters.some(({ name, mode }) => mode === "keyword" && name === keyword);
  }

  // These three give the same results as `call`, without its arrays. Whatever they cannot pass on, they leave to it.

  call1(only: Value, machine: Machine): Result {
    const quick = this.unary?.(only);
    if (quick !== undefined) return quick;
    const received = this.minimum <= 1 && this.slots > 0 ? accepted(this.parameters[0]!, only, machine) : undefined;
    return received === undefined ? this.call([only], machine) : this.runOn(received, undefined, machine);
  }

  call2(left: Value, right: Value, machine: Machine): Result {
    const { parameters, binary } = this;
    if (binary || (this.minimum <= 2 && this.slots >= 2)) {
      const first = accepted(parameters[0]!, left, machine);
      const second = accepted(parameters[1] ?? parameters[0]!, right, machine);
      if (first !== undefined && second !== undefined) {
        return binary ? (binary as Run)(first, second, machine) : this.runOn(first, second, machine);
      }
    }
    return this.call([left, right], machine);
  }

  call3(left: Value, middle: Value, right: Value, machine: Machine): Result {
    if (this.slots === 3) {
      const { parameters } = this;
      const first = accepted(parameters[0]!, left, machine);
      const second = accepted(parameters[1]!, middle, machine);
      const third = accepted(parameters[2]!, right, machine);
      if (first !== undefined && second !== undefined && third !== undefined)
        return this.run(first, second, third, machine);
    }
    return this.call([left, middle, right], machine);
  }

  /** The first arguments are the values of `keywords`. */
  call(args: readonly Value[], machine: Machine, keywords = NO_KEYWORDS): Result {
    const count = args.length - keywords.length;
    if (count < this.minimum || count > this.maximum) throw arityError(this, count, machine);
    machine.charge(stepsOfCall(count));
    const { length } = this.parameters;
    if (length === 0) return this.run(machine);
    const first = this.receive(0, args, keywords, machine);
    if (length === 1) return this.run(first, machine);
    const second = this.receive(1, args, keywords, machine);
    if (length === 2) return this.run(first, second, machine);
    const third = this.receive(2, args, keywords, machine);
    if (length === 3) return this.run(first, second, third, machine);
    const received = [first, second, third];
    while (received.length < length) received.push(this.receive(received.length, args, keywords, machine));
    return this.run(...received, machine);
  }

  /** What the code gets for the parameter at a position. Those with keywords are declared last. */
  private receive(position: number, args: readonly Value[], keywords: readonly string[], machine: Machine): unknown {
    const kind = this.parameters[position]!;
    const index = kind.mode === "keyword" ? keywords.indexOf(kind.name) : keywords.length + position;
    if (kind.mode !== "rest")
      return index >= 0 && index < args.length ? this.accept(kind, args, index, machine) : undefined;
    const rest = arrayOfLength(Math.max(0, args.length - index));
    for (let offset = 0; offset < rest.length; offset++)
      rest[offset] = this.accept(kind, args, index + offset, machine);
    return rest;
  }

  private runOn(first: unknown, second: unknown, machine: Machine): Result {
    if (this.slots === 1) return this.run(first, machine);
    return this.slots === 2 ? this.run(first, second, machine) : this.run(first, second, undefined, machine);
  }

  private accept(kind: Kind, args: readonly Value[], index: number, machine: Machine): unknown {
    return accepted(kind, args[index]!, machine) ?? this.refuse(kind, args, index, machine);
  }

  private refuse(kind: Kind, args: readonly Value[], index: number, machine: Machine): never {
    const value = single(args[index]!);
    if (value instanceof Regexp) throw unsupported(`${this.name}: a regular expression`);
    const given = machine.describe(value);
    if (!machine.teaching && !kind.alwaysComplains)
      throw contractError(contractViolation(this.name, kind.contract, given));
    throw contractError(`${this.name}: ${kind.complain({ given, position: index + 1, args, machine })}`);
  }
}

/** Makes the body of a primitive that calls procedures. */
export function higherOrder<Args extends unknown[]>(task: (...args: Args) => Task): (...args: Args) => Result {
  return (...args) => (args[args.length - 1] as Machine).drive(task(...args), args);
}

/** A primitive that programs cannot name: a part of some form, or a procedure that a program makes. */
export function internal<const Kinds extends readonly Kind[]>(
  name: string,
  parameters: Kinds,
  body: Body<Kinds>,
  holds?: readonly Value[],
): Primitive {
  const primitive = new Primitive(name, parameters, body);
  primitive.holds = holds;
  return primitive;
}

/** A primitive that stands in for a procedure, under its name and with its arity. */
export function standIn(original: Closure, body: (args: Value[], machine: Machine) => Result): Primitive {
  const { name = "", minimum, maximum } = original.lambda;
  return Object.assign(new Primitive(name, [ANY_ARGUMENTS], body), { minimum, maximum, holds: [original] });
}

export type Declare = <const Kinds extends readonly Kind[]>(
  name: string,
  parameters: Kinds,
  doc: string,
  example: string,
  body: Body<Kinds>,
) => Primitive;

/** The one declaration of a primitive. Arity checks, type errors, help and the reference all come from it. */
export function declareIn(availability: Availability): Declare {
  return (name, parameters, doc, example, body) => new Primitive(name, parameters, body, availability, doc, example);
}
