import { penFor, textStrokes } from "./font.js";
import type { Matrix, Point } from "./geometry.js";
import { applied, arcPoints, clockwise, plus, stretchOf } from "./geometry.js";
import type { Budget, Leaf, Pen } from "./shape.js";

type Contour = readonly Point[];

/** In pen widths: drawn, left out, and so on. */
const DASHES: Readonly<Record<Pen["style"], readonly number[]>> = {
  solid: [],
  dot: [1, 2],
  "long-dash": [4, 2],
  "short-dash": [2, 2],
  "dot-dash": [1, 2, 4, 2],
};
const MITER_LIMIT = 10;

export const dashesOf = ({ style, width }: Pen): number[] => DASHES[style].map((length) => length * Math.max(1, width));

/** The pen as it is drawn: a hairline stays one pixel wide. */
export const penAt = (pen: Pen, matrix: Matrix): Pen => ({
  ...pen,
  width: pen.width === 0 ? 1 : pen.width * stretchOf(matrix),
});

/** The line that a path or an ellipse follows, where it is drawn. */
export function traceOf(
  leaf: Extract<Leaf, { kind: "path" | "ellipse" }>,
  matrix: Matrix,
): { points: Point[]; isClosed: boolean } {
  const own =
    leaf.kind === "path"
      ? leaf.points
      : arcPoints(leaf.across, leaf.down, leaf.degrees, stretchOf(matrix) * Math.max(leaf.across, leaf.down));
  const points = (leaf.kind === "ellipse" && leaf.degrees < 360 ? [[0, 0] as const, ...own] : own).map((point) =>
    applied(matrix, point),
  );
  const isClosed = leaf.kind === "ellipse" || leaf.isClosed;
  if (!leaf.paint.isAligned) return { points, isClosed };
  const snap =
    leaf.kind === "path" ? (exact: number): number => Math.floor(exact + 1e-6) : (exact: number): number => exact;
  return { points: points.map(([x, y]) => [snap(x) + 0.5, snap(y) + 0.5]), isClosed };
}

function dashed(points: Contour, dashes: readonly number[], budget: Budget): Point[][] {
  const pieces: Point[][] = [[points[0]!]];
  let [dash, left] = [0, dashes[0]!];
  for (let index = 1; index < points.length; index++) {
    const side = plus(points[index]!, points[index - 1]!, -1);
    const length = Math.hypot(...side);
    budget.reserve((1000 * length) / dashes[0]!);
    for (; left < length; left += dashes[++dash % dashes.length]!) {
      const turn = plus(points[index - 1]!, side, left / length);
      pieces.at(-1)!.push(turn);
      pieces.push([turn]);
    }
    left -= length;
    pieces.at(-1)!.push(points[index]!);
  }
  return pieces.filter((_, index) => index % 2 === 0);
}

/** Polygons that together cover a line drawn with the pen: one for each side, corner and end. */
function stroked(line: Contour, isClosed: boolean, { width, cap, join }: Pen): Contour[] {
  const half = width / 2;
  const distinct = line.filter(
    (point, index) => (index === 0 && !isClosed) || Math.hypot(...plus(point, line.at(index - 1)!, -1)) > 1e-9,
  );
  const points = distinct.length > 0 ? distinct : line.slice(0, 1);
  const disc = (centre: Point): Contour => arcPoints(half, half, 360, half).map((point) => plus(centre, point));
  const sides = (isClosed && points.length > 1 ? points : points.slice(0, -1)).map((from, index) => {
    const to = points[(index + 1) % points.length]!;
    const along = plus([0, 0], plus(to, from, -1), half / Math.hypot(...plus(to, from, -1)));
    return { from, to, along, out: [along[1], -along[0]] as Point };
  });
  const contours: Contour[] = [];
  for (const [index, side] of sides.entries()) {
    const sticksOut = cap === "projecting" && !isClosed;
    const [from, to] = [
      plus(side.from, side.along, -Number(sticksOut && index === 0)),
      plus(side.to, side.along, Number(sticksOut && index === sides.length - 1)),
    ];
    contours.push([plus(from, side.out), plus(to, side.out), plus(to, side.out, -1), plus(from, side.out, -1)]);
    if (index === 0 && !isClosed) continue;
    const before = sides.at(index - 1)!;
    const outward = Math.sign(before.along[0] * side.along[1] - before.along[1] * side.along[0]);
    const nearness = 1 + (before.out[0] * side.out[0] + before.out[1] * side.out[1]) / half ** 2;
    const isMitred = join === "miter" && nearness > 2 / MITER_LIMIT ** 2;
    const tip = isMitred ? [plus(from, plus(before.out, side.out), outward / nearness)] : [];
    contours.push(
      join === "round" && nearness < 1.9
        ? disc(from)
        : [from, plus(from, before.out, outward), ...tip, plus(from, side.out, outward)],
    );
  }
  if (cap === "round" && !isClosed) contours.push(...[...new Set([points[0]!, points.at(-1)!])].map(disc));
  return contours.map(clockwise);
}

/** The polygons to fill for a leaf, where it is drawn. */
export function contoursOf(leaf: Exclude<Leaf, { kind: "bitmap" }>, matrix: Matrix, budget: Budget): Contour[] {
  if (leaf.kind === "text") {
    budget.reserve(20_000 * leaf.text.length);
    const pen = penAt(penFor(leaf.font), matrix);
    return textStrokes(leaf.text, leaf.font).flatMap((line) =>
      stroked(
        line.map((point) => applied(matrix, point)),
        false,
        pen,
      ),
    );
  }
  const { points, isClosed } = traceOf(leaf, matrix);
  budget.reserve(points.length * (leaf.paint.pen ? 2000 : 200));
  if (!leaf.paint.pen) return [points];
  const pen = penAt(leaf.paint.pen, matrix);
  if (pen.style === "solid") return stroked(points, isClosed, pen);
  return dashed(isClosed ? [...points, points[0]!] : points, dashesOf(pen), budget).flatMap((dash) =>
    stroked(dash, false, pen),
  );
}
