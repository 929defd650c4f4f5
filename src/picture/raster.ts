import type { Colour } from "./colours.js";
import type { Placed } from "./display-list.js";
import type { Bounds, Matrix, Point } from "./geometry.js";
import { applied, boundsOf, clippedTo, cornersOf, intersection, inverse, isInside } from "./geometry.js";
import { contoursOf } from "./outlines.js";
import type { Budget, Leaf, Pixels } from "./shape.js";

/** Points are rounded to this part of a pixel, so that the noise of arithmetic changes no pixel. */
const GRID = 256;
const PIXELS_A_STEP = 32;

/** Pixels to paint on. Their colours are multiplied by their alpha, which makes blending simple. */
export class Raster {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  /** For each pixel of the shape being filled, how much more of it is covered than of the one on its left. */
  private readonly changes: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly budget: Budget,
  ) {
    budget.reserve(8 * (width + 2) * height);
    this.data = new Uint8ClampedArray(4 * width * height);
    this.changes = new Float32Array((width + 2) * height);
  }

  paint(list: readonly Placed[]): this {
    const edge = cornersOf(this.width, this.height);
    for (const { leaf, matrix, clip: own } of list) {
      const clip = own ? clippedTo(own, edge) : edge;
      if (leaf.kind === "bitmap") this.stamp(leaf, matrix, clip);
      else
        this.fill(
          contoursOf(leaf, matrix, this.budget).map((contour) => clippedTo(contour, clip)),
          leaf.paint.colour,
        );
    }
    return this;
  }

  /** With plain colours. A pixel that nothing covers is transparent white, as in Racket. */
  pixels(): Pixels {
    const data = this.data.slice();
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3]!;
      if (alpha < 255)
        for (let part = at; part < at + 3; part++) data[part] = alpha === 0 ? 255 : (data[part]! * 255) / alpha;
    }
    return { width: this.width, height: this.height, data };
  }

  /** The whole pixels that the points touch. Visiting them is charged. */
  private span(points: readonly Point[]): Bounds {
    const exact = intersection(boundsOf(points), { left: 0, top: 0, right: this.width, bottom: this.height });
    const span = {
      left: Math.floor(exact.left),
      top: Math.floor(exact.top),
      right: Math.ceil(exact.right),
      bottom: Math.ceil(exact.bottom),
    };
    if (!(span.left <= span.right && span.top < span.bottom)) return { left: 0, top: 0, right: 0, bottom: 0 };
    this.budget.charge(Math.ceil(((span.right - span.left + 8) * (span.bottom - span.top)) / PIXELS_A_STEP));
    return span;
  }

  private fill(contours: readonly (readonly Point[])[], [red, green, blue, alpha]: Colour): void {
    const { changes, width, height } = this;
    const onGrid = (value: number, limit: number): number =>
      Math.min(limit, Math.max(0, Math.round(value * GRID) / GRID || 0));
    const rounded = contours.map((contour) => contour.map(([x, y]): Point => [onGrid(x, width), onGrid(y, height)]));
    const { left, top, right, bottom } = this.span(rounded.flat());
    for (const contour of rounded)
      for (let index = 0; index < contour.length; index++) this.addEdge(contour.at(index - 1)!, contour[index]!);
    for (let y = top; y < bottom; y++) {
      const row = y * (width + 2);
      for (let x = left, covered = 0; x < right; x++) {
        covered += changes[row + x]!;
        const opacity = Math.round(Math.min(1, Math.abs(covered)) * alpha + 1e-3);
        if (opacity > 0) this.blend(y * width + x, red, green, blue, opacity);
      }
      changes.fill(0, row + left, row + right + 2);
    }
  }

  /** Adds, row by row, the area on the right of the edge. */
  private addEdge(from: Point, to: Point): void {
    const direction = Math.sign(to[1] - from[1]);
    const [[topX, top], [bottomX, bottom]] = direction > 0 ? [from, to] : [to, from];
    if (direction === 0) return;
    this.budget.charge(Math.ceil((Math.abs(bottomX - topX) + bottom - top) / 2));
    const xAt = (y: number): number => topX + ((bottomX - topX) * (y - top)) / (bottom - top);
    for (let y = Math.floor(top); y < bottom; y++) {
      const [upper, lower] = [Math.max(y, top), Math.min(y + 1, bottom)];
      const [start, end] = [Math.min(xAt(upper), xAt(lower)), Math.max(xAt(upper), xAt(lower))];
      for (let x = Math.floor(start); x === Math.floor(start) || x < end; x++) {
        const [enters, leaves] = [Math.max(x, start), Math.min(x + 1, end)];
        const rise = direction * (lower - upper) * (end > start ? (leaves - enters) / (end - start) : 1);
        const onTheLeft = (enters + leaves) / 2 - x;
        this.changes[y * (this.width + 2) + x]! += rise * (1 - onTheLeft);
        this.changes[y * (this.width + 2) + x + 1]! += rise * onTheLeft;
      }
    }
  }

  private stamp(leaf: Extract<Leaf, { kind: "bitmap" }>, matrix: Matrix, clip: readonly Point[]): void {
    const { width, height } = leaf;
    const { left, top, right, bottom } = this.span(
      clippedTo(
        cornersOf(width, height).map((corner) => applied(matrix, corner)),
        clip,
      ),
    );
    this.budget.reserve(4 * width * height);
    this.budget.charge((right - left) * (bottom - top));
    const [back, { data }] = [inverse(matrix), leaf.pixels()];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const centre: Point = [x + 0.5, y + 0.5];
        const [column, row] = applied(back, centre);
        if (column < 0 || row < 0 || column >= width || row >= height || !isInside(centre, clip)) continue;
        const at = 4 * (Math.floor(row) * width + Math.floor(column));
        this.blend(y * this.width + x, data[at]!, data[at + 1]!, data[at + 2]!, data[at + 3]!);
      }
    }
  }

  private blend(pixel: number, red: number, green: number, blue: number, alpha: number): void {
    const { data } = this;
    const at = 4 * pixel;
    const own = alpha / 255;
    data[at] = red * own + data[at]! * (1 - own);
    data[at + 1] = green * own + data[at + 1]! * (1 - own);
    data[at + 2] = blue * own + data[at + 2]! * (1 - own);
    data[at + 3] = alpha + data[at + 3]! * (1 - own);
  }
}
