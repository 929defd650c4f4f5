import type { Colour, Font, Leaf, Paint, Picture, Point } from "../../../picture/index.js";
import {
  above,
  added,
  BLACK,
  boundsOf,
  curveShape,
  drawnOn,
  ellipse,
  framed,
  line,
  lineShape,
  overlaid,
  plus,
  polar,
  polygon,
  polygonShape,
  pulledPolygon,
  radians,
  rectangle,
  regularCorners,
  textLine,
  WHITE,
} from "../../../picture/index.js";
import { Constant } from "../../expander/bindings.js";
import type { Builtin } from "../../expander/scope.js";
import { any, optional, varied } from "../../runtime/kinds.js";
import type { Kind } from "../../runtime/primitive.js";
import { Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { Image } from "../../values/image.js";
import { gcd } from "../../values/integers.js";
import { isReal, toDouble } from "../../values/numbers.js";
import { Text } from "../../values/values.js";
import { argument, aString, expects, measure, named } from "./arguments.js";
import {
  angle,
  corners,
  drawing,
  factor,
  forLines,
  image,
  ink,
  inkIn,
  length,
  offset,
  PEN,
  painting,
  whole,
} from "./image-arguments.js";

const SQUARE = '(square 10 "solid" "blue")';
const POSNS = "(list (make-posn 0 0) (make-posn 20 0) (make-posn 0 10))";

/** The two lower corners of an isosceles triangle whose apex is the origin. */
const legs = (side: number, degrees: number): [Point, Point] => [
  polar(side, Math.PI / 2 - radians(degrees) / 2),
  polar(side, Math.PI / 2 + radians(degrees) / 2),
];

function cornersOfRegular(side: number, count: number, machine: Machine): Point[] {
  machine.reserve(200 * count);
  return regularCorners(side, count);
}

const star = (outer: readonly Point[], step: number, paint: Paint): Picture =>
  polygon(
    outer.map((_, index) => outer[(index * step) % outer.length]!),
    paint,
  );

type Solve = (first: number, second: number, third: number) => readonly [angleA: number, sideB: number, sideC: number];

const fromSides: Solve = (a, b, c) => [
  Math.acos(Math.min(1, Math.max(-1, (b * b + c * c - a * a) / (2 * b * c) || 0))),
  b,
  c,
];
const thirdSide = (one: number, other: number, between: number): number =>
  Math.sqrt(one ** 2 + other ** 2 - 2 * one * other * Math.cos(between));
const opposite = (wanted: number, side: number, known: number): number => (side * Math.sin(wanted)) / Math.sin(known);

/** The letters say whether the side or the angle is given for A, B and C. Angles are in radians here. */
const TRIANGLES: Readonly<Record<string, Solve>> = {
  sss: fromSides,
  ass: (A, b, c) => [A, b, c],
  sas: (a, B, c) => fromSides(a, thirdSide(a, c, B), c),
  ssa: (a, b, C) => fromSides(a, b, thirdSide(a, b, C)),
  aas: (A, B, c) => [A, opposite(B, c, Math.PI - A - B), c],
  asa: (A, b, C) => [A, b, opposite(C, b, Math.PI - A - C)],
  saa: (a, B, C) => [Math.PI - B - C, opposite(B, a, Math.PI - B - C), opposite(C, a, Math.PI - B - C)],
};

function triangleBy(letters: string, solve: Solve): Primitive {
  const parameter = (index: number): Kind<number> => (letters[index] === "s" ? length("side") : angle);
  return painting(
    `triangle/${letters}`,
    [parameter(0), parameter(1), parameter(2)],
    "A triangle from three of its sides and angles.",
    "40 50 60",
    (first, second, third, paint) => {
      const given = [first, second, third].map((value, index) => (letters[index] === "s" ? value : radians(value))) as [
        number,
        number,
        number,
      ];
      if (letters === "sss" && 2 * Math.max(...given) > first + second + third)
        throw contractError(
          `triangle/sss: the given side lengths will not form a triangle ${first}, ${second}, and, ${third}.`,
        );
      const [A, b, c] = solve(...given);
      return polygon([[0, 0], [c, 0], polar(b, A)], paint);
    },
  );
}

function lines(text: string, font: Font, colour: Colour, machine: Machine): Picture {
  machine.charge(text.length);
  const parts = text.replace(/^\n|\n$/g, "").split("\n");
  machine.reserve(600 * parts.length);
  return (parts.length > 1 ? parts : [text])
    .map((part) => textLine(part, font, colour))
    .reduce((upper, lower) => above(upper, lower, "left"));
}

function curves(
  name: string,
  doc: string,
  colour: Kind<Paint>,
  put: (picture: Picture, curve: Extract<Leaf, { kind: "path" }>) => Picture,
): Primitive {
  const end = [offset("x"), offset("y"), angle, offset("pull")] as const;
  return drawing(
    name,
    [image, ...end, ...end, colour],
    doc,
    `${SQUARE} 1 1 0 1/3 9 9 0 1/3 "red"`,
    (picture, x, y, degrees, pull, toX, toY, toDegrees, toPull, paint) =>
      put(
        picture,
        curveShape({ at: [x, y], degrees, pull }, { at: [toX, toY], degrees: toDegrees, pull: toPull }, paint),
      ),
  );
}

/** The box grows to hold the pen's whole stroke. */
function withCurve(picture: Picture, curve: Extract<Leaf, { kind: "path" }>): Picture {
  const { left, top, right, bottom } = boundsOf(curve.points);
  const reach = (curve.paint.pen?.width || 1) / 2;
  return added(picture, curve, { left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach });
}

export function shapePrimitives(): Builtin[] {
  const [side, width, height] = [length("side"), length("width"), length("height")];
  const ends = [offset("x1"), offset("y1"), offset("x2"), offset("y2")] as const;
  const sideCount = whole("side-count", 3);
  const size = measure("size", "font-size", (near) => Number.isInteger(near) && near >= 1 && near <= 255);
  const lineInk: Kind<Paint> = varied(ink, { accept: (value) => inkIn(value) && forLines(inkIn(value)!) });
  const fill = argument("color", "image-color", (value): Paint | undefined =>
    PEN.describes(value) ? undefined : inkIn(value),
  );
  const opening = argument(
    "angle",
    (refused) => {
      const degrees = isReal(refused) ? toDouble(refused) : Number.NaN;
      return degrees === 0 || degrees === 360
        ? `angle that is not ${degrees}`
        : Number.isFinite(degrees)
          ? "angle between 0 and 360"
          : "angle in degrees";
    },
    (value) => (isReal(value) && toDouble(value) > 0 && toDouble(value) < 360 ? toDouble(value) : undefined),
  );
  const face = argument("face", "face", (value) =>
    value === false ? "" : value instanceof Text ? value.value : undefined,
  );
  const family = named("family", ["default", "decorative", "roman", "script", "swiss", "modern", "symbol", "system"]);
  return [
    new Constant(
      { library: "2htdp/image" },
      "empty-image",
      "An image with no size.",
      new Image(rectangle(0, 0, { colour: BLACK })),
    ),
    painting("circle", [length("radius")], "A circle.", "10", (radius, paint) =>
      ellipse(2 * radius, 2 * radius, paint),
    ),
    painting("ellipse", [width, height], "An ellipse.", "20 10", (wide, high, paint) => ellipse(wide, high, paint)),
    painting("wedge", [factor("radius"), opening], "A slice of a circle.", "10 60", (radius, degrees, paint) =>
      ellipse(2 * radius, 2 * radius, paint, degrees),
    ),
    painting("rectangle", [width, height], "A rectangle.", "20 10", (wide, high, paint) =>
      rectangle(wide, high, paint),
    ),
    painting("square", [side], "A square.", "10", (each, paint) => rectangle(each, each, paint)),
    painting("rhombus", [side, angle], "A rhombus with this angle at its top.", "10 45", (each, degrees, paint) => {
      const [right, left] = legs(each, degrees);
      return polygon([[0, 0], right, plus(right, left), left], paint);
    }),
    painting("triangle", [side], "An equilateral triangle.", "10", (each, paint) =>
      polygon(regularCorners(each, 3), paint),
    ),
    painting("right-triangle", [width, height], "A right triangle.", "20 10", (wide, high, paint) =>
      polygon(
        [
          [0, -high],
          [0, 0],
          [wide, 0],
        ],
        paint,
      ),
    ),
    painting(
      "isosceles-triangle",
      [side, angle],
      "A triangle with this angle between two equal sides.",
      "10 45",
      (each, degrees, paint) => polygon([[0, 0], ...legs(each, degrees)], paint),
    ),
    ...Object.entries(TRIANGLES).map(([letters, solve]) => triangleBy(letters, solve)),
    painting("regular-polygon", [side, sideCount], "A regular polygon.", "10 6", (each, count, paint, machine) =>
      polygon(cornersOfRegular(each, count, machine), paint),
    ),
    painting(
      "pulled-regular-polygon",
      [side, sideCount, offset("pull"), angle],
      "A regular polygon with bent sides.",
      "10 6 1/3 30",
      (each, count, pull, degrees, paint, machine) => {
        machine.reserve(3000 * count);
        return pulledPolygon(
          regularCorners(each, count).map((at) => ({ at, before: [pull, degrees], after: [pull, -degrees] })),
          paint,
        );
      },
    ),
    painting("star", [side], "A star with five points.", "10", (each, paint) =>
      star(regularCorners(each, 5), 2, paint),
    ),
    painting(
      "star-polygon",
      [side, sideCount, whole("step-count", 1)],
      "A star that joins every so many corners of a regular polygon.",
      "10 7 3",
      (each, count, step, paint, machine) => {
        const flaw = step >= count ? "smaller than" : gcd(count, step, machine) > 1 && "relatively prime to";
        if (flaw)
          throw contractError(
            `star-polygon: ${expects(`number that is ${flaw} the side-count (${count})`, 3, String(step))}`,
          );
        return star(cornersOfRegular(each, count, machine), step, paint);
      },
    ),
    painting(
      "radial-star",
      [whole("point-count", 2, "integer greater than or equal to 2"), length("radius"), length("radius")],
      "A star between two circles.",
      "8 5 20",
      (count, inner, outer, paint, machine) => {
        machine.reserve(400 * count);
        return polygon(
          Array.from({ length: 2 * count }, (_, index) =>
            polar((index % 2 ? outer : inner) - 1, 2 * Math.PI * ((count - 1 - index / 2) / count)),
          ),
          paint,
        );
      },
    ),
    painting("polygon", [corners], "A polygon with these corners.", POSNS, (given, paint) =>
      pulledPolygon(given, paint),
    ),
    painting(
      "add-polygon",
      [image, corners],
      "The image with a polygon on it, grown to fit.",
      `${SQUARE} ${POSNS}`,
      (picture, given, paint) => {
        const { left, top } = boundsOf(given.map(({ at }) => at));
        return overlaid(pulledPolygon(given, paint), picture, [-left, -top]);
      },
    ),
    painting(
      "scene+polygon",
      [image, corners],
      "The scene with a polygon on it.",
      `${SQUARE} ${POSNS}`,
      (scene, given, paint) => drawnOn(scene, polygonShape(given, paint), given.length),
    ),
    drawing(
      "line",
      [offset("x"), offset("y"), lineInk],
      "A line from the origin to a point.",
      '10 5 "red"',
      (x, y, paint) => line([x, y], paint),
    ),
    drawing(
      "add-line",
      [image, ...ends, lineInk],
      "The image with a line on it, grown to fit.",
      `${SQUARE} 0 0 20 5 "red"`,
      (picture, x, y, toX, toY, paint) =>
        added(
          picture,
          lineShape([x, y], [toX, toY], paint),
          boundsOf([
            [x, y],
            [toX, toY],
          ]),
        ),
    ),
    drawing(
      "scene+line",
      [image, ...ends, lineInk],
      "The scene with a line on it.",
      `${SQUARE} 0 0 20 5 "red"`,
      (scene, x, y, toX, toY, paint) => drawnOn(scene, lineShape([x, y], [toX, toY], paint)),
    ),
    curves("add-curve", "The image with a curve on it, grown to fit.", lineInk, withCurve),
    curves("add-solid-curve", "As add-curve, filled.", fill, withCurve),
    curves("scene+curve", "The scene with a curve on it.", lineInk, (scene, curve) => drawnOn(scene, curve)),
    drawing(
      "empty-scene",
      [width, height, optional(fill)],
      "A framed rectangle, white unless a colour is given.",
      "20 10",
      (wide, high, paint) => framed(rectangle(wide, high, paint ?? { colour: WHITE }), BLACK),
    ),
    drawing(
      "text",
      [aString(), size, ink],
      "A string as an image.",
      '"hello" 12 "red"',
      (text, points, { colour }, machine) =>
        lines(
          text,
          { size: points, isBold: false, isSlanted: false, isFixed: false, isUnderlined: false },
          colour,
          machine,
        ),
    ),
    drawing(
      "text/font",
      [
        aString(),
        size,
        ink,
        face,
        family,
        named("style", ["normal", "italic", "slant"]),
        named("weight", ["normal", "bold", "light"]),
        varied(any, { name: "underline?" }),
      ],
      "As text, in a style. There is one typeface, which has a fixed width in the modern family.",
      `"hello" 12 "red" #false 'swiss 'italic 'normal #true`,
      (text, points, { colour }, faceName, familyName, style, weight, underline, machine) => {
        const isFixed = familyName === "modern" || /mono|courier/i.test(faceName);
        return lines(
          text,
          {
            size: points,
            isBold: weight === "bold",
            isSlanted: style !== "normal",
            isFixed,
            isUnderlined: underline !== false,
          },
          colour,
          machine,
        );
      },
    ),
  ];
}
