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

/** Stops once the text is longer than `limit`. Uses no recursion, and labels cycles as Racket's `write` does. */
function render(root: Value, rootStyle: Style, meter: Meter, limit: number, spell?: Spelling): string {
  const unquotable = rootStyle === "print" ? unquotableParts(root, meter) : undefined;
  const pieces: string[] = [];
  const stack: Open[] = [];
  let openMutables: Map<Value, Open> | undefined;
  let labels = 0;
  let length = 0;

  const emit = (piece: string): void => {
    meter.charge(2 + (piece.length >> 4));
    pieces.push(piece);
    length += piece.length;
  };

  const start = (value: Value, style: Style): void => {
    const spelt = spell?.(value);
    if (spelt !== undefined) return emit(spelt);
    const enclosing = openMutables?.get(value);
    if (enclosing) {
      if (enclosing.label === undefined) {
        enclosing.label = labels++;
        pieces[enclosing.piece] = `#${enclosing.label}=${pieces[enclosing.piece]}`;
      }
      return emit(`#${enclosing.label}#`);
    }
    const notation = notationOf(value, style, meter, unquotable);
    if (typeof notation === "string") return emit(notation);
    meter.charge(notation.parts.length);
    // Parts wait on the stack, so deep nesting of long lists must count as memory.
    if (stack.length > 100) meter.reserve(notation.parts.length * SLOT_BYTES);
    const open = { value, notation, piece: pieces.length, next: 0, label: undefined };
    emit(notation.open);
    stack.push(open);
    if (value instanceof Container || value instanceof Table) (openMutables ??= new Map()).set(value, open);
  };

  start(root, rootStyle);
  while (stack.length > 0 && length <= limit) {
    const top = stack[stack.length - 1]!;
    const { parts, between, close, style } = top.notation;
    if (top.next === parts.length) {
      emit(close);
      stack.pop();
      openMutables?.delete(top.value);
    } else {
      if (top.next > 0) emit(between(top.next));
      start(parts[top.next++]!, style);
    }
  }
  return pieces.join("");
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
