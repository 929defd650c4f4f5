import type { Track } from "../../session/index.js";

export const LINE_END = /\r\n|\r|\n/;
export const HEADER = ";;!";
/** Starts the copy of a file inside a transcript. Each of its lines follows, after `ATTACHED_LINE`. */
export const ATTACHMENT = ";;+ file: ";
export const ATTACHED_LINE = ";;|";
/** Says that a file could not be read. */
export const MISSING = ";;+ missing: ";
/** Lists what came from outside, each item with `*` and a count if it came several times in a row. */
export const tapeMark = (track: Track): string => `;;+ ${track}: `;
export const ANY_TEXT = "[..]";
export const ANY_LINES = "[...]";
/** Characters in one transcript, and bytes in its file. */
export const MAX_TRANSCRIPT_SIZE = 20_000_000;

/** What stands before the `>` of a line that would otherwise be a prompt, as a phrase. */
export function strayPrefix(line: string): string | undefined {
  if (!line.includes(">")) return undefined;
  const prefix = /^(?:[\s\u200b•·◦▪‣●$]|[*+–-]\s|\d{1,3}[.)]\s){1,80}(?=>)/.exec(line)?.[0];
  if (prefix === undefined) return undefined;
  const causes = [/[^\s\u200b$]/.test(prefix) && "a bullet", prefix.includes("$") && "$ signs"].filter(Boolean);
  return causes.join(" and ") || (/^[ \t]+$/.test(prefix) ? "an indent" : "an indent of no-break or invisible spaces");
}

/** A loop, since a pattern such as / +$/ takes quadratic time on a long run of spaces. */
function withoutTrailing(characters: string, text: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1]!)) end--;
  return text.slice(0, end);
}

export const withoutTrailingSpaces = (line: string): string => withoutTrailing(" \t", line);

/** Printed text, as the lines that a transcript compares: all of them, or the first `limit`. */
export function printedLines(text: string, limit?: number): string[] {
  // A file cannot hold half of a surrogate pair.
  const body = withoutTrailing(" \t\r\n", text).toWellFormed();
  return body === "" ? [] : body.split(LINE_END, limit).map(withoutTrailingSpaces);
}

/** An output line as it is written, so that it cannot be read as a prompt, a comment, a code fence or a wildcard. */
export function escapeLine(line: string): string {
  return /^(?:[>\\]|\s*(?:;|```|~~~))/.test(line) || strayPrefix(line) || line.includes(ANY_TEXT) || line === ANY_LINES
    ? `\\${line}`
    : line;
}

export function unescapeLine(line: string): string {
  return line.startsWith("\\") ? line.slice(1) : line;
}
