import { leafBounds } from "./bounds.js";
import type { Colour } from "./colours.js";
import { BLACK, faded, WHITE } from "./colours.js";
import { lineShape } from "./figures.js";
import type { Bounds, Matrix, Point } from "./geometry.js";
import {
  applied,
  boundsOf,
  clippedTo,
  clockwise,
  composed,
  intersection,
  plus,
  signedArea,
  translation,
} from "./geometry.js";
import type { Budget, Leaf, Picture, Shape } from "./shape.js";
import { HAIRLINE } from "./shape.js";

/** One leaf, where it is drawn. */
export interface Placed {
  readonly leaf: Leaf;
  readonly matrix: Matrix;
  /** The convex, clockwise polygon that it is cut to, if it is. Neighbours with the same cut share the very array. */
  readonly clip: readonly Point[] | undefined;
}

function narrowed(clip: Placed["clip"], corners: readonly Point[]): readonly Point[] {
  const own = clockwise(corners);
  return signedArea(own) === 0 ? [] : clip ? clippedTo(clip, own) : own;
}

/** The cross that shows a pinhole. */
function crosshair({ width, height, pinhole }: Picture): Shape[] {
  if (!pinhole) return [];
  return [WHITE, BLACK].flatMap((colour, index) => {
    const [x, y] = plus(pinhole, [0.5 - index, 0.5 - index]);
    const paint = { colour: faded(colour, 128), pen: HAIRLINE };
    return [lineShape([x, 0.5], [x, height - 0.5], paint), lineShape([0.5, y], [width - 0.5, y], paint)];
  });
}

/** What a picture draws, bottom first. It uses no recursion, since a scene nests as deep as it has parts. */
export function displayList(picture: Picture, budget: Budget, outermost = translation(0, 0)): Placed[] {
  budget.reserve(200 * picture.size);
  const list: Placed[] = [];
  const pending = [...crosshair(picture).reverse(), picture.shape].map((shape) => ({
    shape,
    matrix: outermost,
    clip: undefined as Placed["clip"],
  }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { shape, matrix, clip } = next;
    if (shape.kind === "overlay")
      pending.push({ shape: shape.top, matrix, clip }, { shape: shape.bottom, matrix, clip });
    else if (shape.kind === "moved") pending.push({ shape: shape.shape, matrix: composed(matrix, shape.matrix), clip });
    else if (shape.kind !== "cropped") list.push({ leaf: shape, matrix, clip });
    else {
      const inner = narrowed(
        clip,
        shape.corners.map((corner) => applied(matrix, corner)),
      );
      if (inner.length > 2) pending.push({ shape: shape.shape, matrix, clip: inner });
    }
  }
  return list;
}

export interface PlacedText {
  readonly text: string;
  readonly colour: Colour;
  readonly bounds: Bounds;
}

/** The texts that can be seen, in reading order. */
export function textsIn(list: readonly Placed[]): PlacedText[] {
  const texts = list.flatMap(({ leaf, matrix, clip }) => {
    if (leaf.kind !== "text" || leaf.text.trim() === "" || leaf.paint.colour[3] === 0) return [];
    const bounds = leafBounds(leaf, matrix);
    const seen = clip ? intersection(bounds, boundsOf(clip)) : bounds;
    return seen.left < seen.right && seen.top < seen.bottom
      ? [{ text: leaf.text, colour: leaf.paint.colour, bounds }]
      : [];
  });
  const middle = ({ bounds }: PlacedText): number => (bounds.top + bounds.bottom) / 2;
  const rows: PlacedText[][] = [];
  for (const text of texts.sort((upper, lower) => middle(upper) - middle(lower))) {
    const row = rows.at(-1);
    if (row && middle(text) < row[0]!.bounds.bottom) row.push(text);
    else rows.push([text]);
  }
  return rows.flatMap((row) => row.sort((left, right) => left.bounds.left - right.bounds.left));
}
