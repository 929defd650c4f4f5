/** The parts of s-expression's parser that the reader extends. They are internals, so its version is pinned. */
declare module "s-expression" {
  class Parser<Expression> {
    constructor(text: string);
    protected _stream: string;
    protected _pos: number;
    /** Counts from 0. */
    protected _line: number;
    protected _col: number;
    /** The next character, or "" at the end. */
    protected peek(): string;
    /** Takes the next character, or CRLF as one, and keeps the line and column. */
    protected consume(): string;
    /** Takes characters until one, or "" at the end, matches. */
    protected until(stop: RegExp): string;
    /** Reads a quote mark and, through `expr`, what it quotes. */
    protected quoted(): [name: string, quoted: Expression];
    protected expr(): Expression;
  }
  const parse: { Parser: typeof Parser };
  export default parse;
}
