import { type Check, type Results, stoppedResults } from "../report/index.js";
import type { Evaluation } from "../session/index.js";
import { printedLines } from "./lines.js";
import type { Entry, Transcript } from "./parse.js";
import { suspicionAbout } from "./suspicion.js";

/** Reports keep this much of a long output. */
const MAX_REPORTED = 20_000;

/** The results of a transcript that stopped before its first input. */
export function unreached({ file, entries }: Transcript, name: string, error: string): Results {
  return stoppedResults(
    name,
    error,
    entries.map((entry) => unreachedCheck(file, entry, error)),
  );
}

const expectedText = ({ expected }: Entry): string => expected.map(({ text }) => text).join("\n");

export function unreachedCheck(file: string, entry: Entry, reason: string): Check {
  return {
    status: "unreached",
    file,
    line: entry.line,
    input: entry.source,
    expected: expectedText(entry),
    actual: `not reached: ${reason}`,
  };
}

export function failedCheck(
  file: string,
  entry: Entry,
  { text, error, exit }: Evaluation,
  note: string | undefined,
): Check {
  const actual = printedLines(text.length > MAX_REPORTED ? `${text.slice(0, MAX_REPORTED)}\n...` : text).join("\n");
  const where =
    error?.place?.file !== undefined && `the error is at ${error.place.file}:${error.place.line}:${error.place.column}`;
  const hint =
    suspicionAbout(entry, actual, error !== undefined)?.message ??
    [exit !== undefined && "exit ended the session", note, where, error?.hint].filter(Boolean).join("; ");
  return {
    status: "failed",
    file,
    line: entry.line,
    input: entry.source,
    expected: expectedText(entry),
    actual,
    ...(hint && { hint }),
  };
}
