import type { Across, Down, Matrix, Picture, Point } from "../../../picture/index.js";
import {
  above,
  alignment,
  anchorOf,
  BLACK,
  beside,
  cropped,
  displayList,
  framed,
  inPixels,
  overlaid,
  pictureOf,
  placed,
  plus,
  reoriented,
  rotation,
  scaled,
  scaling,
} from "../../../picture/index.js";
import type { Builtin } from "../../expander/scope.js";
import { rest } from "../../runtime/kinds.js";
import { declareIn, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError, SchemeError } from "../../values/errors.js";
import { drawingBudget, Image } from "../../values/image.js";
import { shrink } from "../../values/integers.js";
import { divide } from "../../values/numbers.js";
import type { Value } from "../../values/values.js";
import { Float } from "../../values/values.js";
import { argument, everyOne } from "./arguments.js";
import { across, angle, down, drawing, factor, image, ink, length, offset, points } from "./image-arguments.js";

const ONE = '(square 10 "solid" "blue")';
const OTHER = '(ellipse 20 6 "solid" "red")';
const BOTH = `${ONE} ${OTHER}`;

function needPinholes(
  who: string,
  places: Readonly<Record<string, string>>,
  pictures: readonly Picture[],
  which = "then all of the arguments must have pinholes",
): void {
  if (Object.values(places).includes("pinhole") && pictures.some(({ pinhole }) => !pinhole))
    throw contractError(`${who}: when ${Object.keys(places).join(" or ")} is 'pinhole or "pinhole", ${which}`);
}

function joined(
  pictures: readonly Picture[],
  machine: Machine,
  join: (sofar: Picture, next: Picture) => Picture,
): Picture {
  machine.reserve(500 * pictures.length);
  return pictures.reduce(join);
}

const centrePinhole = (picture: Picture): Picture => ({
  ...picture,
  pinhole: [picture.width / 2, picture.baseline / 2],
});

/** The six functions that put the first image on top or, for `underlay`, at the bottom. */
function layering(name: "overlay" | "underlay"): Primitive[] {
  const isOver = name === "overlay";
  const doc = (how: string): string =>
    `The images ${isOver ? "over" : "under"} each other, the first ${isOver ? "on top" : "at the bottom"}, ${how}.`;
  const stack = (pictures: readonly Picture[], x: Across, y: Down, machine: Machine): Picture =>
    joined(isOver ? pictures : pictures.toReversed(), machine, (top, bottom) =>
      overlaid(top, bottom, alignment(top, bottom, x, y), isOver ? "top" : "bottom"),
    );
  const shifted = (first: Picture, shift: Point, second: Picture, x: Across, y: Down): Picture => {
    const [top, bottom] = isOver ? [first, second] : [second, first];
    return overlaid(top, bottom, plus(alignment(top, bottom, x, y), shift, isOver ? 1 : -1));
  };
  const [several, shift] = [[image, image, rest(image)] as const, [image, offset("x"), offset("y"), image] as const];
  return [
    drawing(name, several, doc("centred"), BOTH, (first, second, others, machine) =>
      stack([first, second, ...others], "middle", "middle", machine),
    ),
    drawing(
      `${name}/align`,
      [across, down, ...several],
      doc("lined up"),
      `"left" "top" ${BOTH}`,
      (x, y, first, second, others, machine) => {
        needPinholes(`${name}/align`, { "x-place": x, "y-place": y }, [first, second, ...others]);
        return stack([first, second, ...others], x, y, machine);
      },
    ),
    drawing(`${name}/pinhole`, several, doc("by their pinholes"), BOTH, (first, second, others, machine) =>
      stack(
        [first, second, ...others].map((picture) => (picture.pinhole ? picture : centrePinhole(picture))),
        "pinhole",
        "pinhole",
        machine,
      ),
    ),
    drawing(
      `${name}/xy`,
      shift,
      doc("with the second's corner moved"),
      `${ONE} 5 -5 ${OTHER}`,
      (first, x, y, second) => (isOver ? overlaid(first, second, [x, y]) : overlaid(second, first, [-x, -y], "bottom")),
    ),
    drawing(
      `${name}/offset`,
      shift,
      doc("with the second's centre moved"),
      `${ONE} 5 -5 ${OTHER}`,
      (first, x, y, second) => shifted(first, [x, y], second, "middle", "middle"),
    ),
    drawing(
      `${name}/align/offset`,
      [across, down, ...shift],
      doc("lined up and then moved"),
      `"left" "top" ${ONE} 5 -5 ${OTHER}`,
      (xPlace, yPlace, first, x, y, second) => shifted(first, [x, y], second, xPlace, yPlace),
    ),
  ];
}

