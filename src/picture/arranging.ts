import { shapeBounds } from "./bounds.js";
import type { Colour } from "./colours.js";
import { rectangle } from "./figures.js";
import type { Bounds, Matrix, Point } from "./geometry.js";
import { applied, composed, cornersOf, plus, scaling, translation } from "./geometry.js";
import type { Budget, Picture, Shape } from "./shape.js";
import { moved, pictureOf } from "./shape.js";

export type Across = "left" | "middle" | "right" | "pinhole";
export type Down = "top" | "middle" | "bottom" | "baseline" | "pinhole";

/** A picture without a pinhole has its middle in that place. */
export function anchorOf({ width, height, baseline, pinhole }: Picture, across: Across, down: Down): Point {
  const [x, y] = pinhole ?? [width / 2, baseline / 2];
  return [
    across === "middle" ? width / 2 : across === "left" ? 0 : across === "right" ? width : x,
    down === "middle"
      ? height / 2
      : down === "top"
        ? 0
        : down === "bottom"
          ? height
          : down === "baseline"
            ? baseline
            : y,
  ];
}

/** `top` over `bottom`, whose corner is `offset` away from its own. One of the two gives its pinhole. */
export function overlaid(top: Picture, bottom: Picture, [x, y]: Point, pinholeOf: "top" | "bottom" = "top"): Picture {
  const [topX, topY, bottomX, bottomY] = [Math.max(0, -x), Math.max(0, -y), Math.max(0, x), Math.max(0, y)];
  return {
    shape: { kind: "overlay", top: moved(top.shape, topX, topY), bottom: moved(bottom.shape, bottomX, bottomY) },
    width: Math.max(top.width + topX, bottom.width + bottomX),
    height: Math.max(top.height + topY, bottom.height + bottomY),
    baseline: Math.max(top.baseline + topY, bottom.baseline + bottomY),
    pinhole:
      pinholeOf === "top"
        ? top.pinhole && plus(top.pinhole, [topX, topY])
        : bottom.pinhole && plus(bottom.pinhole, [bottomX, bottomY]),
    size: top.size + bottom.size + 1,
  };
}

/** How far `bottom` must be from `top` for their anchors to meet. */
export const alignment = (top: Picture, bottom: Picture, across: Across, down: Down): Point =>
  plus(anchorOf(top, across, down), anchorOf(bottom, across, down), -1);

/** The baseline is that of the one that reaches further below its own. */
export function beside(left: Picture, right: Picture, down: Down): Picture {
  const [, y] = alignment(left, right, "left", down);
  const joined = overlaid(left, right, [left.width, y]);
  const deeper = left.height - left.baseline - (right.height - right.baseline);
  if (deeper === 0) return joined;
  return { ...joined, baseline: deeper > 0 ? left.baseline + Math.max(0, -y) : right.baseline + Math.max(0, y) };
}

export const above = (upper: Picture, lower: Picture, across: Across): Picture =>
  overlaid(upper, lower, [alignment(upper, lower, across, "top")[0], upper.height]);

export function cropped(picture: Picture, [x, y]: Point, width: number, height: number): Picture {
  return {
    shape: { kind: "cropped", corners: cornersOf(width, height), shape: moved(picture.shape, -x, -y) },
    width,
    height,
    baseline: Math.min(height, picture.baseline),
    pinhole: picture.pinhole && plus(picture.pinhole, [x, y], -1),
    size: picture.size + 1,
  };
}

/** `picture` on a scene that keeps its size, with its top left corner at `at`. */
export function placed(picture: Picture, [x, y]: Point, scene: Picture): Picture {
  return cropped(
    overlaid(picture, scene, [-x, -y], "bottom"),
    [Math.max(0, -x), Math.max(0, -y)],
    scene.width,
    scene.height,
  );
}

/** A shape on a scene, cut to the scene's box. */
export function drawnOn(scene: Picture, shape: Shape, size = 1): Picture {
  const top: Shape = { kind: "cropped", corners: cornersOf(scene.width, scene.height), shape };
  return { ...scene, shape: { kind: "overlay", top, bottom: scene.shape }, size: scene.size + size + 2 };
}

/** A shape on a picture that grows to hold `reach`. */
export function added(picture: Picture, shape: Shape, reach: Bounds): Picture {
  const [x, y] = [Math.max(0, -reach.left), Math.max(0, -reach.top)];
  return {
    shape: moved({ kind: "overlay", top: shape, bottom: picture.shape }, x, y),
    width: x + Math.max(picture.width, reach.right),
    height: y + Math.max(picture.height, reach.bottom),
    baseline: y + picture.baseline,
    pinhole: picture.pinhole,
    size: picture.size + 2,
  };
}

/** With a line one pixel wide just inside its edge. */
export function framed(picture: Picture, colour: Colour): Picture {
  return drawnOn(
    picture,
    rectangle(picture.width, picture.height, { colour, pen: { width: 2, style: "solid", cap: "round", join: "round" } })
      .shape,
  );
}

export function scaled({ shape, width, height, baseline, pinhole, size }: Picture, x: number, y: number): Picture {
  const matrix = scaling(x, y);
  return {
    shape: { kind: "moved", matrix, shape },
    width: width * x,
    height: height * y,
    baseline: baseline * y,
    pinhole: pinhole && applied(matrix, pinhole),
    size: size + 1,
  };
}

/** Turned or mirrored, in a box that fits what is drawn. */
export function reoriented({ shape, pinhole, size }: Picture, turn: Matrix, budget: Budget): Picture {
  budget.charge(8 * size);
  const { left, top, right, bottom } = shapeBounds(shape, turn);
  const matrix = composed(translation(-left, -top), turn);
  const turned = pictureOf(
    { kind: "moved", matrix, shape },
    Math.max(0, right - left),
    Math.max(0, bottom - top),
    size + 1,
  );
  return { ...turned, pinhole: pinhole && applied(matrix, pinhole) };
}
