import { isFailed, type Results, stoppedResults } from "../report/index.js";
import type { Evaluation, Host, Settings } from "../session/index.js";
import { escapeLine, LINE_END, printedLines } from "./lines.js";
import { openTranscript } from "./open.js";
import type { Entry, Transcript } from "./parse.js";
import { replayTranscript } from "./replay.js";
import { suspicionAbout } from "./suspicion.js";

export interface Updated {
  /** The file's new text. Undefined if it passes as it is, or must not be changed. */
  readonly text?: string;
  readonly results: Results;
}

/** Puts what was printed in the place of the expected lines. Every other byte stays. */
function rewrite(text: string, mismatches: ReadonlyMap<Entry, Evaluation>): string {
  const endsOpen = !/[\r\n]$/.test(text);
  const usualEnd = LINE_END.exec(text)?.[0] ?? "\n";
  // Each line keeps its own ending. Line n is at index n - 1.
  const lines = (endsOpen ? text + usualEnd : text).split(/(?<=\n|\r(?!\n))/);
  const endOf = (line: number): string => LINE_END.exec(lines[line - 1]!)![0];
  for (const [{ expected, margin, lastLine }, evaluation] of mismatches) {
    const printed = printedLines(evaluation.text);
    const written = (line: string, end: string): string => (line ? margin + escapeLine(line) : margin.trimEnd()) + end;
    const last = expected.at(-1)?.line ?? lastLine;
    const added = printed
      .slice(expected.length)
      .map((line) => written(line, endOf(lastLine)))
      .join("");
    for (const [index, { line, text: old }] of expected.entries()) {
      const replacement = printed[index];
      if (replacement !== old) lines[line - 1] = replacement === undefined ? "" : written(replacement, endOf(line));
    }
    lines[last - 1] += added;
  }
  const whole = lines.join("");
  return endsOpen ? whole.replace(/(?:\r\n|\r|\n)$/, "") : whole;
}

function obstacle(file: string, entry: Entry, { text, error, stopped }: Evaluation): string | undefined {
  if (stopped) return `${file}:${entry.line}: a limit stopped this input`;
  const suspicion = suspicionAbout(entry, text, error !== undefined);
  return suspicion?.blocksUpdate ? `${file}: ${suspicion.message}` : undefined;
}

/** Accepts what a transcript prints, unless that would record an accident. The new text is known to replay. */
export function update(text: string, transcript: Transcript, given: Settings, host: Host): Updated {
  const { file } = transcript;
  const { results, mismatches } = replayTranscript(transcript, given, host, "update");
  const refused = (reason: string): Updated => ({
    results: stoppedResults(file, `not updated: ${reason}`, results.checks),
  });
  if (results.error !== null) return refused(results.error);
  if (mismatches.size === 0) return { results };
  for (const [entry, evaluation] of mismatches) {
    const reason = obstacle(file, entry, evaluation);
    if (reason) return refused(reason);
  }
  const accepted = rewrite(text, mismatches);
  const opened = openTranscript(accepted, file);
  const again = "transcript" in opened ? replayTranscript(opened.transcript, given, host).results : opened.results;
  const failure = again.checks.find(isFailed);
  if (failure) return refused(again.error ?? `${file}:${failure.line}: this input prints something else each time`);
  return { text: accepted, results: again };
}
