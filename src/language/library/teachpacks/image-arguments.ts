import type { Across, Colour, Corner, Down, Paint, Pen, Picture } from "../../../picture/index.js";
import { BLACK, colourNamed, faded, HAIRLINE } from "../../../picture/index.js";
import { varied } from "../../runtime/kinds.js";
import type { Kind, Received } from "../../runtime/primitive.js";
import { declareIn, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { Image } from "../../values/image.js";
import { imageTooLarge } from "../../values/limits.js";
import { isReal, toDouble } from "../../values/numbers.js";
import type { Real, Value } from "../../values/values.js";
import { itemsOf, lengthOf, StructType } from "../../values/values.js";
import { POSN } from "../primitives/structs.js";
import { argument, everyOne, expects, measure, named, nameIn, pointIn } from "./arguments.js";

export const COLOUR = new StructType("color", ["red", "green", "blue", "alpha"], true);
export const PEN = new StructType("pen", ["color", "width", "style", "cap", "join"], true);
export const PULLED_POINT = new StructType("pulled-point", ["lpull", "langle", "x", "y", "rpull", "rangle"], true);

export function colourIn(value: Value): Colour | undefined {
  if (COLOUR.describes(value)) return value.items as unknown as Colour;
  const name = nameIn(value);
  return name === undefined ? undefined : colourNamed(name);
}

/** A colour, or a pen. */
export function inkIn(value: Value): Paint | undefined {
  if (!PEN.describes(value)) {
    const colour = colourIn(value);
    return colour && { colour };
  }
  const [colour, width, style, cap, join] = value.items;
  return { colour: colourIn(colour!) ?? BLACK, pen: { width, style, cap, join } as Pen };
}

export const forLines = ({ colour, pen = HAIRLINE }: Paint): Paint => ({ colour, pen });

function cornerIn(value: Value): Corner | undefined {
  if (!PULLED_POINT.describes(value)) {
    const at = pointIn(value);
    return at && { at };
  }
  const [leftPull, leftAngle, x, y, rightPull, rightAngle] = (value.items as Real[]).map(toDouble) as [
    number,
    number,
    number,
    number,
    number,
    number,
  ];
  return { at: [x, y], before: [leftPull, leftAngle], after: [rightPull, rightAngle] };
}

/** Why a list will not do as points, in Racket's words. */
function pointsWanted(value: Value, what: string): string {
  const parts = itemsOf(value);
  if (
    lengthOf(value) < 0 ||
    !parts.every((part) => POSN.describes(part) || (what !== "posns" && PULLED_POINT.describes(part)))
  )
    return `list-of-${what}`;
  return parts.every(cornerIn)
    ? `list-of-at-least-three-${what}`
    : "list-of-posns-with-real-valued-x-and-y-coordinates";
}

const isByte = (near: number): boolean => Number.isInteger(near) && near >= 0 && near <= 255;
const middled = <Name extends string>(base: Kind<Name | "center">): Kind<Name | "middle"> =>
  varied(base, {
    accept: (value, machine) => (nameIn(value) === "center" ? "middle" : base.accept(value, machine)),
  }) as Kind<Name | "middle">;

export const image = argument("image", "image", (value) => (value instanceof Image ? value.picture : undefined));
export const length = (name: string): Kind<number> => measure(name, "non negative real number", (near) => !(near < 0));
export const offset = (name: string): Kind<number> => measure(name, "real number", () => true);
export const factor = (name: string): Kind<number> => measure(name, "positive real number", (near) => near > 0);
export const byte = (name: string): Kind<number> => measure(name, "integer between 0 and 255", isByte);
export const whole = (name: string, least: number, wanted = name): Kind<number> =>
  measure(name, wanted, (near) => Number.isInteger(near) && near >= least);
export const angle = argument("angle", "angle in degrees", (value) =>
  isReal(value) && Number.isFinite(toDouble(value)) ? ((toDouble(value) % 360) + 360) % 360 : undefined,
);
export const across: Kind<Across> = middled(named("x-place", ["left", "right", "middle", "center", "pinhole"]));
export const down: Kind<Down> = middled(named("y-place", ["top", "bottom", "middle", "center", "baseline", "pinhole"]));

export const ink = argument("color", "image-color-or-pen", inkIn);
/** An opacity, or an outline. */
export const mode = argument("mode", "mode", (value) => {
  if (isReal(value)) return isByte(toDouble(value)) ? toDouble(value) : undefined;
  return nameIn(value) === "solid" ? 255 : nameIn(value) === "outline" ? ("outline" as const) : undefined;
});
export const points = argument(
  "posns",
  (refused) => pointsWanted(refused, "posns"),
  (value, machine) => everyOne(value, machine, pointIn),
);
export const corners = argument(
  "posns",
  (refused) => pointsWanted(refused, "posns-or-pulled-points"),
  (value, machine) => (lengthOf(value) < 3 ? undefined : everyOne(value, machine, cornerIn)),
);

/** Making a picture takes about this much memory, besides its points. */
const PICTURE_BYTES = 600;

type Draw<Kinds extends readonly Kind[], Extra extends unknown[] = []> = (
  ...args: [...Received<Kinds>, ...Extra, Machine]
) => Picture;

/** Declares a function of 2htdp/image that gives an image. */
export function drawing<const Kinds extends readonly Kind[]>(
  name: string,
  parameters: Kinds,
  doc: string,
  operands: string,
  draw: Draw<Kinds>,
): Primitive {
  return declareIn({ library: "2htdp/image" })(name, parameters, doc, `(${name} ${operands})`, (...args) => {
    (args.at(-1) as Machine).reserve(PICTURE_BYTES);
    const picture = draw(...args);
    if (Number.isFinite(picture.width + picture.height)) return new Image(picture);
    throw imageTooLarge();
  });
}

/** The same for one that ends in a mode and a colour, which it gets as one paint. */
export function painting<const Kinds extends readonly Kind[]>(
  name: string,
  parameters: Kinds,
  doc: string,
  operands: string,
  draw: Draw<Kinds, [Paint]>,
): Primitive {
  const written: Kind = varied(ink, { accept: (value) => inkIn(value) && value });
  return drawing(name, [...parameters, mode, written] as Kind[], doc, `${operands} "solid" "red"`, (...args) => {
    const [opacity, colour, machine] = args.slice(-3) as [number | "outline", Value, Machine];
    const given = inkIn(colour)!;
    if (given.pen && opacity !== "outline")
      throw contractError(`${name}: ${expects("image-color", parameters.length + 2, machine.describe(colour))}`);
    const paint =
      opacity === "outline" ? { ...forLines(given), isAligned: !given.pen } : { colour: faded(given.colour, opacity) };
    return (draw as (...all: unknown[]) => Picture)(...args.slice(0, -3), paint, machine);
  });
}