function placedBy(picture: Picture, at: Point, scene: Picture, x: Across = "middle", y: Down = "middle"): Picture {
  return placed(picture, plus(at, anchorOf(picture, x, y), -1), scene);
}

function placedAll(
  who: string,
  pictures: readonly Picture[],
  at: readonly Point[],
  scene: Picture,
  machine: Machine,
  x?: Across,
  y?: Down,
): Picture {
  if (pictures.length !== at.length)
    throw contractError(`${who}: expected images and posns arguments to have the same length`);
  machine.reserve(800 * pictures.length);
  return pictures.reduceRight((sofar, picture, index) => placedBy(picture, at[index]!, sofar, x, y), scene);
}

function flipped(picture: Picture, mirror: Matrix, machine: Machine): Picture {
  if (displayList(picture, drawingBudget(machine)).some(({ leaf }) => leaf.kind === "text"))
    throw new SchemeError("exn:fail", "flip: cannot flip shapes that contain text");
  return reoriented(picture, mirror, machine);
}

export function arrangingPrimitives(): Builtin[] {
  const declare = declareIn({ library: "2htdp/image" });
  const [several, at] = [[image, image, rest(image)] as const, [offset("x"), offset("y")] as const];
  const images = argument("images", "image-list", (value, machine) =>
    everyOne(value, machine, (item) => (item instanceof Image ? item.picture : undefined)),
  );
  const LISTS = `(list ${OTHER}) (list (make-posn 2 3))`;
  const asNumber = (near: number, machine: Machine): Value =>
    Number.isInteger(1024 * near) ? divide(shrink(BigInt(1024 * near)), 1024, machine) : new Float(near);
  return [
    ...layering("overlay"),
    ...layering("underlay"),
    drawing("beside", several, "The images in a row.", BOTH, (first, second, others, machine) =>
      joined([first, second, ...others], machine, (left, right) => beside(left, right, "middle")),
    ),
    drawing(
      "beside/align",
      [down, ...several],
      "The images in a row, lined up.",
      `"top" ${BOTH}`,
      (y, first, second, others, machine) => {
        needPinholes("beside/align", { "y-place": y }, [first, second, ...others]);
        return joined([first, second, ...others], machine, (left, right) => beside(left, right, y));
      },
    ),
    drawing("above", several, "The images in a column.", BOTH, (first, second, others, machine) =>
      joined([first, second, ...others], machine, (upper, lower) => above(upper, lower, "middle")),
    ),
    drawing(
      "above/align",
      [across, ...several],
      "The images in a column, lined up.",
      `"left" ${BOTH}`,
      (x, first, second, others, machine) => {
        needPinholes("above/align", { "x-place": x }, [first, second, ...others]);
        return joined([first, second, ...others], machine, (upper, lower) => above(upper, lower, x));
      },
    ),
    drawing(
      "place-image",
      [image, ...at, image],
      "The scene with an image's centre at a point.",
      `${OTHER} 2 3 ${ONE}`,
      (picture, x, y, scene) => placedBy(picture, [x, y], scene),
    ),
    drawing(
      "put-image",
      [image, ...at, image],
      "As place-image, with y counted from the bottom.",
      `${OTHER} 2 3 ${ONE}`,
      (picture, x, y, scene) => placedBy(picture, [x, inPixels(scene.height) - y], scene),
    ),
    drawing(
      "place-image/align",
      [image, ...at, across, down, image],
      "The scene with a part of an image at a point.",
      `${OTHER} 2 3 "left" "top" ${ONE}`,
      (picture, x, y, xPlace, yPlace, scene) => {
        needPinholes(
          "place-image/align",
          { "x-place": xPlace, "y-place": yPlace },
          [picture],
          "the the first image argument must have a pinhole",
        );
        return placedBy(picture, [x, y], scene, xPlace, yPlace);
      },
    ),
    drawing(
      "place-images",
      [images, points, image],
      "As place-image, for a list of images and one of points.",
      `${LISTS} ${ONE}`,
      (pictures, where, scene, machine) => placedAll("place-images", pictures, where, scene, machine),
    ),
    drawing(
      "place-images/align",
      [images, points, across, down, image],
      "As place-image/align, for lists.",
      `${LISTS} "left" "top" ${ONE}`,
      (pictures, where, x, y, scene, machine) => placedAll("place-images/align", pictures, where, scene, machine, x, y),
    ),
    drawing("rotate", [angle, image], "The image turned anticlockwise.", `30 ${ONE}`, (degrees, picture, machine) =>
      reoriented(picture, rotation(degrees), machine),
    ),
    drawing("scale", [factor("factor"), image], "The image enlarged.", `2 ${ONE}`, (by, picture) =>
      scaled(picture, by, by),
    ),
    drawing(
      "scale/xy",
      [factor("x-factor"), factor("y-factor"), image],
      "The image stretched.",
      `2 3 ${ONE}`,
      (x, y, picture) => scaled(picture, x, y),
    ),
    drawing("flip-horizontal", [image], "The image with left and right swapped.", OTHER, (picture, machine) =>
      flipped(picture, scaling(-1, 1), machine),
    ),
    drawing("flip-vertical", [image], "The image upside down.", OTHER, (picture, machine) =>
      flipped(picture, scaling(1, -1), machine),
    ),
    drawing(
      "crop",
      [...at, length("width"), length("height"), image],
      "A part of the image.",
      `1 2 3 4 ${ONE}`,
      (x, y, width, height, picture) => cropped(picture, [x, y], width, height),
    ),
    drawing(
      "crop/align",
      [across, down, length("width"), length("height"), image],
      "A part of the image, lined up.",
      `"right" "top" 3 4 ${ONE}`,
      (x, y, width, height, picture) =>
        cropped(picture, alignment(picture, pictureOf(picture.shape, width, height), x, y), width, height),
    ),
    drawing("frame", [image], "The image with a black edge.", OTHER, (picture) => framed(picture, BLACK)),
    drawing("color-frame", [ink, image], "The image with a coloured edge.", `"red" ${ONE}`, ({ colour }, picture) =>
      framed(picture, colour),
    ),
    drawing("put-pinhole", [...at, image], "The image with a pinhole at a point.", `1 2 ${ONE}`, (x, y, picture) => ({
      ...picture,
      pinhole: [x, y],
    })),
    drawing("center-pinhole", [image], "The image with a pinhole in its centre.", ONE, centrePinhole),
    drawing("clear-pinhole", [image], "The image without a pinhole.", ONE, (picture) => ({
      ...picture,
      pinhole: undefined,
    })),
    ...["x", "y"].map((axis, index) =>
      declare(
        `pinhole-${axis}`,
        [image],
        `The ${axis} of the pinhole, or false.`,
        `(pinhole-${axis} (center-pinhole ${OTHER}))`,
        ({ pinhole }, machine) => pinhole !== undefined && asNumber(pinhole[index]!, machine),
      ),
    ),
    ...(["width", "height", "baseline"] as const).map((name) =>
      declare(`image-${name}`, [image], `The ${name} in pixels.`, `(image-${name} ${OTHER})`, (picture) =>
        shrink(BigInt(inPixels(picture[name]))),
      ),
    ),
  ];
}
