import { Constant } from "../../expander/bindings.js";
import { any, optional, rest, string, structKind, symbol, text } from "../../runtime/kinds.js";
import { contractViolation } from "../../runtime/messages.js";
import type { Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { type Catchable, contractError, SchemeError } from "../../values/errors.js";
import { Opaque, Struct, StructType, Text, type Value } from "../../values/values.js";
import { onlyBsl, predicate, racket } from "./declare.js";
import { format } from "./output.js";

const MARKS = new Opaque("#<continuation-mark-set>");

/** Each name's parent is the name before its last colon. */
function hierarchy(names: readonly string[]): StructType[] {
  const types: StructType[] = [];
  for (const name of names) {
    const parentName = name.split(":").slice(0, -1).join(":");
    const parent = types.find((type) => type.name === parentName);
    types.push(new StructType(name, ["message", "continuation-marks"], true, parent));
  }
  return types;
}

export const EXCEPTION_TYPES = hierarchy([
  "exn",
  "exn:fail",
  "exn:fail:user",
  "exn:fail:contract",
  "exn:fail:contract:arity",
  "exn:fail:contract:divide-by-zero",
  "exn:fail:contract:variable",
]);
const EXCEPTION = EXCEPTION_TYPES[0]!;

/** What a handler receives. */
export function raisedValue(error: SchemeError, machine: Machine): Value {
  const type = EXCEPTION_TYPES.find(({ name }) => name === error.kind);
  return error.raised ?? new Struct(type!, [new Text(error.message), MARKS], machine.trail.epoch);
}

function racketMessage(who: string, first: Value, others: readonly Value[], machine: Machine): string {
  if (first instanceof Text) return [first.value, ...others.map((value) => machine.describe(value))].join(" ");
  const [template, ...values] = others;
  if (typeof first !== "string") return contractViolation(who, "(or/c symbol? string?)", machine.describe(first));
  if (template === undefined) return `error: ${first}`;
  if (!(template instanceof Text)) return contractViolation(who, "string?", machine.describe(template));
  return `${first}: ${format(who, template.value, values, machine)}`;
}

function raiser(name: string, kind: Catchable, doc: string): Primitive {
  return racket(name, [any, rest(any)], doc, `(${name} 'area "bad side: ~a" -1)`, (first, others, machine) => {
    throw new SchemeError(kind, racketMessage(name, first, others, machine));
  });
}

export const exceptionPrimitives = (): (Primitive | Constant)[] => [
  onlyBsl(
    "error",
    [rest(any)],
    "Stops with a message made of the values. A symbol first names the function.",
    '(error \'area "bad side: " -1)',
    (values, machine) => {
      const parts = values.map((value, index) => {
        if (value instanceof Text) return value.value;
        return index === 0 && typeof value === "string" ? `${value}: ` : machine.describe(value);
      });
      throw new SchemeError("exn:fail", parts.join(""));
    },
  ),
  raiser("error", "exn:fail", "Raises an error: a name, a format string and values, or a message and values."),
  raiser("raise-user-error", "exn:fail:user", "As error, for a mistake by the program's user."),
  racket(
    "raise-argument-error",
    [symbol, string, any],
    "Raises an error about an argument.",
    '(raise-argument-error \'area "positive?" -1)',
    (who, wanted, given, machine) => {
      throw contractError(contractViolation(who, wanted, machine.describe(given)));
    },
  ),
  racket(
    "raise",
    [any, optional(any)],
    "Raises any value.",
    "(with-handlers ([symbol? list]) (raise 'oops))",
    (raised, _barrier, machine) => {
      const message = EXCEPTION.describes(raised) ? raised.items[0] : undefined;
      throw new SchemeError(
        "raised",
        message instanceof Text ? message.value : `uncaught exception: ${machine.describe(raised)}`,
        { raised },
      );
    },
  ),
  racket(
    "exn-message",
    [structKind(EXCEPTION)],
    "An exception's message.",
    '(with-handlers ([exn? exn-message]) (error "oops"))',
    ({ items }) => items[0],
  ),
  racket(
    "current-continuation-marks",
    [],
    "The second field of an exception.",
    "(current-continuation-marks)",
    () => MARKS,
  ),
  ...EXCEPTION_TYPES.map((type) =>
    predicate(racket, `${type.name}?`, `an exception of the type ${type.name}`, "1", (value) => type.describes(value)),
  ),
  ...EXCEPTION_TYPES.slice(0, 4).flatMap((type) =>
    [type.name, `make-${type.name}`].map((name) =>
      racket(
        name,
        [text, any],
        `Makes an exception of the type ${type.name}.`,
        `(${name} "oops" (current-continuation-marks))`,
        (message, marks, { trail }) => new Struct(type, [message, marks], trail.epoch),
      ),
    ),
  ),
];
