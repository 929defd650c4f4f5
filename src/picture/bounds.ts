import type { Bounds, Matrix } from "./geometry.js";
import { applied, boundsOf, composed, cornersOf, intersection, NO_BOUNDS, radians, union } from "./geometry.js";
import type { Leaf, Shape } from "./shape.js";

function ellipseBounds({ across, down, degrees }: Extract<Leaf, { kind: "ellipse" }>, matrix: Matrix): Bounds {
  const [a, b, c, d, x, y] = matrix;
  if (degrees === 360) {
    const [halfWidth, halfHeight] = [Math.hypot(a * across, c * down), Math.hypot(b * across, d * down)];
    return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
  }
  // The angles at which it reaches furthest across and down, in both directions.
  const extremes = [Math.atan2(-c * down, a * across), Math.atan2(-d * down, b * across)].flatMap((angle) => [
    angle,
    angle + Math.PI,
  ]);
  const angles = [
    0,
    radians(degrees),
    ...extremes.filter((angle) => (angle + 2 * Math.PI) % (2 * Math.PI) <= radians(degrees)),
  ];
  return boundsOf([
    [x, y],
    ...angles.map((angle) => applied(matrix, [across * Math.cos(angle), -down * Math.sin(angle)])),
  ]);
}

/** As Racket measures it: the width of a pen does not count, and a line takes one pixel more than its ends. */
export function leafBounds(leaf: Leaf, matrix: Matrix): Bounds {
  if (leaf.kind === "ellipse") return ellipseBounds(leaf, matrix);
  const corners = leaf.kind === "path" ? leaf.corners : cornersOf(leaf.width, leaf.height);
  const bounds = boundsOf(corners.map((corner) => applied(matrix, corner)));
  return leaf.kind === "path" && !leaf.isClosed
    ? { ...bounds, right: bounds.right + 1, bottom: bounds.bottom + 1 }
    : bounds;
}

/** The box around a whole shape. It uses no recursion, since a scene nests as deep as it has parts. */
export function shapeBounds(root: Shape, outermost: Matrix): Bounds {
  const found = [NO_BOUNDS];
  const pending: ({ shape: Shape; matrix: Matrix } | { cropTo: Bounds })[] = [{ shape: root, matrix: outermost }];
  const include = (bounds: Bounds): void => void found.push(union(found.pop()!, bounds));
  for (let next = pending.pop(); next; next = pending.pop()) {
    if ("cropTo" in next) {
      include(intersection(found.pop()!, next.cropTo));
      continue;
    }
    const { shape, matrix } = next;
    if (shape.kind === "overlay") pending.push({ shape: shape.top, matrix }, { shape: shape.bottom, matrix });
    else if (shape.kind === "moved") pending.push({ shape: shape.shape, matrix: composed(matrix, shape.matrix) });
    else if (shape.kind !== "cropped") include(leafBounds(shape, matrix));
    else {
      found.push(NO_BOUNDS);
      pending.push(
        { cropTo: boundsOf(shape.corners.map((corner) => applied(matrix, corner))) },
        { shape: shape.shape, matrix },
      );
    }
  }
  return found[0]!;
}
