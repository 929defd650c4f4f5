import { Evaluation } from "../../session/index.js";
import { ANY_LINES, ANY_TEXT, printedLines } from "./lines.js";
import type { ExpectedLine } from "./parse.js";

export const isAnyLines = ({ text, isEscaped }: ExpectedLine): boolean => !isEscaped && text === ANY_LINES;

/** Whether a printed line is the expected one, in which each `[..]` stands for any run of characters. */
export function lineMatches({ text, isEscaped }: ExpectedLine, printed: string): boolean {
  if (text === printed) return true;
  if (isEscaped || !text.includes(ANY_TEXT)) return false;
  const pieces = text.split(ANY_TEXT);
  // Spaces at a line's end do not count, so "a [..]" matches "a".
  const line = /[ \t]\[\.\.\]$/.test(text) ? `${printed} ` : printed;
  const last = pieces.pop()!;
  if (!line.startsWith(pieces[0]!)) return false;
  let from = 0;
  for (const piece of pieces) {
    const at = line.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return from <= line.length - last.length && line.endsWith(last);
}

/** Where a run of exact lines first occurs, by Knuth, Morris and Pratt. */
function findExactRun(run: readonly string[], lines: readonly string[], from: number): number {
  const fallback = [0];
  const advance = (matched: number, line: string): number => {
    let length = matched;
    while (length > 0 && run[length] !== line) length = fallback[length - 1]!;
    return length + Number(run[length] === line);
  };
  for (let index = 1; index < run.length; index++) fallback.push(advance(fallback[index - 1]!, run[index]!));
  for (let index = from, matched = 0; index < lines.length; index++) {
    matched = advance(matched, lines[index]!);
    if (matched === run.length) return index + 1 - matched;
  }
  return -1;
}

const runMatches = (run: readonly ExpectedLine[], lines: readonly string[], at: number): boolean =>
  at >= 0 && at + run.length <= lines.length && run.every((line, index) => lineMatches(line, lines[at + index]!));

/** The first place from `from` on where the run matches, or -1. */
export function findRun(run: readonly ExpectedLine[], lines: readonly string[], from: number): number {
  if (run.length === 0) return from;
  if (run.every(({ text, isEscaped }) => isEscaped || !text.includes(ANY_TEXT)))
    return findExactRun(
      run.map(({ text }) => text),
      lines,
      from,
    );
  // A line that has refused one place is asked first at the next, since it will probably refuse that too.
  let choosy = 0;
  for (let at = from; at + run.length <= lines.length; at++) {
    if (!lineMatches(run[choosy]!, lines[at + choosy]!)) continue;
    choosy = run.findIndex((line, index) => !lineMatches(line, lines[at + index]!));
    if (choosy < 0) return at;
  }
  return -1;
}

/** The runs of lines before, between and after each `[...]`. */
export function runsOf(expected: readonly ExpectedLine[]): ExpectedLine[][] {
  const runs: ExpectedLine[][] = [[]];
  for (const line of expected) {
    if (isAnyLines(line)) runs.push([]);
    else runs.at(-1)!.push(line);
  }
  return runs;
}

/** Any lines may stand between the runs. The earliest place for each is the best, so nothing is tried twice. */
function runsMatch(runs: readonly (readonly ExpectedLine[])[], lines: readonly string[]): boolean {
  const [first, last] = [runs[0]!, runs.at(-1)!];
  if (!runMatches(first, lines, 0)) return false;
  if (runs.length === 1) return first.length === lines.length;
  let from = first.length;
  for (const run of runs.slice(1, -1)) {
    const at = findRun(run, lines, from);
    if (at < 0) return false;
    from = at + run.length;
  }
  return from <= lines.length - last.length && runMatches(last, lines, lines.length - last.length);
}

/** Whether an input printed what a transcript expects. Where help was printed, the transcript may hold any text. */
export function printsExpected(expected: readonly ExpectedLine[], evaluation: Evaluation): boolean {
  const { text } = evaluation;
  const [only] = expected;
  if (only ? expected.length === 1 && (isAnyLines(only) || text === `${only.text}\n`) : text === "") return true;
  const [pieces, runs] = [evaluation.compared, runsOf(expected)];
  if (runsMatch(runs, printedLines(pieces.join(""), runs.length > 1 ? undefined : expected.length + 1))) return true;
  if (pieces.length === 1) return false;
  // A line that was open when help began goes on with help's first line.
  const aroundHelp = pieces.map((piece, index) =>
    printedLines(piece).map((line, at, all) => {
      const isOpen = at === all.length - 1 && index < pieces.length - 1 && !piece.endsWith("\n");
      return { line: 0, text: isOpen ? line + ANY_TEXT : line, isEscaped: !isOpen };
    }),
  );
  return runsMatch(
    aroundHelp,
    expected.map((line) => line.text),
  );
}
