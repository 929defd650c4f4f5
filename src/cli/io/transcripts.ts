import { type Results, stoppedResults } from "../../report/index.js";
import { looksLikeUtf16, SetupError } from "../../session/index.js";
import type { KnownLines } from "../../transcript/index.js";
import { openTranscript, type Transcript } from "../../transcript/index.js";
import { readDecoded } from "./host.js";

export type TranscriptFile =
  | { readonly transcript: Transcript; readonly text: string }
  | { readonly problem: "empty" | "malformed" | "unreadable"; readonly results: Results };

export function readTranscript(path: string, known?: KnownLines): TranscriptFile {
  let text: string, isUtf8: boolean;
  try {
    ({ text, isUtf8 } = readDecoded(path));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { problem: "unreadable", results: stoppedResults(path, error.message) };
  }
  const opened = openTranscript(text, path, known);
  if ("problem" in opened) return looksLikeUtf16(text) ? { ...opened, problem: "unreadable" } : opened;
  if (isUtf8) return { transcript: opened.transcript, text };
  // Updating such a file would change its bytes.
  const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
  return {
    problem: "unreadable",
    results: stoppedResults(path, `${path}:${line}: this line is not UTF-8; save the file as UTF-8`, [], {
      file: path,
      line,
    }),
  };
}

/** For commands that cannot go on without it. */
export function requireTranscript(file: TranscriptFile): Transcript {
  if ("problem" in file) throw new SetupError(file.results.error!);
  return file.transcript;
}
