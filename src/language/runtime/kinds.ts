import { wordsIn } from "../values/integers.js";
import { PAIR_BYTES } from "../values/meter.js";
import { isInteger, isReal, isWhole } from "../values/numbers.js";
import { Table } from "../values/table.js";
import type { Real } from "../values/values.js";
import {
  Char,
  Closure,
  Fraction,
  isMultiple,
  itemsOf,
  lengthOf,
  Pair,
  type Procedure,
  type Struct,
  type StructType,
  Text,
  type Value,
  Vector,
} from "../values/values.js";
import { acceptsCount, ordinal, withArticle } from "./messages.js";
import { type Kind, Primitive, type Refusal } from "./primitive.js";
import type { Machine } from "./protocol.js";

type Accept<Received> = (value: Value, machine: Machine) => Received | undefined;

/** A contract in the words of the teaching languages, where they have any for it. */
function inWords(contract: string): string {
  const both = /^\(and\/c (\S+) (.+)\)$/.exec(contract);
  if (both) return `a value that is ${inWords(both[1]!)} and ${inWords(both[2]!)}`;
  if (contract.startsWith("(not/c ")) return `a value that is not ${inWords(contract.slice(7, -1))}`;
  return /^[\w-]+\?$/.test(contract) ? withArticle(contract.slice(0, -1)) : contract;
}

/** A kind whose messages follow from its name: `string?` in Racket, "expects a string" for students. */
export function kind<Received>(name: string, accept: Accept<Received>, contract = `${name}?`): Kind<Received> {
  const complain: Kind["complain"] = ({ given }) => `expects ${inWords(contract)}, given ${given}`;
  return { name, contract, complain, accept, takesIntegers: false, alwaysComplains: false, mode: "required" };
}

/** The same kind, with some changes. Each spread would make another shape of object, and slow every call down. */
export function varied<Received>(base: Kind<Received>, changes: Partial<Kind>): Kind<Received> {
  const { name, contract, complain, accept, takesIntegers, alwaysComplains, mode } = base;
  return Object.assign(
    { name, contract, complain, accept, takesIntegers, alwaysComplains, mode },
    changes,
  ) as Kind<Received>;
}

export function structKind(type: StructType): Kind<Struct> {
  const described = kind(type.name, (value) => (type.describes(value) ? value : undefined));
  return worded(described, ({ given }) => `expects ${withArticle(type.name)}, given ${given}`);
}

/** The same kind, with the wording that the teaching languages use for one primitive. */
export function worded<Received>(base: Kind<Received>, complain: (refusal: Refusal) => string): Kind<Received> {
  return varied(base, { complain });
}

/** "expects a symbol as 2nd argument, given 1" */
export function positioned<Received>(base: Kind<Received>): Kind<Received> {
  return worded(base, (refusal) => {
    return base.complain(refusal).replace(", given", ` as ${ordinal(refusal.position)} argument, given`);
  });
}

/** "expected a string, but received 1" */
export function expected<Received>(base: Kind<Received>, phrase: string): Kind<Received> {
  return worded(base, ({ given }) => `expected ${phrase}, but received ${given}`);
}

export function optional<Received>(base: Kind<Received>): Kind<Received | undefined> {
  return varied(base, { mode: "optional" });
}

export function rest<Received>(base: Kind<Received>): Kind<Received[]> {
  return varied(base, { mode: "rest" }) as Kind<never>;
}

export function keyword<Received>(name: string, base: Kind<Received>): Kind<Received | undefined> {
  return varied(base, { name, mode: "keyword" });
}

export function isProcedure(value: Value): value is Procedure {
  return value instanceof Closure || value instanceof Primitive;
}

/** A list as an array. The charge covers making a list as long. */
export function unpack(list: Value, machine: Machine): Value[] | undefined {
  const length = lengthOf(list);
  if (length < 0) return undefined;
  machine.reserve(length * PAIR_BYTES);
  return itemsOf(list);
}

const withIntegers = <Received>(base: Kind<Received>): Kind<Received> => varied(base, { takesIntegers: true });

export const any = withIntegers(kind<Value>("value", (value) => (isMultiple(value) ? undefined : value)));
/** Also the result of `(values ...)`. */
export const anyResult = kind<Value>("value", (value) => value);
/** The charge covers one pass over the digits of a large number. */
function measured<Large extends Real>(value: Large, machine: Machine): Large {
  if (typeof value === "bigint" || value instanceof Fraction)
    machine.charge(wordsIn(value) >> (value instanceof Fraction ? 1 : 3));
  return value;
}

const acceptReal: Accept<Real> = (value, machine) => (isReal(value) ? measured(value, machine) : undefined);
export const number = withIntegers(kind("number", acceptReal));
export const real = withIntegers(kind("real", acceptReal));
export const integer = withIntegers(
  kind("integer", (value, machine) => (isWhole(value) ? measured(value, machine) : undefined)),
);
/** An index or a count. One beyond the safe integers loses precision, but is out of every range anyway. */
export const natural = kind(
  "natural",
  (value) => (isInteger(value) && value >= 0 ? Number(value) : undefined),
  "exact-nonnegative-integer?",
);
export const lengthOfA = (noun: string): Kind<number> =>
  worded(natural, ({ given }) => `expects a valid-${noun}-length, given ${given}`);
export const boolean = kind("boolean", (value) => (typeof value === "boolean" ? value : undefined));
export const symbol = kind("symbol", (value) => (typeof value === "string" ? value : undefined));
export const char = kind("char", (value) => (value instanceof Char ? value : undefined));
export const pair = kind("pair", (value) => (value instanceof Pair ? value : undefined));
export const vector = kind("vector", (value) => (value instanceof Vector ? value : undefined));
export const table = kind("hash", (value) => (value instanceof Table ? value : undefined));
export const procedure = kind("procedure", (value) => (isProcedure(value) ? value : undefined));
/** A list as it is, for work that does not walk it. */
export const list = kind<Value>("list", (value) => (lengthOf(value) < 0 ? undefined : value));
export const items = kind("list", unpack);
/** A string as it is, for work that does not walk it. */
export const text = kind("string", (value) => (value instanceof Text ? value : undefined));
/** A string's characters. The charge covers making a string as long. */
export const string = kind("string", (value, machine) => {
  if (!(value instanceof Text)) return undefined;
  machine.reserve(2 * value.value.length);
  return value.value;
});

/** A procedure that takes `count` arguments. */
export function procedureOf(count: number, contract = `(${"any/c ".repeat(count)}. -> . any/c)`): Kind<Procedure> {
  return kind("procedure", (value) => (isProcedure(value) && acceptsCount(value, count) ? value : undefined), contract);
}

/** A list whose items are all of one kind. */
export function listOfKind<Received>(item: Kind<Received>): Kind<Received[]> {
  const accept: Accept<Received[]> = (value, machine) => {
    const parts: unknown[] | undefined = unpack(value, machine);
    for (let index = 0; parts && index < parts.length; index++) {
      parts[index] = item.accept(parts[index] as Value, machine);
      if (parts[index] === undefined) return undefined;
    }
    return parts as Received[] | undefined;
  };
  return kind(`list-of-${item.name}`, accept, `(listof ${item.contract})`);
}
