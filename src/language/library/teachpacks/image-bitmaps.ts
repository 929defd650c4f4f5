import type { Picture, Pixels } from "../../../picture/index.js";
import { BLACK, bitmap, displayList, inPixels, Raster, rectangle, translation } from "../../../picture/index.js";
import type { Builtin } from "../../expander/scope.js";
import { savedPicture } from "../../reader/saved-picture.js";
import { any, rest, varied } from "../../runtime/kinds.js";
import { declareIn } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError, SchemeError, unsupported } from "../../values/errors.js";
import { drawingBudget, Image } from "../../values/image.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { isReal, toDouble } from "../../values/numbers.js";
import { listOf, Struct, Text } from "../../values/values.js";
import { argument, everyOne, expects, NEARBY_FILES } from "./arguments.js";
import { COLOUR, colourIn, drawing, image, length } from "./image-arguments.js";

const SQUARE = '(square 1 "solid" "blue")';

function pixelsOf(
  picture: Picture,
  machine: Machine,
  [x, y, width, height] = [0, 0, inPixels(picture.width), inPixels(picture.height)],
): Pixels {
  const budget = drawingBudget(machine);
  return new Raster(Math.ceil(width), Math.ceil(height), budget)
    .paint(displayList(picture, budget, translation(-x, -y)))
    .pixels();
}

function fromPixels(pixels: Pixels, machine: Machine): Picture {
  machine.reserve(pixels.data.length);
  return pixels.data.length === 0
    ? rectangle(pixels.width, pixels.height, { colour: BLACK })
    : bitmap(pixels.width, pixels.height, () => pixels);
}

function fromFile(who: string, path: string, machine: Machine): Picture {
  const text = machine.outside.readFile(path, machine.place?.file);
  if (text === undefined)
    throw new SchemeError("exn:fail", `${who}: could not find the file ${path}`, { hint: NEARBY_FILES });
  machine.reserve(8 * text.length);
  const picture = text.startsWith('#picture"') && savedPicture(text.slice(text.indexOf('"') + 1, -1));
  if (picture) return picture;
  throw unsupported(`${who}: a picture that is not a PNG`);
}

export function bitmapPrimitives(): Builtin[] {
  const colours = argument("colors", "color-list", (value, machine) => everyOne(value, machine, colourIn));
  const path = argument("file", "path-string", (value) =>
    value instanceof Text && value.value !== "" ? value.value : undefined,
  );
  return [
    ...["bitmap", "bitmap/file"].map((name) =>
      drawing(name, [path], "The PNG in a file in or below the program's folder.", '"figure.png"', (file, machine) =>
        fromFile(name, file, machine),
      ),
    ),
    declareIn({ library: "2htdp/image" })(
      "image->color-list",
      [image],
      "The colour of each pixel, row by row.",
      `(image->color-list ${SQUARE})`,
      (picture, machine) => {
        machine.reserve(3 * PAIR_BYTES * inPixels(picture.width) * inPixels(picture.height));
        const { data } = pixelsOf(picture, machine);
        return listOf(
          Array.from(
            { length: data.length / 4 },
            (_, pixel) => new Struct(COLOUR, Array.from(data.subarray(4 * pixel, 4 * pixel + 4)), machine.trail.epoch),
          ),
        );
      },
    ),
    drawing(
      "color-list->bitmap",
      [colours, length("width"), length("height")],
      "An image with these pixels, row by row.",
      '(list "red" "blue") 2 1',
      (given, width, height, machine) => {
        if (given.length === width * height && Number.isInteger(width) && Number.isInteger(height))
          return fromPixels({ width, height, data: new Uint8ClampedArray(given.flat()) }, machine);
        const sizes = `the list has ${given.length} elements and the width and height are ${width} and ${height} respectively`;
        throw contractError(
          `color-list->bitmap: the length of the color list to match the product of the width and the height, but ${sizes}`,
        );
      },
    ),
    drawing(
      "freeze",
      [varied(any, { name: "image-or-number" }), rest(varied(any, { name: "more" }))],
      "The image as pixels. Before it may come a width and a height, and before those a corner.",
      SQUARE,
      (first, others, machine) => {
        const [last, sizes] = [others.at(-1) ?? first, [first, ...others].slice(0, -1)];
        if (!(last instanceof Image))
          throw contractError(`freeze: ${expects("image", others.length + 1, machine.describe(last))}`);
        const numbers = sizes.map((size) => (isReal(size) ? toDouble(size) : Number.NaN));
        if (
          ![0, 2, 4].includes(sizes.length) ||
          !numbers.every(Number.isFinite) ||
          numbers.slice(-2).some((size) => size < 0)
        )
          throw contractError(
            "freeze: expects an image, after a width and a height or after a corner, a width and a height",
          );
        return fromPixels(
          pixelsOf(
            last.picture,
            machine,
            sizes.length > 0 ? ([0, 0, ...numbers].slice(-4) as [number, number, number, number]) : undefined,
          ),
          machine,
        );
      },
    ),
  ];
}
