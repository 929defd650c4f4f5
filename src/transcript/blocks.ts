import type MarkdownIt from "markdown-it";
import { TranscriptError } from "./error.js";
import { LINE_END } from "./lines.js";

/** A run of a file's lines that belongs to its transcript. */
export interface Block {
  readonly firstLine: number;
  readonly lines: readonly string[];
  /** What Markdown puts before each line: the indent of a list item, or the marks of a quotation. */
  readonly margin: string;
}

const LANGUAGE = /^hangman-repl(?:\s|$)/i;

export function isMarkdown(file: string): boolean {
  return /\.(?:md|markdown)$/i.test(file);
}

function markdownBlocks(text: string, lines: readonly string[], file: string): Block[] {
  if (!/hangman-repl/i.test(text)) return [];
  // Loaded here, since it takes as long to set up as a hundred text files take to replay.
  const Parser = require("markdown-it") as typeof MarkdownIt;
  const parser = new Parser("commonmark");
  parser.core.ruler.enableOnly(["normalize", "block"]);
  return parser.parse(text, {}).flatMap(({ type, info, map, content }) => {
    if (
      type === "html_block" &&
      !content.trimStart().startsWith("<!--") &&
      /^ *(?:```|~~~)+ *hangman-repl/im.test(content)
    ) {
      throw new TranscriptError(
        file,
        map![0] + 1,
        "the fenced block after this HTML is not a block; put a blank line before it",
      );
    }
    if (type !== "fence" || !map || !LANGUAGE.test(info.trim()) || content === "") return [];
    // The parser replaces zero bytes, so the text is taken from the file, and only the margins from the parser.
    const margins: string[] = [];
    const own = content
      .replace(/\n$/, "")
      .split("\n")
      .map((parsed, index) => {
        const raw = lines[map[0] + 1 + index] ?? "";
        const width = Math.max(0, raw.length - parsed.length);
        if (parsed.startsWith(">")) margins.push(raw.slice(0, width));
        return raw.slice(width);
      });
    return [{ firstLine: map[0] + 2, lines: own, margin: margins[0] ?? "" }];
  });
}

/** A text file is one block. In Markdown, each fenced block marked `hangman-repl` is one. */
export function blocksOf(text: string, file: string): Block[] {
  const body = text.startsWith("\ufeff") ? text.slice(1) : text;
  const lines = body.split(LINE_END);
  return isMarkdown(file) ? markdownBlocks(body, lines, file) : [{ firstLine: 1, lines, margin: "" }];
}
