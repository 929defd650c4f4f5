import { type Results, stoppedResults } from "../report/index.js";
import { isMarkdown } from "./format/blocks.js";
import { TranscriptError } from "./format/error.js";
import type { KnownLines } from "./format/parse.js";
import { parseTranscript, type Transcript } from "./format/parse.js";

/** A file's transcript or, if it has none to replay, the results that say why. */
export type Opened =
  { readonly transcript: Transcript } | { readonly problem: "empty" | "malformed"; readonly results: Results };

export function openTranscript(text: string, file: string, known?: KnownLines): Opened {
  try {
    const transcript = parseTranscript(text, file, known);
    if (transcript.exchanges.length > 0) return { transcript };
    const where = isMarkdown(file) ? " in a fenced block marked hangman-repl" : "";
    const results = stoppedResults(file, `${file}: nothing to check: no line${where} starts with > and an input`);
    return { problem: "empty", results: { ...results, warnings: transcript.warnings } };
  } catch (error) {
    if (!(error instanceof TranscriptError)) throw error;
    return { problem: "malformed", results: stoppedResults(file, error.message, [], { file, line: error.line }) };
  }
}
