import { type Check, MAX_TEXT_LENGTH, type Results, stoppedResults } from "../report/index.js";
import type { Evaluation } from "../session/index.js";
import { clipped } from "../text/index.js";
import { likelyMistakeIn } from "./format/likely-mistakes.js";
import { printedLines } from "./format/lines.js";
import type { Exchange, Transcript } from "./format/parse.js";

/** The results of a transcript that stopped before its first input. */
export function unreached({ file, exchanges }: Transcript, name: string, error: string): Results {
  return stoppedResults(
    name,
    error,
    exchanges.map((exchange) => unreachedCheck(file, exchange, error)),
  );
}

const expectedText = ({ expected }: Exchange): string => expected.map(({ text }) => text).join("\n");

export function unreachedCheck(file: string, exchange: Exchange, reason: string): Check {
  return {
    status: "unreached",
    file,
    line: exchange.line,
    input: exchange.source,
    expected: expectedText(exchange),
    actual: `not reached: ${reason}`,
  };
}

export function failedCheck(
  file: string,
  exchange: Exchange,
  { text, error, exit }: Evaluation,
  note: string | undefined,
): Check {
  const actual = printedLines(clipped(text, MAX_TEXT_LENGTH)).join("\n");
  const where =
    error?.place?.file !== undefined && `the error is at ${error.place.file}:${error.place.line}:${error.place.column}`;
  const hint =
    likelyMistakeIn(exchange, actual, error !== undefined)?.message ??
    [exit !== undefined && "exit ended the session", note, where, error?.hint].filter(Boolean).join("; ");
  return {
    status: "failed",
    file,
    line: exchange.line,
    input: exchange.source,
    expected: expectedText(exchange),
    actual,
    ...(hint && { hint }),
  };
}
