import stringWidth from "string-width";
import type { TokenKind } from "../../text/index.js";
import type { TextStyle } from "../io/streams.js";
import { Channel } from "../io/streams.js";
import { FormBuffer, graphemesOf } from "./form-buffer.js";

const STYLES: Partial<Record<TokenKind, TextStyle>> = {
  keyword: "magenta",
  string: "green",
  constant: "cyan",
  quote: "cyan",
  comment: "yellow",
};

const printable = (text: string): string => text.replaceAll("\t", "  ").replace(/\p{Cc}/gu, "\ufffd");

interface Row {
  text: string;
  width: number;
}

/** Draws a form below what the screen already holds, and draws it again in the same place as it changes. */
export class FormView {
  /** The width of each row that is above the cursor, and the cursor's column. */
  private above: number[] = [];
  private cursorColumn = 0;

  constructor(private readonly channel: Channel) {}

  /** `note` is a dim line below the form. */
  draw(buffer: FormBuffer, prompt: string, note = ""): void {
    const { channel } = this;
    const [room, partner] = [Math.max(1, channel.rows - 2), buffer.partner];
    const first = Math.max(0, Math.min(buffer.row - (room >> 1), buffer.lines.length - room));
    const rows: Row[] = [];
    let cursor = { row: 0, column: 0 };
    for (let row = first; row < Math.min(buffer.lines.length, first + room); row++) {
      const margin = row === 0 ? prompt : " ".repeat(prompt.length);
      rows.push({ text: margin, width: stringWidth(margin) });
      const makeRoom = (width: number): Row => {
        if (rows.at(-1)!.width + width >= channel.columns) rows.push({ text: "", width: 0 });
        return rows.at(-1)!;
      };
      for (const { kind, start, end } of buffer.tokensOn(row)) {
        const style = partner?.row === row && partner.column === start ? "inverse" : STYLES[kind];
        let column = start;
        for (const grapheme of graphemesOf(buffer.lines[row]!.slice(start, end))) {
          const shown = printable(grapheme);
          const width = /^[ -~]+$/.test(shown) ? shown.length : stringWidth(shown);
          const last = makeRoom(width);
          if (row === buffer.row && column <= buffer.column) cursor = { row: rows.length - 1, column: last.width };
          last.text += style ? channel.paint(style, shown) : shown;
          last.width += width;
          column += grapheme.length;
        }
      }
      if (row === buffer.row && buffer.after === "") cursor = { row: rows.length - 1, column: rows.at(-1)!.width };
    }
    const top = Math.max(0, Math.min(cursor.row - (room >> 1), rows.length - room));
    const lines = rows.slice(top, top + room).map(({ text }) => text);
    if (note) lines.push(channel.paint("dim", printable(note).slice(0, channel.columns - 1)));
    const up = lines.length - 1 - (cursor.row - top);
    channel.write(`${this.wipe()}${lines.join("\n")}${up > 0 ? `\x1b[${up}A` : ""}\x1b[${cursor.column + 1}G`);
    [this.above, this.cursorColumn] = [rows.slice(top, cursor.row).map(({ width }) => width), cursor.column];
  }

  /** Leaves the whole form on the screen, for the terminal to wrap, and goes to the line after it. */
  finish(buffer: FormBuffer, prompt: string): void {
    const lines = buffer.lines.map((line, row) =>
      buffer
        .tokensOn(row)
        .map(({ kind, start, end }) => {
          const text = printable(line.slice(start, end));
          return STYLES[kind] ? this.channel.paint(STYLES[kind], text) : text;
        })
        .join(""),
    );
    this.channel.write(`${this.wipe()}${prompt}${lines.join(`\n${" ".repeat(prompt.length)}`)}\n`);
  }

  /** A terminal that has become narrower has wrapped the rows since they were drawn. */
  private wipe(): string {
    const { columns } = this.channel;
    const up = this.above.reduce(
      (rows, width) => rows + Math.max(1, Math.ceil(width / columns)),
      Math.floor(this.cursorColumn / columns),
    );
    [this.above, this.cursorColumn] = [[], 0];
    // Clearing down from the screen's first cell would make some terminals scroll what is there.
    return `${up > 0 ? `\x1b[${up}A` : ""}\r \x1b[J\r`;
  }
}
