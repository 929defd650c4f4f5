import type { Board } from "./round.js";

/** On a square 100 wide, with y growing downwards. */
type Shape =
  { readonly line: readonly number[] } | { readonly circle: readonly [x: number, y: number, radius: number] };

/** Characters at a row and column of a grid `TEXT_WIDTH` by `TEXT_HEIGHT`. Spaces are transparent. */
type Stamp = readonly [row: number, column: number, characters: string];

/** One thing to draw, on a canvas and on a terminal. */
export interface Piece {
  readonly shapes: readonly Shape[];
  readonly stamps: readonly Stamp[];
}

interface Figure {
  readonly scenery: Piece;
  /** By part name. Left and right are the viewer's. */
  readonly pieces: Readonly<Record<string, Piece>>;
}

const TEXT_WIDTH = 17;
const TEXT_HEIGHT = 8;

const line = (...points: number[]): Shape => ({ line: points });
const circle = (x: number, y: number, radius: number): Shape => ({ circle: [x, y, radius] });
const piece = (shapes: readonly Shape[], ...stamps: Stamp[]): Piece => ({ shapes, stamps });

const FIGURES = {
  gallows: {
    scenery: piece(
      [line(10, 94, 50, 94), line(24, 94, 24, 6, 64, 6, 64, 18), line(24, 22, 40, 6)],
      [0, 2, "+-------+"],
      [1, 2, "|       |"],
      [2, 2, "|"],
      [3, 2, "|"],
      [4, 2, "|"],
      [5, 2, "|"],
      [6, 2, "|"],
      [7, 0, "======="],
    ),
    pieces: {
      head: piece([circle(64, 27, 9)], [2, 10, "O"]),
      body: piece([line(64, 36, 64, 63)], [3, 10, "|"], [4, 10, "|"]),
      "left-arm": piece([line(64, 42, 51, 54)], [3, 9, "/"]),
      "right-arm": piece([line(64, 42, 77, 54)], [3, 11, "\\"]),
      "left-leg": piece([line(64, 63, 53, 81)], [5, 9, "/"]),
      "right-leg": piece([line(64, 63, 75, 81)], [5, 11, "\\"]),
      "left-hand": piece([circle(49, 56, 2.5)], [4, 8, "o"]),
      "right-hand": piece([circle(79, 56, 2.5)], [4, 12, "o"]),
      "left-foot": piece([line(53, 81, 46, 81)], [5, 8, "_"]),
      "right-foot": piece([line(75, 81, 82, 81)], [5, 12, "_"]),
    },
  },
  snowman: {
    scenery: piece(
      [
        line(8, 94, 92, 94),
        circle(12, 16, 0.6),
        circle(22, 30, 0.6),
        circle(84, 12, 0.6),
        circle(91, 28, 0.6),
        circle(8, 70, 0.6),
        circle(90, 74, 0.6),
      ],
      [0, 1, "*"],
      [1, 15, "*"],
      [5, 0, "*"],
      [7, 0, "~~~~~~~~~~~~~~~~~"],
    ),
    pieces: {
      head: piece(
        [
          circle(50, 31, 12),
          line(36, 19, 64, 19),
          line(42, 19, 42, 6, 58, 6, 58, 19),
          circle(45.5, 28, 0.6),
          circle(54.5, 28, 0.6),
          line(50, 33, 56, 35),
        ],
        [0, 7, "___"],
        [1, 5, "_|___|_"],
        [2, 5, "( o o )"],
      ),
      body: piece(
        [circle(50, 63, 20), circle(50, 55, 0.6), circle(50, 63, 0.6), circle(50, 71, 0.6)],
        [3, 4, "(   :   )"],
        [4, 3, "(    :    )"],
        [5, 4, "(_______)"],
      ),
      "left-arm": piece([line(32, 55, 17, 45)], [3, 2, "--"]),
      "right-arm": piece([line(68, 55, 83, 45)], [3, 13, "--"]),
      "left-leg": piece([line(42, 82, 42, 90)], [6, 6, "|"]),
      "right-leg": piece([line(58, 82, 58, 90)], [6, 10, "|"]),
      "left-hand": piece([line(16, 38, 17, 45, 10, 46)], [3, 1, ">"]),
      "right-hand": piece([line(84, 38, 83, 45, 90, 46)], [3, 15, "<"]),
      "left-foot": piece([line(42, 90, 34, 90)], [6, 5, "_"]),
      "right-foot": piece([line(58, 90, 66, 90)], [6, 11, "_"]),
    },
  },
} satisfies Record<string, Figure>;

export const FIGURE_NAMES = ["gallows", "snowman", "none"] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

export interface Drawing {
  readonly scenery: Piece;
  /** The pieces of the parts lost so far, in order. */
  readonly lost: readonly Piece[];
}

/** A part draws the piece of its name. Any other part takes a piece that no part names, while there is one. */
export function drawing(picture: Exclude<FigureName, "none">, board: Board | undefined): Drawing {
  const { scenery, pieces }: Figure = FIGURES[picture];
  const names = board?.parts.map((part) => part.toLowerCase().replace(/[ _]/g, "-")) ?? [];
  const spare = Object.keys(pieces).filter((name) => !names.includes(name));
  const lost = names.slice(0, board?.misses).map((name, index) => {
    return Object.hasOwn(pieces, name) && names.indexOf(name) === index ? name : spare.shift();
  });
  return { scenery, lost: lost.flatMap((name) => (name ? pieces[name]! : [])) };
}

export function asText({ scenery, lost }: Drawing): string[] {
  const grid = Array.from({ length: TEXT_HEIGHT }, () => Array.from(" ".repeat(TEXT_WIDTH)));
  for (const [row, column, characters] of [scenery, ...lost].flatMap(({ stamps }) => stamps)) {
    for (const [offset, character] of Array.from(characters).entries()) {
      if (character !== " ") grid[row]![column + offset] = character;
    }
  }
  return grid.map((row) => row.join(""));
}
