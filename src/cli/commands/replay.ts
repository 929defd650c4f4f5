import { accessSync, constants } from "node:fs";
import type { Report } from "../../report/index.js";
import { type Results, stoppedResults } from "../../report/index.js";
import type { Host, Settings } from "../../session/index.js";
import type { KnownLines, Spares } from "../../transcript/index.js";
import { replayTranscript, type Transcript, update } from "../../transcript/index.js";
import { onDisk } from "../io/file-names.js";
import { nodeHost, readText, reasonFor } from "../io/host.js";
import { transcriptsIn } from "../io/paths.js";
import { stderr, stdout, warn } from "../io/streams.js";
import { readTranscript } from "../io/transcripts.js";
import { writeWhole } from "../io/write-file.js";
import type { Invocation } from "./invocation.js";
import { printReport, timed, withProgress } from "./reporting.js";

function updateFile(text: string, transcript: Transcript, settings: Settings, host: Host): Results {
  const { file } = transcript;
  const updated = update(text, transcript, settings, host);
  if (updated.text === undefined) return updated.results;
  try {
    // Replacing a file needs no right to write to it, but a read-only file is meant to stay as it is.
    accessSync(onDisk(file), constants.W_OK);
    if (readText(file) !== text)
      return stoppedResults(file, `not updated: ${file} was changed while it was being replayed; run this again`);
    writeWhole(file, updated.text);
  } catch (error) {
    return stoppedResults(file, `not updated: cannot write ${file}: ${reasonFor(error)}`);
  }
  stderr.write(`updated ${file}\n`);
  return updated.results;
}

/** The transcripts named in `first` go before the others. */
export function replayAll(
  { paths, settings, reporter, update: isUpdate }: Invocation,
  host: Host,
  first: ReadonlySet<string> = new Set(),
): { report: Report; isWrongCall: boolean } {
  const results: Results[] = [];
  const spares: Spares = new Map();
  const known: KnownLines = new Map();
  let passedOver = 0;
  let isWrongCall = false;
  withProgress(
    transcriptsIn(paths).sort((left, right) => Number(first.has(right.path)) - Number(first.has(left.path))),
    ({ path, isNamed }) => {
      const file = readTranscript(path, known);
      (("transcript" in file ? file.transcript : file.results).warnings ?? []).forEach(warn);
      if ("transcript" in file) {
        const { text, transcript } = file;
        results.push(
          timed(() =>
            isUpdate
              ? updateFile(text, transcript, settings, host)
              : replayTranscript(transcript, settings, host, { spares }).results,
          ),
        );
      } else if (file.problem === "empty" && !isNamed) {
        passedOver++;
      } else {
        results.push(file.results);
        isWrongCall ||= isNamed && file.problem !== "malformed";
      }
    },
  );
  if (results.length === 0) {
    results.push(stoppedResults(paths[0]!, `nothing to check: no transcript in ${paths.join(", ")}`));
    isWrongCall = true;
  }
  // A report that goes to a file would otherwise hide these from whoever is watching.
  if (reporter !== "text" || !stdout.isTerminal) for (const { error } of results) if (error !== null) warn(error);
  return { report: { command: "replay", results, passedOver }, isWrongCall };
}

export function replay(invocation: Invocation): number {
  const { report, isWrongCall } = replayAll(invocation, nodeHost());
  return printReport(report, invocation.reporter, isWrongCall);
}
