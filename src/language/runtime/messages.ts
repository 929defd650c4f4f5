import { counted } from "../../text/index.js";
import { contractError, SchemeError } from "../values/errors.js";
import type { Place } from "../values/place.js";
import { type Arity, arityOf, isMultiple, type Procedure, Text, type Value, type Vector } from "../values/values.js";
import type { Machine } from "./protocol.js";

export function acceptsCount(procedure: Procedure, count: number): boolean {
  const { minimum, maximum } = arityOf(procedure);
  return count >= minimum && count <= maximum;
}

export function ordinal(position: number): string {
  const isTeen = position % 100 > 10 && position % 100 < 14;
  return `${position}${(!isTeen && ["st", "nd", "rd"][(position % 10) - 1]) || "th"}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

/** Racket's layout: a headline, then one indented line for each field. */
export function withFields(headline: string, fields: Readonly<Record<string, string | number>>): string {
  return [headline, ...Object.entries(fields).map(([field, text]) => `  ${field}: ${text}`)].join("\n");
}

/** "expects 2 arguments, but found only 1", as the teaching languages put it. */
export function expectsArguments(minimum: number, maximum: number, found: number): string {
  if (found > maximum) {
    return `expects ${maximum === 0 ? "no argument" : `only ${counted(maximum, "argument")}`}, but found ${found}`;
  }
  const wanted = `${minimum === maximum ? "" : "at least "}${counted(minimum, "argument")}`;
  return `expects ${wanted}, but found ${found === 0 ? "none" : `only ${found}`}`;
}

export function arityError({ name, minimum, maximum }: Arity, given: number, machine: Machine): SchemeError {
  const expected = minimum === maximum ? minimum : Number.isFinite(maximum) ? undefined : `at least ${minimum}`;
  const headline = "arity mismatch;\n the expected number of arguments does not match the given number";
  // The teaching languages have no wording of their own for optional arguments.
  const message =
    machine.teaching && expected !== undefined
      ? expectsArguments(minimum, maximum, given)
      : withFields(headline, expected === undefined ? { given } : { expected, given });
  return new SchemeError("exn:fail:contract:arity", name ? `${name}: ${message}` : message);
}

export function resultArityError(expected: number, received: number): SchemeError {
  const headline = "result arity mismatch;\n expected number of values not received";
  return new SchemeError("exn:fail:contract:arity", withFields(headline, { expected, received }));
}

/** Refuses the result of `(values ...)` where one value is wanted. */
export function single(value: Value, place?: Place): Value {
  if (isMultiple(value)) throw Object.assign(resultArityError(1, value.items.length), { place });
  return value;
}

export function notAProcedure(value: Value, machine: Machine): SchemeError {
  const given = machine.describe(value);
  return contractError(
    machine.teaching
      ? `function call: expected a function after the open parenthesis, but received ${given}`
      : withFields("application: not a procedure;\n expected a procedure that can be applied to arguments", { given }),
  );
}

export function typeAsFunction(name: string): string {
  return `expected a function after the open parenthesis, but found a structure type (do you mean make-${name})`;
}

export function contractViolation(who: string, expected: string, given: string): string {
  return withFields(`${who}: contract violation`, { expected, given });
}

/** An `index` names an item, and the other roles name the gaps between items. */
export function checkIndex(
  who: string,
  within: Text | Vector,
  index: number,
  machine: Machine,
  role: "index" | "starting index" | "ending index" = "index",
  lowest = 0,
): void {
  const highest = (within instanceof Text ? within.characters : within.items).length - Number(role === "index");
  if (index >= lowest && index <= highest) return;
  const noun = within instanceof Text ? "string" : "vector";
  const range: Record<string, string> = highest < lowest ? {} : { "valid range": `[${lowest}, ${highest}]` };
  const headline = `${who}: ${role} is out of range${highest < lowest ? ` for empty ${noun}` : ""}`;
  throw contractError(withFields(headline, { [role]: index, ...range, [noun]: machine.describe(within) }));
}
