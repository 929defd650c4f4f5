import { Constant } from "../../expander/bindings.js";
import { any, rest, structKind, varied } from "../../runtime/kinds.js";
import { typeAsFunction, withArticle } from "../../runtime/messages.js";
import { declareIn, type Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import type { Availability } from "../../values/dialect.js";
import { contractError } from "../../values/errors.js";
import { Struct, StructType, type Value, VOID } from "../../values/values.js";
import { bsl, onlyBsl, predicate } from "./declare.js";

const selector =
  (type: StructType, index: number) =>
  (value: Value): Value | undefined =>
    value instanceof Struct && value.type === type ? value.items[index] : undefined;

/** The constructors, the predicate, the selectors, and a mutator for each of the `mutable` fields. */
export function structProcedures(
  type: StructType,
  constructors: readonly string[],
  mutable: readonly string[],
  availability: Availability = {},
  sample = `(${[constructors[0], ...type.fields.map((_, index) => index + 1)].join(" ")})`,
): Primitive[] {
  const declare = declareIn(availability);
  const { name, fields } = type;
  const own = structKind(type);

  const parameters = fields.map((field) => varied(any, { name: field }));
  const procedures = constructors.map((maker) =>
    declare(maker, parameters, `Makes ${withArticle(name)}.`, sample, (...args) => {
      const machine = args.pop() as Machine;
      return new Struct(type, args as Value[], machine.trail.epoch);
    }),
  );
  procedures.push(predicate(declare, `${name}?`, withArticle(name), sample, (value) => type.describes(value)));
  for (let index = type.parent?.fields.length ?? 0; index < fields.length; index++) {
    const field = fields[index]!;
    procedures.push(
      declare(
        `${name}-${field}`,
        [own],
        `The ${field} field.`,
        `(${name}-${field} ${sample})`,
        ({ items }) => items[index],
      ),
    );
    procedures.at(-1)!.unary = selector(type, index);
    if (!mutable.includes(field)) continue;
    const setter = `set-${name}-${field}!`;
    procedures.push(
      declare(
        setter,
        [own, any],
        `Changes the ${field} field.`,
        `(${setter} ${sample} 0)`,
        (struct, value, { trail }) => {
          trail.setItem(struct, index, value);
          return VOID;
        },
      ),
    );
  }
  return procedures;
}

export const POSN = new StructType("posn", ["x", "y"], true);

export const structPrimitives = (): (Primitive | Constant)[] => [
  ...structProcedures(POSN, ["make-posn"], [], { level: "bsl" }),
  onlyBsl("posn", [rest(any)], "The name of the structure type, which is not a function.", "(posn 1 2)", () => {
    throw contractError(`posn: ${typeAsFunction("posn")}`);
  }),
  ...structProcedures(POSN, ["make-posn"], POSN.fields, { level: "asl" }).filter(({ name }) => name.endsWith("!")),
  predicate(
    bsl,
    "struct?",
    "a structure whose fields can be seen",
    "1",
    (value) => value instanceof Struct && value.type.transparent,
  ),
];
