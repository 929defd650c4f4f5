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

/** A line that would open a marked block, after any marks of lists and quotations. */
const OPENING_FENCE = /^[\s>*+\d.)-]*(?:<!--\s*)?(?:```|~~~)[`~]*\s*hangman-repl(?:\s|$)/i;
const MAX_NESTING = 100;

export interface Blocks {
  readonly blocks: readonly Block[];
  /** Marked blocks that Markdown hides or shows as plain code, and that are therefore not run. */
  readonly warnings: readonly string[];
}

type Token = ReturnType<InstanceType<typeof MarkdownIt>["parse"]>[number];

/** Names each opening fence that is not one to Markdown. One inside another fence is only being shown. */
function passedOver(tokens: readonly Token[], lines: readonly string[], file: string): string[] {
  const holders = new Map<number, Token>();
  for (const token of tokens.filter(({ type }) => ["fence", "html_block", "code_block"].includes(type)))
    for (let index = token.map![0]; index < token.map![1]; index++) holders.set(index, token);
  return lines.flatMap((line, index) => {
    const holder = holders.get(index);
    if (holder?.type === "fence" || !OPENING_FENCE.test(line)) return [];
    const notRun = (where: string): string[] => [
      `${file}:${index + 1}: this hangman-repl block is not run, since it is ${where}`,
    ];
    if (holder?.type === "code_block") return notRun("indented as plain code");
    if (holder?.content.trimStart().startsWith("<!--")) return notRun("inside an HTML comment");
    throw new TranscriptError(
      file,
      index + 1,
      holder
        ? "the fenced block after this HTML is not a block; put a blank line before it"
        : "Markdown does not read this as a fenced block; indent or nest it less",
    );
  });
}

function markdownBlocks(text: string, lines: readonly string[], file: string): Blocks {
  if (!/hangman-repl/i.test(text)) return { blocks: [], warnings: [] };
  // Loaded here, since it takes as long to set up as a hundred text files take to replay.
  const Parser = require("markdown-it") as typeof MarkdownIt;
  const parser = new Parser("commonmark", { maxNesting: MAX_NESTING });
  parser.core.ruler.enableOnly(["normalize", "block"]);
  const tokens = parser.parse(text, {});
  const blocks = tokens.flatMap(({ type, info, map, content }) => {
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
  return { blocks, warnings: passedOver(tokens, lines, file) };
}

/** A text file is one block. In Markdown, each fenced block marked `hangman-repl` is one. */
export function blocksOf(text: string, file: string): Blocks {
  const body = text.startsWith("\ufeff") ? text.slice(1) : text;
  const lines = body.split(body.includes("\r") ? LINE_END : "\n");
  return isMarkdown(file)
    ? markdownBlocks(body, lines, file)
    : { blocks: [{ firstLine: 1, lines, margin: "" }], warnings: [] };
}
