// Tells tokens apart for colouring and indenting, in the terminal and on the page. It works a line at a time, and
// refuses nothing: what a program means is the reader's business.

export type TokenKind = "open" | "close" | "string" | "comment" | "constant" | "keyword" | "name" | "quote" | "space";

/** A bracket that has not been closed yet. */
export interface OpenBracket {
  readonly row: number;
  readonly column: number;
  readonly closer: string;
  /** How many parts it has so far, and the first if that is a name. */
  readonly parts: number;
  readonly head: string | undefined;
  /** The row of the latest part, and the column of the first part on that row that is not the head. */
  readonly latestRow: number;
  readonly aligned: number | undefined;
  readonly outer: OpenBracket | undefined;
}

/** What is known between two tokens. It never changes, so keeping one for each line is cheap. */
export interface Context {
  readonly open: OpenBracket | undefined;
  /** The mark that will end a string or a name in bars, or how many block comments are open. */
  readonly within: '"' | "|" | number;
  /** Whether a quote mark waits for what it quotes. */
  readonly isQuoted: boolean;
}

export const TOP_LEVEL: Context = { open: undefined, within: 0, isQuoted: false };

export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  /** The context after it. */
  readonly context: Context;
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const TOKEN = /\s+|;.*|#\||#;|#?(?:['`]|,@?)|#\\(?:\w+|[^])?|[()[\]{}"|]|(?:[^\s()[\]{}",'`;|\\]|\\[^]?)+/uy;
const CONSTANT = /^(?:[+-]?\.?\d[\d./]*(?:e[+-]?\d+)?$|[+-](?:inf|nan)\.0$|#[^%]|(?:true|false|empty)$)/i;
const KEYWORD =
  /^(?:define(?:-struct|-values|\/match)?|struct|lambda|λ|local|let\*?|letrec|let\*?-values|cond|else|if|when|unless|case|and|or|begin0?|set!|quote|require|provide|match|recur|do|for\*?(?:\/\w+)?|big-bang|check-[a-z-]+\??|module\+|with-handlers|#lang|#reader)$/;

/** The rest of a string, a name in bars or a block comment, from `from` on. */
function restOf(line: string, start: number, from: number, context: Context): Token {
  let { within } = context;
  const kind = within === '"' ? "string" : within === "|" ? "name" : "comment";
  const marks = Object.assign(within === '"' ? /\\[^]|"/g : within === "|" ? /\|/g : /#\||\|#/g, { lastIndex: from });
  for (let mark = marks.exec(line)?.[0]; mark; mark = marks.exec(line)?.[0]) {
    if (typeof within === "number") within += mark === "#|" ? 1 : -1;
    else if (mark === within) within = 0;
    if (within === 0) return { kind, start, end: marks.lastIndex, context: { ...context, within } };
  }
  return { kind, start, end: line.length, context: { ...context, within } };
}

function withPart(
  { open, isQuoted }: Context,
  row: number,
  column: number,
  name: string | undefined,
): OpenBracket | undefined {
  if (!open || isQuoted) return open;
  const isHead = open.parts === 0 && name !== undefined;
  const startsRow = row !== open.latestRow || open.aligned === undefined;
  return {
    ...open,
    parts: open.parts + 1,
    head: isHead ? name : open.head,
    latestRow: row,
    aligned: isHead ? undefined : startsRow ? column : open.aligned,
  };
}

/** The token that starts at `start`, which must be before the line's end. */
export function tokenAt(line: string, row: number, start: number, context: Context): Token {
  if (context.within !== 0) return restOf(line, start, start, context);
  const text = Object.assign(TOKEN, { lastIndex: start }).exec(line)?.[0] ?? line[start]!;
  const end = start + text.length;
  const token = (kind: TokenKind, open: OpenBracket | undefined, isQuoted = false): Token => ({
    kind,
    start,
    end,
    context: { open, within: 0, isQuoted },
  });
  if (/^[\s;]/.test(text)) return { kind: text.startsWith(";") ? "comment" : "space", start, end, context };
  if (text === "#|") return restOf(line, start, end, { ...context, within: 1 });
  if (")]}".includes(text)) return token("close", context.open?.outer);
  const isPrefix =
    /^(?:#;|#?(?:['`]|,@?))$/.test(text) ||
    (text.startsWith("#") && !text.startsWith("#\\") && /[(["]/.test(line[end] ?? ""));
  const isName = !isPrefix && !/^["|([{]/.test(text) && (KEYWORD.test(text) || !CONSTANT.test(text));
  const open = withPart(context, row, start, isName ? text : undefined);
  if (text === '"' || text === "|") return restOf(line, start, end, { open, within: text, isQuoted: false });
  if (Object.hasOwn(CLOSERS, text))
    return token("open", {
      row,
      column: start,
      closer: CLOSERS[text]!,
      parts: 0,
      head: undefined,
      latestRow: row,
      aligned: undefined,
      outer: open,
    });
  if (isPrefix) return token("quote", open, true);
  return token(!isName || context.isQuoted ? "constant" : KEYWORD.test(text) ? "keyword" : "name", open);
}

export function tokensOf(line: string, row: number, context: Context): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < line.length; start = tokens.at(-1)!.end)
    tokens.push(tokenAt(line, row, start, tokens.at(-1)?.context ?? context));
  return tokens;
}

export const contextAfter = (line: string, row: number, context: Context): Context =>
  tokensOf(line, row, context).at(-1)?.context ?? context;

export const isBalanced = ({ open, within, isQuoted }: Context): boolean => !open && within === 0 && !isQuoted;

/** The part of a name that the text ends in. */
export function lastWordOf(text: string): string {
  return text.slice(Math.max(...Array.from(" \t\n()[]{}'`,\"", (delimiter) => text.lastIndexOf(delimiter))) + 1);
}
