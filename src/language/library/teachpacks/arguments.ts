import type { Point } from "../../../picture/index.js";
import { counted } from "../../../text/index.js";
import { isProcedure, kind, procedureOf, real, string, unpack, varied } from "../../runtime/kinds.js";
import { acceptsCount, ordinal, withArticle } from "../../runtime/messages.js";
import type { Kind } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { isReal, toDouble } from "../../values/numbers.js";
import type { Procedure, Value } from "../../values/values.js";
import { arityOf, Text } from "../../values/values.js";
import { POSN } from "../primitives/structs.js";

// The kinds of argument that teachpacks take. They word their complaints alike in every language.

const POSITIONS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export function expects(wanted: string, position: number | string, given: string): string {
  return `expects ${withArticle(wanted)} as ${typeof position === "string" ? position : (POSITIONS[position - 1] ?? ordinal(position))} argument, given ${given}`;
}

/** `wanted` may depend on the value that was refused. */
export function argument<Received>(
  name: string,
  wanted: string | ((refused: Value) => string),
  accept: (value: Value, machine: Machine) => Received | undefined,
): Kind<Received> {
  return varied(kind(name, accept), {
    alwaysComplains: true,
    complain: ({ given, position, args }) =>
      expects(typeof wanted === "string" ? wanted : wanted(args[position - 1]!), position, given),
  });
}

export function measure(name: string, wanted: string, accepts: (near: number) => boolean): Kind<number> {
  return argument(name, wanted, (value, machine) =>
    isReal(value) && real.accept(value, machine) !== undefined && accepts(toDouble(value))
      ? toDouble(value)
      : undefined,
  );
}

export const nameIn = (value: Value): string | undefined =>
  value instanceof Text ? value.value : typeof value === "string" ? value : undefined;

/** One of some names, as a string or a symbol. */
export function named<const Name extends string>(name: string, names: readonly Name[]): Kind<Name> {
  return argument(name, name, (value) => names.find((each) => each === nameIn(value)));
}

export const aString = (): Kind<string> =>
  argument("string", "string", (value, machine) => string.accept(value, machine) as string | undefined);

/** A list, each of whose items `accept` converts. */
export function everyOne<Received>(
  value: Value,
  machine: Machine,
  accept: (item: Value) => Received | undefined,
): Received[] | undefined {
  const converted = unpack(value, machine)?.map(accept);
  return converted?.includes(undefined) ? undefined : (converted as Received[] | undefined);
}

export function pointIn(value: Value): Point | undefined {
  const [x, y] = POSN.describes(value) ? value.items : [];
  return x !== undefined && isReal(x) && isReal(y!) ? [toDouble(x), toDouble(y)] : undefined;
}

/** Why a value will not do as a function of so many arguments, if it will not. */
export function notAHandler(
  value: Value,
  count: number,
  position: string,
  machine: Machine,
  wanted = counted(count, "argument"),
): string | undefined {
  if (!isProcedure(value)) return `expected a function as ${position} argument; given ${machine.describe(value)}`;
  const { minimum, maximum } = arityOf(value);
  const given = minimum === maximum ? counted(minimum, "argument") : "variable number of arguments";
  return acceptsCount(value, count)
    ? undefined
    : `expected function of ${wanted} as ${position} argument; given function of ${given} `;
}

/** The name "function" lets a beginner pass one. */
export function handler(count: number, position: string, wanted?: string): Kind<Procedure> {
  return varied(procedureOf(count), {
    name: "function",
    alwaysComplains: true,
    complain: ({ args, position: index, machine }) => notAHandler(args[index - 1]!, count, position, machine, wanted)!,
  });
}

export function wrongResult(who: string, wanted: string, result: Value, machine: Machine): Error {
  return contractError(
    `${who}: is expected to return ${withArticle(wanted)}, but it returned ${machine.describe(result)}`,
  );
}

export const NEARBY_FILES = "A program can read only the files in and below its own folder.";
