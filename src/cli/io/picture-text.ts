import stringWidth from "string-width";
import type { Budget, Colour, Picture, Placed } from "../../picture/index.js";
import {
  boundsOf,
  cornersOf,
  displayList,
  HAIRLINE,
  penAt,
  plus,
  Raster,
  rectangle,
  scaling,
  textsIn,
  WHITE,
} from "../../picture/index.js";
import { clipped } from "../../text/index.js";
import { Channel } from "./streams.js";

/** Columns to a pixel, at most. A cell shows two pixels, one above the other. */
const LARGEST_SCALE = 0.4;
const MOST_STEPS = 50_000_000;

class TooLarge extends Error {}

function someBudget(): Budget {
  let steps = 0;
  const charge = (more: number): void => {
    if (!((steps += more) <= MOST_STEPS)) throw new TooLarge();
  };
  return { charge, reserve: (bytes) => charge(bytes / 4) };
}

export function scaleToFit({ width, height }: Picture, columns: number, rows: number): number {
  return Math.min(LARGEST_SCALE, (columns - 1) / width, (2 * rows - 1) / height);
}

/** Selects a colour for the text (38) or for what is behind it (48). */
function code(layer: 38 | 48, [red, green, blue]: Colour): string {
  if (/truecolor|24bit/.test(process.env.COLORTERM ?? "")) return `${layer};2;${red};${green};${blue}`;
  const level = (part: number): number => (part < 48 ? 0 : Math.max(1, Math.round((part - 55) / 40)));
  return `${layer};5;${16 + 36 * level(red) + 6 * level(green) + level(blue)}`;
}

const isInked = ([red, green, blue]: Colour): boolean => Math.min(red, green, blue) < 200;

interface Cell {
  upper: Colour;
  readonly lower: Colour;
  /** Takes the place of the two pixels, in the upper colour. Empty after a wide character. */
  text?: string;
}

function cellsOf(picture: Picture, scale: number): Cell[][] {
  const budget = someBudget();
  const list = displayList(picture, budget, scaling(scale, scale));
  const [columns, rows] = [Math.ceil(picture.width * scale) + 1, Math.ceil((picture.height * scale + 1) / 2)];
  const paper = displayList(rectangle(columns, 2 * rows, { colour: WHITE }), budget);
  // Lines would fade away at this size, so every pen becomes a whole pixel, and the cuts that would hide it widen.
  const shapes = list.flatMap(({ leaf, matrix, clip }): Placed[] => {
    const isThin = leaf.kind !== "bitmap" && leaf.paint.pen && penAt(leaf.paint.pen, matrix).width <= 1;
    if (!isThin) return leaf.kind === "text" ? [] : [{ leaf, matrix, clip }];
    const wider = clip && boundsOf(clip);
    const around =
      wider &&
      cornersOf(
        Math.floor(wider.right) - Math.floor(wider.left) + 1,
        Math.floor(wider.bottom) - Math.floor(wider.top) + 1,
      ).map((corner) => plus(corner, [Math.floor(wider.left), Math.floor(wider.top)]));
    return [{ leaf: { ...leaf, paint: { ...leaf.paint, pen: HAIRLINE, isAligned: true } }, matrix, clip: around }];
  });
  const { data } = new Raster(columns, 2 * rows, budget).paint(paper).paint(shapes);
  const pixel = (x: number, y: number): Colour =>
    [...data.subarray(4 * (y * columns + x), 4 * (y * columns + x + 1))] as unknown as Colour;
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: columns },
      (_cell, column): Cell => ({ upper: pixel(column, 2 * row), lower: pixel(column, 2 * row + 1) }),
    ),
  );
  const taken = cells.map(() => 0);
  for (const { text, colour, bounds } of textsIn(list)) {
    const row = Math.min(rows - 1, Math.max(0, Math.floor((bounds.top + bounds.bottom) / 4)));
    const shown = clipped(text, 200).replace(/\p{Cc}/gu, " ");
    let column = Math.max(
      taken[row]!,
      Math.min(columns - stringWidth(shown), Math.round((bounds.left + bounds.right - stringWidth(shown)) / 2)),
    );
    for (const character of shown)
      for (let part = 0; part < stringWidth(character); part++, column++)
        Object.assign((cells[row]![column] ??= { upper: WHITE, lower: WHITE }), {
          upper: colour,
          text: part === 0 ? character : "",
        });
    taken[row] = column;
  }
  return cells;
}

/** A picture in half blocks, with its text as real characters. */
export function pictureLines(picture: Picture, scale: number, hasColour: boolean): string[] {
  if (picture.width <= 0 || picture.height <= 0) return [];
  try {
    return cellsOf(picture, scale).map((row) => {
      if (!hasColour)
        return row
          .map(({ upper, lower, text }) => text ?? " ▄▀█"[2 * Number(isInked(upper)) + Number(isInked(lower))])
          .join("")
          .trimEnd();
      const styles = row.map(({ upper, lower }) => `\x1b[${code(38, upper)};${code(48, lower)}m`);
      return `${row.map(({ text }, column) => (styles[column] === styles[column - 1] ? "" : styles[column]) + (text ?? (String(row[column]!.upper) === String(row[column]!.lower) ? " " : "▀"))).join("")}\x1b[0m`;
    });
  } catch (error) {
    if (error instanceof TooLarge) return ["(This image has too many parts to draw here.)"];
    throw error;
  }
}

/** At a size that leaves room on the screen for what comes before and after it. */
export function fittedLines(picture: Picture, channel: Channel): string[] {
  return pictureLines(picture, scaleToFit(picture, channel.columns, Math.max(6, channel.rows - 4)), channel.hasColour);
}
