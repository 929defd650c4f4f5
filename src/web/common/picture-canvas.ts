import type { Budget, Pen, Picture, Placed, Point } from "../../picture/index.js";
import {
  applied,
  dashesOf,
  displayList,
  inPixels,
  penAt,
  penFor,
  plus,
  textStrokes,
  textsIn,
  traceOf,
} from "../../picture/index.js";
import { clipped } from "../../text/index.js";

/** Browsers refuse a canvas much larger than this. */
const MAX_SIDE = 4096;
const MAX_BYTES = 200_000_000;

const BUDGET: Budget = {
  charge: () => {},
  reserve(bytes) {
    if (bytes > MAX_BYTES) throw new RangeError("too many parts");
  },
};

function follow(context: CanvasRenderingContext2D, points: readonly Point[]): void {
  points.forEach(([x, y], index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

function stroke(context: CanvasRenderingContext2D, pen: Pen): void {
  context.lineWidth = pen.width;
  context.lineCap = pen.cap === "projecting" ? "square" : pen.cap;
  context.lineJoin = pen.join;
  context.setLineDash(pen.style === "solid" ? [] : dashesOf(pen));
  context.stroke();
}

function paintLeaf(context: CanvasRenderingContext2D, { leaf, matrix }: Placed): void {
  if (leaf.kind === "bitmap") {
    const { data, width, height } = leaf.pixels();
    const source = new OffscreenCanvas(width, height);
    source.getContext("2d")!.putImageData(new ImageData(data, width, height), 0, 0);
    const [origin, across, down] = [applied(matrix, [0, 0]), applied(matrix, [1, 0]), applied(matrix, [0, 1])];
    context.save();
    context.transform(...plus(across, origin, -1), ...plus(down, origin, -1), ...origin);
    context.drawImage(source, 0, 0);
    return context.restore();
  }
  const {
    colour: [red, green, blue, alpha],
    pen,
  } = leaf.paint;
  context.fillStyle = context.strokeStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  context.beginPath();
  if (leaf.kind === "text") {
    for (const line of textStrokes(leaf.text, leaf.font))
      follow(
        context,
        line.map((point) => applied(matrix, point)),
      );
    return stroke(context, penAt(penFor(leaf.font), matrix));
  }
  const { points, isClosed } = traceOf(leaf, matrix);
  follow(context, points);
  if (isClosed) context.closePath();
  if (pen) stroke(context, penAt(pen, matrix));
  else context.fill();
}

const isSameCut = (left: Placed["clip"], right: Placed["clip"]): boolean =>
  left === right ||
  (left?.length === right?.length &&
    left!.every(([x, y], index) => x === right![index]![0] && y === right![index]![1]));

/** Paints at the screen's own resolution, and gives screen readers the picture's size and text. */
export function paintPicture(canvas: HTMLCanvasElement, picture: Picture): HTMLCanvasElement {
  const [width, height] = [Math.max(1, inPixels(picture.width)), Math.max(1, inPixels(picture.height))];
  const scale = Math.min(devicePixelRatio, MAX_SIDE / width, MAX_SIDE / height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  Object.assign(canvas, { role: "img", className: "picture" }).style.width = `${width}px`;
  const context = canvas.getContext("2d")!;
  context.reset();
  context.scale(scale, scale);
  context.save();
  let label = `A picture, ${width} by ${height}`;
  try {
    const list = displayList(picture, BUDGET);
    list.forEach((placed, index) => {
      if (!isSameCut(placed.clip, list[index - 1]?.clip)) {
        context.restore();
        context.save();
        context.beginPath();
        follow(context, placed.clip ?? []);
        if (placed.clip) context.clip();
      }
      paintLeaf(context, placed);
    });
    label = [label, ...textsIn(list).map(({ text }) => text)].join(", ");
  } catch {
    label += ", that cannot be drawn";
  }
  canvas.ariaLabel = clipped(label, 500);
  return canvas;
}

export const pictureElement = (picture: Picture): HTMLCanvasElement =>
  paintPicture(document.createElement("canvas"), picture);
