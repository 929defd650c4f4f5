import { displayList } from "./display-list.js";
import { Raster } from "./raster.js";
import type { Budget, Picture } from "./shape.js";
import { inPixels } from "./shape.js";

/** Whether two parts of display lists are the same, down to the last number. */
function isAlike(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
  if (Array.isArray(left))
    return (
      left.length === (right as unknown[]).length &&
      left.every((part, index) => isAlike(part, (right as unknown[])[index]))
    );
  const [one, other] = [left, right] as Record<string, unknown>[];
  for (const key in { ...one, ...other }) if (key !== "mark" && !isAlike(one![key], other![key])) return false;
  return true;
}

/** As Racket's `equal?`: the same size in pixels, the same pinhole, and the same shapes or else the same pixels. */
export function looksTheSame(left: Picture, right: Picture, budget: Budget): boolean {
  const [width, height] = [inPixels(left.width), inPixels(left.height)];
  if (width !== inPixels(right.width) || height !== inPixels(right.height) || !isAlike(left.pinhole, right.pinhole))
    return false;
  if (left.shape === right.shape) return true;
  const lists = [displayList(left, budget), displayList(right, budget)];
  if (isAlike(lists[0], lists[1])) return true;
  // An outline reaches one pixel beyond the box.
  const [one, other] = lists.map(
    (list) => new Int32Array(new Raster(width + 1, height + 1, budget).paint(list).data.buffer),
  );
  for (let index = 0; index < one!.length; index++) if (one![index] !== other![index]) return false;
  return true;
}
