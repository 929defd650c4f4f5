import type { Colour } from "./colours.js";
import type { Matrix, Point } from "./geometry.js";
import { translation } from "./geometry.js";

export const PEN_STYLES = ["solid", "dot", "long-dash", "short-dash", "dot-dash"] as const;
export const PEN_CAPS = ["round", "projecting", "butt"] as const;
export const PEN_JOINS = ["round", "bevel", "miter"] as const;

export interface Pen {
  readonly width: number;
  readonly style: (typeof PEN_STYLES)[number];
  readonly cap: (typeof PEN_CAPS)[number];
  readonly join: (typeof PEN_JOINS)[number];
}

/** One pixel wide at any scale. */
export const HAIRLINE: Pen = { width: 0, style: "solid", cap: "round", join: "miter" };

/** Without a pen, a shape is filled. */
export interface Paint {
  readonly colour: Colour;
  readonly pen?: Pen;
  /** Whether an outline moves to the middle of the pixels that it crosses, as one with a plain colour does. */
  readonly isAligned?: boolean;
}

export interface Font {
  readonly size: number;
  readonly isBold: boolean;
  readonly isSlanted: boolean;
  readonly isFixed: boolean;
  readonly isUnderlined: boolean;
}

/** Red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export type Leaf =
  /** `corners` are the points that its box is taken from. */
  | {
      readonly kind: "path";
      readonly points: readonly Point[];
      readonly corners: readonly Point[];
      readonly isClosed: boolean;
      readonly paint: Paint;
    }
  /** About the origin. Less than 360 degrees is a wedge. */
  | {
      readonly kind: "ellipse";
      readonly across: number;
      readonly down: number;
      readonly degrees: number;
      readonly paint: Paint;
    }
  | {
      readonly kind: "text";
      readonly text: string;
      readonly font: Font;
      readonly width: number;
      readonly height: number;
      readonly paint: Paint;
    }
  /** The pixels are decoded when they are first needed. */
  | { readonly kind: "bitmap"; readonly width: number; readonly height: number; readonly pixels: () => Pixels };

export type Shape = (
  | Leaf
  | { readonly kind: "overlay"; readonly top: Shape; readonly bottom: Shape }
  | { readonly kind: "moved"; readonly matrix: Matrix; readonly shape: Shape }
  | { readonly kind: "cropped"; readonly corners: readonly Point[]; readonly shape: Shape }
) & { mark?: number };

/** A tree of shapes with a box, whose top left corner is the origin. Pictures never change, and share their parts. */
export interface Picture {
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
  readonly pinhole: Point | undefined;
  /** The work of walking the tree, in which a part that is used twice counts twice. */
  readonly size: number;
}

/** Pays for work before it is done. Either may throw to refuse it. */
export interface Budget {
  charge(steps: number): void;
  reserve(bytes: number): void;
}

export function moved(shape: Shape, x: number, y: number): Shape {
  return x === 0 && y === 0 ? shape : { kind: "moved", matrix: translation(x, y), shape };
}

export function pictureOf(shape: Shape, width: number, height: number, size = 1): Picture {
  return { shape, width, height, baseline: height, pinhole: undefined, size };
}

/** A length in whole pixels. A half goes to the even side, as in Racket. */
export function inPixels(length: number): number {
  const nearest = Math.round(length);
  return (nearest - length === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest) + 0;
}

const SHAPE_BYTES = 160;
const POINT_BYTES = 72;

/** The memory of the parts that do not have this mark yet. It gives them the mark. */
export function unmarkedBytes({ shape: root }: Picture, mark: number): number {
  let bytes = 0;
  for (const pending = [root]; pending.length > 0; ) {
    const shape = pending.pop()!;
    if (shape.mark === mark) continue;
    shape.mark = mark;
    bytes += SHAPE_BYTES;
    if (shape.kind === "overlay") pending.push(shape.top, shape.bottom);
    else if (shape.kind === "moved" || shape.kind === "cropped") pending.push(shape.shape);
    else if (shape.kind === "path") bytes += POINT_BYTES * shape.points.length;
    else if (shape.kind === "text") bytes += 2 * shape.text.length;
    else if (shape.kind === "bitmap") bytes += 4 * shape.width * shape.height;
  }
  return bytes;
}
