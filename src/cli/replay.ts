import { accessSync, constants } from "node:fs";
import { type Results, stoppedResults } from "../report/index.js";
import type { Host, Settings } from "../session/index.js";
import { replayTranscript, type Transcript, update } from "../transcript/index.js";
import type { Invocation } from "./arguments.js";
import { nodeHost, reasonFor } from "./host.js";
import { transcriptsIn } from "./paths.js";
import { printReport, withProgress } from "./reporting.js";
import { stderr, stdout, warn } from "./streams.js";
import { readTranscript } from "./transcripts.js";
import { writeWhole } from "./write-file.js";

function updateFile(text: string, transcript: Transcript, settings: Settings, host: Host): Results {
  const { file } = transcript;
  const updated = update(text, transcript, settings, host);
  if (updated.text === undefined) return updated.results;
  try {
    // Replacing a file needs no right to write to it, but a read-only file is meant to stay as it is.
    accessSync(file, constants.W_OK);
    writeWhole(file, updated.text);
  } catch (error) {
    return stoppedResults(file, `not updated: cannot write ${file}: ${reasonFor(error)}`);
  }
  stderr.write(`updated ${file}\n`);
  return updated.results;
}

export function replay({ paths, settings, reporter, update: isUpdate }: Invocation): number {
  const host = nodeHost();
  const results: Results[] = [];
  let passedOver = 0;
  let isWrongCall = false;
  withProgress(transcriptsIn(paths), ({ path, isNamed }) => {
    const file = readTranscript(path);
    if ("transcript" in file) {
      results.push(
        isUpdate
          ? updateFile(file.text, file.transcript, settings, host)
          : replayTranscript(file.transcript, settings, host).results,
      );
    } else if (file.problem === "empty" && !isNamed) {
      passedOver++;
    } else {
      results.push(file.results);
      isWrongCall ||= isNamed && file.problem !== "malformed";
    }
  });
  if (results.length === 0) {
    results.push(stoppedResults(paths[0]!, `nothing to check: no transcript in ${paths.join(", ")}`));
    isWrongCall = true;
  }
  // A report that goes to a file would otherwise hide these from whoever is watching.
  if (reporter !== "text" || !stdout.isTerminal) for (const { error } of results) if (error !== null) warn(error);
  return printReport({ command: "replay", results, passedOver }, reporter, isWrongCall);
}
