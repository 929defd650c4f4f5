import type { Context, Token } from "../../text/index.js";
import { contextAfter, indentationIn, TOP_LEVEL, tokensOf } from "../../text/index.js";

export interface Spot {
  readonly row: number;
  readonly column: number;
}

const GRAPHEMES = new Intl.Segmenter();

export const graphemesOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split("") : Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);

/** The lines of the form that is being typed, and the cursor. Only lines from the edited one on are scanned again. */
export class FormBuffer {
  lines = [""];
  row = 0;
  column = 0;
  /** The context at the start of each line, as far as it is known. */
  private readonly contexts = [TOP_LEVEL];

  get text(): string {
    return this.lines.join("\n");
  }

  get isEmpty(): boolean {
    return this.lines.length === 1 && this.lines[0] === "";
  }

  get before(): string {
    return this.lines[this.row]!.slice(0, this.column);
  }

  get after(): string {
    return this.lines[this.row]!.slice(this.column);
  }

  get isAtEnd(): boolean {
    return this.row === this.lines.length - 1 && this.after === "";
  }

  /** `row` may be one past the last. */
  contextAt(row: number): Context {
    const { contexts } = this;
    for (let known = contexts.length - 1; known < row; known++)
      contexts.push(contextAfter(this.lines[known]!, known, contexts[known]!));
    return contexts[row]!;
  }

  get context(): Context {
    return contextAfter(this.before, this.row, this.contextAt(this.row));
  }

  tokensOn(row: number): Token[] {
    return tokensOf(this.lines[row]!, row, this.contextAt(row));
  }

  /** The partner of the bracket before the cursor, or of the one under it. */
  get partner(): Spot | undefined {
    const tokens = this.tokensOn(this.row);
    const closing = tokens.findIndex(({ kind, end }) => kind === "close" && end === this.column);
    if (closing >= 0) return (tokens[closing - 1]?.context ?? this.contextAt(this.row)).open;
    if (!tokens.some(({ kind, start }) => kind === "open" && start === this.column)) return undefined;
    for (let row = this.row, depth = 0; row < this.lines.length; row++) {
      for (const { kind, start } of this.tokensOn(row).filter(
        (token) => row > this.row || token.start >= this.column,
      )) {
        depth += Number(kind === "open") - Number(kind === "close");
        if (depth === 0) return { row, column: start };
      }
    }
    return undefined;
  }

  moveTo({ row, column }: Spot): void {
    this.row = Math.min(Math.max(0, row), this.lines.length - 1);
    this.column = Math.min(Math.max(0, column), this.lines[this.row]!.length);
  }

  /** The spot one character or one word away, which may be on the next line. */
  neighbour(direction: 1 | -1, unit: "character" | "word"): Spot {
    const { row, column, before, after } = this;
    const side = direction > 0 ? after : before;
    if (side === "")
      return this.lines[row + direction] === undefined
        ? this
        : { row: row + direction, column: direction > 0 ? 0 : this.lines[row - 1]!.length };
    const near = direction > 0 ? side.slice(0, 200) : side.slice(-200);
    const word = direction > 0 ? /^[\s()[\]{}]*[^\s()[\]{}]*/ : /[^\s()[\]{}]*[\s()[\]{}]*$/;
    return {
      row,
      column:
        column +
        direction * (unit === "word" ? word.exec(near)![0] : graphemesOf(near).at(direction > 0 ? 0 : -1)!).length,
    };
  }

  /** Puts `text` between the cursor and a spot on the same or a neighbouring line. Gives what was there. */
  replaceTo(spot: Spot, text = ""): string {
    const isBack = spot.row < this.row || (spot.row === this.row && spot.column < this.column);
    const [from, to] = (isBack ? [spot, this] : [this, spot]).map(({ row, column }) => ({ row, column })) as [
      Spot,
      Spot,
    ];
    const [first, last] = [this.lines[from.row]!, this.lines[to.row]!];
    const parts = text.split("\n");
    parts[0] = first.slice(0, from.column) + parts[0]!;
    [this.row, this.column] = [from.row + parts.length - 1, parts.at(-1)!.length];
    parts[parts.length - 1] += last.slice(to.column);
    this.lines.splice(from.row, to.row - from.row + 1, ...parts);
    this.contexts.length = Math.min(this.contexts.length, from.row + 1);
    return from.row === to.row
      ? first.slice(from.column, to.column)
      : `${first.slice(from.column)}\n${last.slice(0, to.column)}`;
  }

  insert(text: string): void {
    this.replaceTo(this, text);
  }

  setText(text: string): void {
    this.lines = text.split("\n");
    this.contexts.length = 1;
    this.moveTo({ row: Infinity, column: Infinity });
  }

  /** Indents a line as DrRacket would. The cursor stays with its text. */
  indent(row = this.row): void {
    const width = indentationIn(this.contextAt(row));
    if (width === undefined) return;
    const line = this.lines[row]!;
    this.lines[row] = " ".repeat(width) + line.trimStart();
    this.contexts.length = row + 1;
    if (row === this.row) this.column = Math.max(width, this.column + this.lines[row].length - line.length);
  }
}
