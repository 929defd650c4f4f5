import { asKnown, asText, type Board, drawing, type FigureName, missesLeft } from "../../hangman/index.js";
import { Channel } from "./streams.js";

const GAP = "   ";
/** On a narrower screen there is room for the words only. */
const NARROWEST_WITH_FIGURE = 42;

/** Fills lines with words. */
export function wrap(words: readonly string[], width: number, between = " "): string[] {
  const lines = [""];
  for (const word of words) {
    const last = lines.at(-1)!;
    if (last && last.length + between.length + word.length > width) lines.push(word);
    else lines[lines.length - 1] = last ? last + between + word : word;
  }
  return lines;
}

/** The figure, and beside it the word, the letters tried and the misses left. */
export function boardLines(board: Board, picture: FigureName, columns: number, paint: Channel["paint"]): string[] {
  const figure = picture === "none" || columns < NARROWEST_WITH_FIGURE ? [] : asText(drawing(picture, board));
  const margin = figure[0] ? figure[0].length + GAP.length : 0;
  const width = Math.max(20, columns - margin - 1);
  const labelled = (label: string, words: readonly string[]): string[] =>
    wrap(words, width - 13).map((line, index) => `${(index === 0 ? label : "").padEnd(13)}${line}`);
  const lost = board.parts.slice(0, board.misses);
  const facts = [
    "",
    ...wrap(Array.from(board.answer ?? asKnown(board).shown), width).map((line) => paint("bold", line)),
    "",
    ...labelled("Tried:", Array.from(asKnown(board).tried)),
    ...(board.unclear ? [] : labelled("Misses left:", [`${missesLeft(board)} of ${board.parts.length}`])),
    ...(lost.length > 0 ? labelled("Lost:", lost).slice(0, 3) : []),
  ];
  return Array.from({ length: Math.max(figure.length, facts.length) }, (_, row) =>
    `${(figure[row] ?? "").padEnd(margin)}${facts[row] ?? ""}`.trimEnd(),
  );
}
