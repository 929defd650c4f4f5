import { PEN_CAPS, PEN_JOINS, PEN_STYLES } from "../../../picture/index.js";
import type { Builtin } from "../../expander/scope.js";
import { any, optional, varied } from "../../runtime/kinds.js";
import { withArticle } from "../../runtime/messages.js";
import type { Kind } from "../../runtime/primitive.js";
import { declareIn, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import type { Value } from "../../values/values.js";
import { Struct, StructType, Text } from "../../values/values.js";
import { structProcedures } from "../primitives/structs.js";
import { argument, named, pointIn } from "./arguments.js";
import {
  across,
  angle,
  byte,
  COLOUR,
  colourIn,
  down,
  inkIn,
  mode,
  offset,
  PEN,
  PULLED_POINT,
  whole,
} from "./image-arguments.js";

const LIBRARY = { library: "2htdp/image" } as const;

/** Both constructors, which check the fields and keep what `store` makes of them, the predicate and the selectors. */
function structure(
  type: StructType,
  parameters: readonly Kind[],
  sample: string,
  store: (received: unknown[]) => Value[],
): Primitive[] {
  const constructors = [`make-${type.name}`, type.name].map((name) =>
    declareIn(LIBRARY)(
      name,
      parameters,
      `Makes ${withArticle(type.name)}.`,
      `(${name} ${sample})`,
      (...args) => new Struct(type, store(args.slice(0, -1)), (args.at(-1) as Machine).trail.epoch),
    ),
  );
  return [...constructors, ...structProcedures(type, [], [], LIBRARY, `(make-${type.name} ${sample})`)];
}

/** The same check, but the value stays as it is. */
const asGiven = (base: Kind): Kind =>
  varied(base, {
    accept: (value, machine) => (base.accept(value, machine) === undefined ? undefined : value),
  });

export function colourPrimitives(): Builtin[] {
  const [style, cap, join] = [named("pen-style", PEN_STYLES), named("pen-cap", PEN_CAPS), named("pen-join", PEN_JOINS)];
  const penColour = argument("color", "image-color-or-pen", (value) =>
    inkIn(value) ? (typeof value === "string" ? new Text(value) : value) : undefined,
  );
  const tests: readonly (readonly [name: string, kind: Kind, sample: string])[] = [
    ["mode", mode, '"solid"'],
    ["image-color", argument("", "", colourIn), '"light blue"'],
    ["x-place", across, '"left"'],
    ["y-place", down, '"top"'],
    ["angle", angle, "45"],
    ["side-count", whole("", 3), "2"],
    ["step-count", whole("", 1), "2"],
    ["real-valued-posn", argument("", "", pointIn), "(make-posn 1 2)"],
    ["pen-style", style, '"dot"'],
    ["pen-cap", cap, '"butt"'],
    ["pen-join", join, '"bevel"'],
  ];
  const pulled = [offset("pull"), angle, offset("x"), offset("y"), offset("pull"), angle].map(asGiven);
  return [
    ...structure(COLOUR, [byte("red"), byte("green"), byte("blue"), optional(byte("alpha"))], "1 2 3", (parts) =>
      parts.map((part) => (part ?? 255) as number),
    ),
    ...structure(
      PEN,
      [penColour, byte("width"), style, cap, join],
      '"red" 2 "dot" "round" "bevel"',
      (parts) => parts as Value[],
    ),
    ...structure(PULLED_POINT, pulled, "1/2 30 10 20 1/2 15", (parts) => parts as Value[]),
    ...tests.map(([name, { accept }, sample]) =>
      declareIn(LIBRARY)(
        `${name}?`,
        [any],
        `Whether the value will do as ${withArticle(name)}.`,
        `(${name}? ${sample})`,
        (value, machine) => accept(value, machine) !== undefined,
      ),
    ),
  ];
}
