import { closeSync, ftruncateSync, openSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { Events, Typed } from "../../session/index.js";
import { mapPaths, type Session, type Settings, SetupError } from "../../session/index.js";
import { headerText, isMarkdown, MAX_TRANSCRIPT_SIZE, record, recordStart } from "../../transcript/index.js";
import { reasonFor, withSlashes } from "../io/host.js";
import { warn } from "../io/streams.js";

/** A way to evaluate inputs that also appends each to a new transcript. Throws a `SetupError` if there can be none. */
export function recordTo(
  path: string,
  session: Session,
  header: Settings,
): { start(): Events; evaluate(typed: Typed): Events } {
  if (isMarkdown(path)) throw new SetupError(`cannot record to ${path}: a recording is plain text, so name it .txt`);
  let descriptor: number | undefined;
  try {
    // Not opened to append, since Windows cannot truncate such a file.
    descriptor = openSync(path, "wx");
  } catch (error) {
    throw new SetupError(`cannot record to ${path}: ${reasonFor(error)}`);
  }
  let size = 0;
  const append = (text: string): void => {
    if (descriptor === undefined) return;
    try {
      if (size + Buffer.byteLength(text) > MAX_TRANSCRIPT_SIZE)
        throw new Error(`it would be larger than ${MAX_TRANSCRIPT_SIZE / 1e6} MB`);
      writeFileSync(descriptor, text);
      size += Buffer.byteLength(text);
    } catch (error) {
      // Half an input would fail on replay.
      ftruncateSync(descriptor, size);
      closeSync(descriptor);
      descriptor = undefined;
      process.exitCode = 1;
      warn(`recording stopped: cannot write ${path}: ${reasonFor(error)}. It holds the inputs before this one.`);
    }
  };
  // A file that has the name of a built-in word list must still read as a path.
  const fromTranscript = (file: string): string => withSlashes(relative(dirname(path), file)).replace(/^\w+$/, "./$&");
  append(headerText(mapPaths(header, fromTranscript)));
  return {
    start: () => recordStart(session, append),
    evaluate: ({ source, input }) => record(session, source, input, append),
  };
}
