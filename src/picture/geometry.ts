/** y grows downwards. */
export type Point = readonly [x: number, y: number];

/** Takes (x, y) to (ax + cy + e, bx + dy + f), as a canvas's transform does. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const NO_BOUNDS: Bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export const radians = (degrees: number): number => (degrees / 180) * Math.PI;
export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];
export const scaling = (x: number, y: number): Matrix => [x, 0, 0, y, 0, 0];

/** Anticlockwise. Quarter turns are exact. */
export function rotation(degrees: number): Matrix {
  const snap = degrees % 90 === 0 ? Math.round : (exact: number): number => exact;
  const [cosine, sine] = [snap(Math.cos(radians(degrees))), snap(Math.sin(radians(degrees)))];
  return [cosine, -sine, sine, cosine, 0, 0];
}

/** `inner` first, and then `outer`. */
export function composed(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d] = outer;
  const [x, y] = applied(outer, [inner[4], inner[5]]);
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    x,
    y,
  ];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c;
  return composed([d / area, -b / area, -c / area, a / area, 0, 0], translation(-e, -f));
}

export function applied(matrix: Matrix, point: Point): Point {
  return [
    matrix[0] * point[0] + matrix[2] * point[1] + matrix[4],
    matrix[1] * point[0] + matrix[3] * point[1] + matrix[5],
  ];
}

/** How much it enlarges a pen. */
export const stretchOf = ([a, b, c, d]: Matrix): number => (Math.hypot(a, b) + Math.hypot(c, d)) / 2;

export const polar = (distance: number, angle: number): Point => [
  distance * Math.cos(angle),
  distance * Math.sin(angle),
];
export const plus = (left: Point, right: Point, times = 1): Point => [
  left[0] + times * right[0],
  left[1] + times * right[1],
];
export const cornersOf = (width: number, height: number): Point[] => [
  [0, 0],
  [width, 0],
  [width, height],
  [0, height],
];

export function boundsOf(points: readonly Point[]): Bounds {
  let { left, top, right, bottom } = NO_BOUNDS;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left, top, right, bottom };
}

export function union(one: Bounds, other: Bounds): Bounds {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

export function intersection(one: Bounds, other: Bounds): Bounds {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

/** Positive on one side of the line from `from` to `to`, and negative on the other. */
const sideOf = (from: Point, to: Point, point: Point): number =>
  (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

/** Positive for a polygon that runs clockwise. */
export function signedArea(points: readonly Point[]): number {
  let twice = 0;
  for (let index = 2; index < points.length; index++) twice += sideOf(points[0]!, points[index - 1]!, points[index]!);
  return twice / 2;
}

export const clockwise = (points: readonly Point[]): readonly Point[] =>
  signedArea(points) < 0 ? points.toReversed() : points;

/** `convex` runs clockwise. */
export function isInside(point: Point, convex: readonly Point[]): boolean {
  return convex.every((corner, index) => sideOf(convex.at(index - 1)!, corner, point) >= -1e-9);
}

/** The part of a polygon inside a convex, clockwise one, by Sutherland and Hodgman. */
export function clippedTo(points: readonly Point[], convex: readonly Point[]): readonly Point[] {
  let kept = convex.length < 3 ? [] : points;
  for (let edge = 0; edge < convex.length; edge++) {
    const [from, to] = [convex.at(edge - 1)!, convex[edge]!];
    if (kept.every((point) => sideOf(from, to, point) >= -1e-9)) continue;
    const inside: Point[] = [];
    for (const [index, point] of kept.entries()) {
      const earlier = kept.at(index - 1)!;
      const [before, here] = [sideOf(from, to, earlier), sideOf(from, to, point)];
      if (before * here < 0) inside.push(plus(earlier, plus(point, earlier, -1), before / (before - here)));
      if (here >= 0) inside.push(point);
    }
    kept = inside;
  }
  return kept;
}

const CURVE_PIECES = 32;

/** Points along a cubic Bézier curve, after its start. */
export function curvePoints(start: Point, first: Point, second: Point, end: Point): Point[] {
  return Array.from({ length: CURVE_PIECES }, (_, index) => {
    const [done, left] = [(index + 1) / CURVE_PIECES, 1 - (index + 1) / CURVE_PIECES];
    const along = (axis: 0 | 1): number =>
      left ** 3 * start[axis] + 3 * left * done * (left * first[axis] + done * second[axis]) + done ** 3 * end[axis];
    return [along(0), along(1)];
  });
}

/** Points anticlockwise along an ellipse about the origin, from its right. `size` is its longest radius as it is drawn. */
export function arcPoints(across: number, down: number, degrees: number, size: number): Point[] {
  const pieces = Math.ceil((4 * Math.min(256, Math.ceil(2 + 2 * Math.sqrt(size) - 1e-6)) * degrees) / 360);
  return Array.from({ length: pieces + Number(degrees < 360) }, (_, index) => {
    const angle = radians((degrees * index) / pieces);
    return [across * Math.cos(angle), -down * Math.sin(angle)];
  });
}
