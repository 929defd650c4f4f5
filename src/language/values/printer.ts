import { clipped } from "../../text/index.js";
import { type Dialect, isTeaching } from "./dialect.js";
import { LIMITS, tooMuchOutput } from "./limits.js";
import type { Meter } from "./meter.js";
import { SLOT_BYTES } from "./meter.js";
import { type Notation, notationOf, type Style, unquotableParts } from "./notation.js";
import { formatForStudents, formatNumber } from "./number-text.js";
import { isReal } from "./numbers.js";
import { Table } from "./table.js";
import { Container, Fraction, type Value } from "./values.js";

/** How a dialect's `print` shows values. */
export function printStyle(dialect: Dialect): Style {
  return isTeaching(dialect) ? (dialect === "bsl" ? "cons" : "list") : "print";
}

/** Another text for some values, wherever they stand. */
type Spelling = (value: Value) => string | undefined;

/** As `display` and `write` show them in the teaching languages. */
export const longBooleans: Spelling = (value) => (typeof value === "boolean" ? `#${value}` : undefined);

interface Open {
  readonly value: Value;
  readonly notation: Notation;
  /** The piece of output that opened it, where a cycle's label goes. */
  readonly piece: number;
  next: number;
  label: number | undefined;
}

/** One value's text. It uses no recursion, and labels cycles as Racket's `write` does. */
class Rendering {
  private readonly pieces: string[] = [];
  private readonly stack: Open[] = [];
  private openMutables: Map<Value, Open> | undefined = undefined;
  private labels = 0;
  private length = 0;

  constructor(
    private readonly meter: Meter,
    private readonly spell: Spelling | undefined,
    private readonly unquotable: ReadonlySet<Value> | undefined,
  ) {}

  /** Stops once the text is longer than `limit`. */
  of(root: Value, rootStyle: Style, limit: number): string {
    const { stack } = this;
    this.start(root, rootStyle);
    while (stack.length > 0 && this.length <= limit) {
      const top = stack[stack.length - 1]!;
      const { parts, between, close, style } = top.notation;
      if (top.next === parts.length) {
        this.emit(close);
        stack.pop();
        this.openMutables?.delete(top.value);
      } else {
        if (top.next > 0) this.emit(between(top.next));
        this.start(parts[top.next++]!, style);
      }
    }
    return this.pieces.join("");
  }

  private emit(piece: string): void {
    this.meter.charge(2 + (piece.length >> 4));
    this.pieces.push(piece);
    this.length += piece.length;
  }

  private start(value: Value, style: Style): void {
    const { meter, pieces, stack } = this;
    const spelt = this.spell?.(value);
    if (spelt !== undefined) return this.emit(spelt);
    const enclosing = this.openMutables?.get(value);
    if (enclosing) {
      if (enclosing.label === undefined) {
        enclosing.label = this.labels++;
        pieces[enclosing.piece] = `#${enclosing.label}=${pieces[enclosing.piece]}`;
      }
      return this.emit(`#${enclosing.label}#`);
    }
    const notation = notationOf(value, style, meter, this.unquotable);
    if (typeof notation === "string") return this.emit(notation);
    meter.charge(notation.parts.length);
    // Parts wait on the stack, so deep nesting of long lists must count as memory.
    if (stack.length > 100) meter.reserve(notation.parts.length * SLOT_BYTES);
    const open = { value, notation, piece: pieces.length, next: 0, label: undefined };
    this.emit(notation.open);
    stack.push(open);
    if (value instanceof Container || value instanceof Table) (this.openMutables ??= new Map()).set(value, open);
  }
}

function render(root: Value, style: Style, meter: Meter, limit: number, spell?: Spelling): string {
  return new Rendering(meter, spell, style === "print" ? unquotableParts(root, meter) : undefined).of(
    root,
    style,
    limit,
  );
}

export function show(value: Value, style: Style, meter: Meter, spell?: Spelling): string {
  const text = render(value, style, meter, LIMITS.output, spell);
  if (text.length > LIMITS.output) throw tooMuchOutput();
  return text;
}

/** Cut to `width` characters. The default is that of Racket's error messages. */
export function showBriefly(value: Value, style: Style, meter: Meter, width = 256): string {
  const text = render(value, style, meter, width);
  return text.length > width ? clipped(text, width - 3) : text;
}

/** What DrRacket's language dialog lets a student choose about printing. */
export interface PrintSettings {
  readonly style: Style;
  readonly keepsFractions: boolean;
  readonly omitsHash: boolean;
}

export function showWith(value: Value, { style, keepsFractions, omitsHash }: PrintSettings, meter: Meter): string {
  return show(value, style, meter, (part) => {
    if (typeof part === "boolean") return `${omitsHash ? "" : "#"}${part}`;
    if (!isReal(part)) return undefined;
    return keepsFractions && part instanceof Fraction ? formatNumber(part, meter) : formatForStudents(part, meter);
  });
}
