import { isProcedure, items, procedure, worded } from "../../runtime/kinds.js";
import { acceptsCount, ordinal, single, withFields } from "../../runtime/messages.js";
import type { Kind } from "../../runtime/primitive.js";
import type { Machine, Result, Task } from "../../runtime/protocol.js";
import { NO_VALUE_YET } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import type { Place } from "../../values/place.js";
import type { Procedure, Value } from "../../values/values.js";
import { arityOf, arrayOfLength, listOf } from "../../values/values.js";

/** How a function over lists words its complaints. The teaching languages have three ways. */
export interface Wording {
  readonly procedure: (count: number, given: string, value: Value) => string;
  readonly list: Kind<Value[]>;
}

export const AS_MAP: Wording = {
  procedure(count, given, value) {
    const wanted = ["one argument", "two arguments", "three arguments"][count - 1] ?? `${count} arguments`;
    return `first argument must be a function that expects ${wanted}, given ${(isProcedure(value) && arityOf(value).name) || given}`;
  },
  list: worded(items, ({ given, position }) => `${ordinal(position)} argument must be a list, given ${given}`),
};

export const AS_FILTER: Wording = {
  procedure: (count, given) =>
    `first argument must be a function that accepts ${count === 1 ? "one argument" : `${count} arguments`}, given ${given}`,
  list: worded(items, ({ given, position }) => `expected a list for the ${position}th argument, given ${given}`),
};

export const AS_RACKET: Wording = { procedure: (_count, given) => `expects a procedure, given ${given}`, list: items };

export function rowAction(wording: Wording): Kind<Procedure> {
  return worded(procedure, ({ given, args }) => wording.procedure(args.length - 1, given, args[0]!));
}

/** The teaching languages insist on booleans where Racket takes any value. */
export function isYes(answer: Value, who: string, test: Procedure, machine: Machine): boolean {
  if (typeof answer === "boolean" || !machine.teaching) return answer !== false;
  const [{ name }, role] = [arityOf(test), `the function given to ${who}`];
  const source = name ? `${name} (${role})` : role;
  throw contractError(`${who}: expected a boolean from ${source}, but received ${machine.describe(answer)}`);
}

const MISMATCH =
  "argument mismatch;\n the given procedure's expected number of arguments does not match the given number of lists";

/** How one function walks lists side by side, and calls a procedure on each row. */
export interface Walk {
  readonly who: string;
  readonly wording: Wording;
  /** A fold starts from this side, and gives each call the value of the one before. */
  readonly folds: "left" | "right" | undefined;
  /** Whether each call's value, or of an answer only its truth, is kept in `gathered`. */
  readonly gathers: boolean;
  /** Whether the values are answers, and the one that ends the walk if any does. */
  readonly asks: boolean;
  readonly stopsAt: boolean | undefined;
  readonly finish: (rows: Rows, machine: Machine) => Value;
}

/** Room is made at once for so many values. More would be wasted on each level of a deep recursion. */
const SHORT = 16;

/** One walk. Most lists are short, so it is a plain loop, and becomes a task only when it has to wait. */
export class Rows {
  readonly gathered: Value[];
  private readonly place: Place | undefined;

  /** `latest` is the value of the last call, and before that the starting value. */
  constructor(
    private readonly walk: Walk,
    private readonly action: Procedure,
    readonly first: readonly Value[],
    private readonly others: readonly Value[][],
    public latest: Value,
    private readonly machine: Machine,
  ) {
    this.gathered = arrayOfLength(walk.gathers ? Math.min(first.length, SHORT) : 0);
    this.place = machine.place;
    const count = others.length + (walk.folds ? 2 : 1);
    if (!acceptsCount(action, count)) throw contractError(`${walk.who}: ${this.wrongArity(count)}`);
    for (const list of others)
      if (list.length !== first.length) throw contractError(`${walk.who}: ${this.uneven(list)}`);
  }

  from(start: number): Result {
    for (let index = start; index < this.first.length; index++) {
      const value = this.call(this.walk.folds === "right" ? this.first.length - 1 - index : index);
      if (value === NO_VALUE_YET)
        return this.machine.drive(this.waitFor(index), [this.action, this.first, this.others], this.place);
      if (this.endsWith(value, index)) break;
    }
    return this.walk.finish(this, this.machine);
  }

  private *waitFor(index: number): Task {
    const value = yield { gathered: this.walk.gathers && !this.walk.asks ? this.gathered : [this.latest] };
    return this.from(this.endsWith(value, index) ? this.first.length : index + 1);
  }

  private endsWith(value: Value, index: number): boolean {
    const { who, folds, gathers, asks, stopsAt } = this.walk;
    this.latest = value;
    if (gathers || folds || (asks && index < this.first.length - 1)) single(value, this.place);
    if (gathers) this.gathered[index] = asks ? value !== false : value;
    return asks && isYes(value, who, this.action, this.machine) === stopsAt;
  }

  private call(index: number): Result {
    const { action, first, others, machine } = this;
    const total = this.walk.folds && this.latest;
    if (others.length === 0) return machine.call(action, first[index]!, total);
    if (others.length === 1 && total === undefined) return machine.call(action, first[index]!, others[0]![index]);
    const args = [first, ...others].map((list) => list[index]!);
    return machine.apply(action, total === undefined ? args : [...args, total]);
  }

  private wrongArity(count: number): string {
    const {
      walk: { wording, folds },
      action,
      machine,
    } = this;
    const given = machine.describe(action);
    if (machine.teaching && wording !== AS_RACKET) return wording.procedure(count, given, action);
    return folds
      ? `given procedure does not accept ${count} arguments: ${given}`
      : withFields(MISMATCH, { "given procedure": given });
  }

  private uneven(list: readonly Value[]): string {
    return this.walk.folds
      ? `given list does not have the same size as the first list: ${this.machine.describe(listOf(list))}`
      : "all lists must have same size";
  }
}
