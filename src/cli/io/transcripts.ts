import { isUtf8 } from "node:buffer";
import { type Results, stoppedResults } from "../../report/index.js";
import { looksLikeUtf16, SetupError } from "../../session/index.js";
import { openTranscript, type Transcript } from "../../transcript/index.js";
import { readBytes } from "./host.js";

export type TranscriptFile =
  | { readonly transcript: Transcript; readonly text: string }
  | { readonly problem: "empty" | "malformed" | "unreadable"; readonly results: Results };

export function readTranscript(path: string): TranscriptFile {
  let bytes: Buffer;
  try {
    bytes = readBytes(path);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { problem: "unreadable", results: stoppedResults(path, error.message) };
  }
  const text = bytes.toString();
  const opened = openTranscript(text, path);
  if ("problem" in opened) return looksLikeUtf16(text) ? { ...opened, problem: "unreadable" } : opened;
  const misread = text.indexOf("\ufffd");
  if (misread < 0 || isUtf8(bytes)) return { ...opened, text };
  // Updating such a file would change its bytes.
  const line = text.slice(0, misread).split("\n").length;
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
