import { leafBounds } from "./bounds.js";
import type { Colour } from "./colours.js";
import { advanceOf, ascentOf, lineHeightOf } from "./font.js";
import type { Point } from "./geometry.js";
import { applied, cornersOf, curvePoints, plus, polar, radians, rotation, translation } from "./geometry.js";
import type { Font, Leaf, Paint, Picture, Pixels } from "./shape.js";
import { moved, pictureOf } from "./shape.js";

/** A polygon's corner. Each side leaves it at an angle, and is pulled out by a fraction of its length. */
export interface Corner {
  readonly at: Point;
  readonly before?: readonly [pull: number, degrees: number];
  readonly after?: readonly [pull: number, degrees: number];
}

function sideTo(from: Corner, to: Corner): Point[] {
  if (!from.after?.[0] && !to.before?.[0]) return [to.at];
  const control = (start: Point, end: Point, [pull, degrees] = [0, 0] as readonly [number, number]): Point =>
    plus(start, applied(rotation(-degrees), plus(end, start, -1)), pull);
  return curvePoints(from.at, control(from.at, to.at, from.after), control(to.at, from.at, to.before), to.at);
}

export function polygonShape(corners: readonly Corner[], paint: Paint): Extract<Leaf, { kind: "path" }> {
  const points = corners.flatMap((corner, index) => sideTo(corners.at(index - 1)!, corner));
  return { kind: "path", points, corners: corners.map(({ at }) => at), isClosed: true, paint };
}

export function lineShape(from: Point, to: Point, paint: Paint): Extract<Leaf, { kind: "path" }> {
  return { kind: "path", points: [from, to], corners: [from, to], isClosed: false, paint };
}

export interface CurveEnd {
  readonly at: Point;
  readonly degrees: number;
  readonly pull: number;
}

export function curveShape(start: CurveEnd, end: CurveEnd, paint: Paint): Extract<Leaf, { kind: "path" }> {
  const distance = Math.hypot(...plus(end.at, start.at, -1));
  const control = ({ at, degrees, pull }: CurveEnd, direction: number): Point =>
    plus(at, polar(pull * distance, -radians(degrees)), direction);
  return {
    ...lineShape(start.at, end.at, paint),
    points: [start.at, ...curvePoints(start.at, control(start, 1), control(end, -1), end.at)],
  };
}

/** A picture just large enough for the shape. */
function boxed(shape: Leaf, size: number): Picture {
  const { left, top, right, bottom } = leafBounds(shape, translation(0, 0));
  return pictureOf(moved(shape, -left, -top), right - left, bottom - top, size);
}

export const pulledPolygon = (corners: readonly Corner[], paint: Paint): Picture =>
  boxed(polygonShape(corners, paint), corners.length);
export const polygon = (points: readonly Point[], paint: Paint): Picture =>
  pulledPolygon(
    points.map((at) => ({ at })),
    paint,
  );
export const line = (to: Point, paint: Paint): Picture => boxed(lineShape([0, 0], to, paint), 1);

export function rectangle(width: number, height: number, paint: Paint): Picture {
  const points = cornersOf(width, height);
  return pictureOf({ kind: "path", points, corners: points, isClosed: true, paint }, width, height, 4);
}

export function ellipse(width: number, height: number, paint: Paint, degrees = 360): Picture {
  if (width === 0 || height === 0) return rectangle(width, height, paint);
  return boxed({ kind: "ellipse", across: width / 2, down: height / 2, degrees, paint }, 1);
}

export function regularCorners(side: number, count: number): Point[] {
  const points: Point[] = [[0, 0]];
  for (let index = 0; index < count - 1; index++)
    points.push(plus(points[index]!, polar(side, -2 * Math.PI * (index / count))));
  return points;
}

/** One line of text. */
export function textLine(text: string, font: Font, colour: Colour): Picture {
  let width = 0;
  for (const character of text) width += advanceOf(character, font);
  const height = lineHeightOf(font);
  return {
    ...pictureOf({ kind: "text", text, font, width, height, paint: { colour } }, width, height, 1 + text.length),
    baseline: ascentOf(font),
  };
}

export function bitmap(width: number, height: number, decode: () => Pixels): Picture {
  let decoded: Pixels | undefined;
  return pictureOf({ kind: "bitmap", width, height, pixels: () => (decoded ??= decode()) }, width, height);
}
