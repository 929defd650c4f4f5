import type Papa from "papaparse";

/** Longer than any word in a dictionary. */
export const MAX_WORD_LENGTH = 100;

/** An entry as a word of a to z, in lower case and without accents. Undefined if it is not one. */
export function toWord(entry: string): string | undefined {
  if (entry.length > 4 * MAX_WORD_LENGTH) return undefined;
  const plain = /^[a-z]+$/.test(entry) ? entry : entry.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return /^[a-z]+$/.test(plain) && plain.length <= MAX_WORD_LENGTH ? plain : undefined;
}

export interface WordFile {
  readonly words: string[];
  /** The entries that are not words. */
  readonly skipped: string[];
  /** The heading of the one column that was read, if the file has one. */
  readonly heading: string | undefined;
}

const unquoted = (field: string): string =>
  field
    .trim()
    .replace(/^["'“‘]([^]*)["'”’]$|^"|"$/g, "$1")
    .trim();
const isHeading = (cell: string): boolean => /^words?$/i.test(unquoted(cell));

const cellsIn = (line: string): string[] => line.match(/"[^"]*"|[^,;\t]+/g) ?? [];
const wordsIn = (line: string): number => cellsIn(line).filter((cell) => toWord(unquoted(cell))).length;
const headsColumns = (line: string): boolean => cellsIn(line).length > 1 && cellsIn(line).some(isHeading);

/** Passes over lines that hold no word, and over a line with just one above the headings of several columns. */
function firstRowIn(lines: readonly string[]): number {
  const [first = -1, second = -1] = lines.flatMap((line, index) => (wordsIn(line) > 0 ? [index] : []));
  const isTitle =
    second >= 0 && wordsIn(lines[first]!) === 1 && !headsColumns(lines[first]!) && headsColumns(lines[second]!);
  return isTitle ? second : first;
}

/** The column under a heading `word` or `words`, if the first row has one. A title is not a row. */
function headedColumn(text: string): { heading: string; cells: string[] } | undefined {
  const whole = text.trim().replace(/\r\n?/g, "\n");
  const lines = whole.split("\n", 20);
  const start = firstRowIn(lines);
  const delimiter = [",", ";", "\t"].find((each) => lines[start]?.split(each).some(isHeading));
  if (!delimiter || start === lines.length - 1) return undefined;
  // Loaded only for such a file, to keep start-up short.
  const papa = require("papaparse") as typeof Papa;
  const table = whole.slice(lines.slice(0, start).reduce((length, line) => length + line.length + 1, 0));
  const rows = papa.parse<string[]>(table, { delimiter }).data;
  const first = rows.findIndex((row) => row.some(isHeading));
  const column = rows[first]?.findIndex(isHeading);
  if (column === undefined) return undefined;
  return { heading: unquoted(rows[first]![column]!), cells: rows.slice(first + 1).map((row) => row[column] ?? "") };
}

/** A spelling list, typed or saved from a spreadsheet. */
export function parseWordFile(text: string): WordFile {
  const words: string[] = [];
  const skipped: string[] = [];
  const column = headedColumn(text);
  for (const entry of (column?.cells ?? text.split(/[\r\n,;\t]+/)).map(unquoted)) {
    const word = toWord(entry);
    if (word) words.push(word);
    else if (entry) skipped.push(entry);
  }
  return { words, skipped, heading: column?.heading };
}
