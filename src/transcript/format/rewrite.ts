import { Evaluation } from "../../session/index.js";
import { escapeLine, LINE_END, printedLines } from "./lines.js";
import { findRun, isAnyLines, lineMatches, runsOf } from "./matching.js";
import type { Exchange, ExpectedLine } from "./parse.js";

/** How far ahead a line with a wildcard is looked for, when the lines before it have changed in number. */
const NEARBY = 200;

/** The new output, line by line: the expected line where that still matches, and otherwise the printed text. */
function merged(expected: readonly ExpectedLine[], printed: readonly string[]): (ExpectedLine | string)[] {
  const result: (ExpectedLine | string)[] = [];
  let next = 0;
  /** Takes the printed lines up to `end`, keeping those of the run that match one, in order. */
  const take = (run: readonly ExpectedLine[], end: number): void => {
    for (let unused = 0; next < end; next++) {
      const at = run.slice(unused, unused + NEARBY).findIndex((line) => lineMatches(line, printed[next]!));
      result.push(at < 0 ? printed[next]! : run[unused + at]!);
      unused += at + 1;
    }
  };
  const [runs, gaps] = [runsOf(expected), expected.filter(isAnyLines)];
  for (const [index, run] of runs.entries()) {
    const isLast = index === gaps.length;
    if (index > 0) {
      result.push(gaps[index - 1]!);
      const start = isLast ? printed.length - run.length : findRun(run, printed, next);
      next = Math.max(next, start);
    }
    take(run, isLast ? printed.length : Math.min(printed.length, next + run.length));
  }
  return result;
}

/** Puts what was printed in the place of the expected lines, and `notes` before their inputs. Every other byte stays. */
export function rewrite(
  text: string,
  mismatches: ReadonlyMap<Exchange, Evaluation>,
  notes: ReadonlyMap<Exchange, readonly string[]>,
): string {
  const endsOpen = !/[\r\n]$/.test(text);
  const usualEnd = LINE_END.exec(text)?.[0] ?? "\n";
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  // Each line keeps its own ending. Line n is at index n - 1.
  const original = (endsOpen ? text + usualEnd : text).slice(mark.length).split(/(?<=\n|\r(?!\n))/);
  const lines = [...original];
  const endOf = (line: number): string => LINE_END.exec(original[line - 1]!)![0];
  for (const [{ expected, margin, lastLine }, evaluation] of mismatches) {
    const written = (line: ExpectedLine | string, end: string): string =>
      typeof line !== "string" ? original[line.line - 1]! : (line ? margin + escapeLine(line) : margin.trimEnd()) + end;
    const output = merged(expected, printedLines(evaluation.text));
    for (const [index, { line }] of expected.entries())
      lines[line - 1] = index < output.length ? written(output[index]!, endOf(line)) : "";
    lines[(expected.at(-1)?.line ?? lastLine) - 1] += output
      .slice(expected.length)
      .map((line) => written(line, endOf(lastLine)))
      .join("");
  }
  for (const [{ line, margin }, added] of notes)
    lines[line - 1] = added.map((note) => margin + note + endOf(line)).join("") + lines[line - 1];
  const whole = mark + lines.join("");
  return endsOpen ? whole.replace(/(?:\r\n|\r|\n)$/, "") : whole;
}
