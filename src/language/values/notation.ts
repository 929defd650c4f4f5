import { compareText, writeCharacter, writeString, writeSymbol } from "./atom-text.js";
import { Image } from "./image.js";
import type { Meter } from "./meter.js";
import { formatForStudents, formatNumber } from "./number-text.js";
import { compare, isReal } from "./numbers.js";
import { membersOf, Table } from "./table.js";
import type { Entry, Procedure } from "./values.js";
import {
  arityOf,
  Box,
  Char,
  Container,
  EMPTY,
  isMultiple,
  itemsOf,
  Keyword,
  LITERAL,
  Native,
  Opaque,
  Pair,
  Struct,
  StructType,
  Text,
  tailOf,
  type Value,
  Vector,
} from "./values.js";

/**
 * `print` is Racket's, and `quoted` is what it uses under a quote mark. `cons` is Beginning Student's way,
 * and `list` that of the later levels. `quasiquote` is a choice in DrRacket, and `backquoted` what it uses under the mark.
 */
export type Style = "display" | "write" | "print" | "quoted" | "cons" | "list" | "quasiquote" | "backquoted";

/** One level of a compound value: the text around its parts, and the style in which to show them. */
export interface Notation {
  readonly open: string;
  readonly parts: readonly Value[];
  /** The text before the part at `index`, from 1 on. */
  readonly between: (index: number) => string;
  readonly close: string;
  readonly style: Style;
}

const QUOTE_MARKS: ReadonlyMap<Value, string> = new Map([
  ["quote", "'"],
  ["quasiquote", "`"],
  ["unquote", ","],
  ["unquote-splicing", ",@"],
]);

const space = (): string => " ";

function around(open: string, parts: readonly Value[], close: string, style: Style): Notation {
  return { open, parts, between: space, close, style };
}

function call(name: string, parts: readonly Value[], style: Style): Notation {
  return around(parts.length > 0 ? `(${name} ` : `(${name}`, parts, ")", style);
}

const KEY_TYPES: readonly ((key: Value) => boolean)[] = [
  (key) => typeof key === "boolean",
  (key) => key instanceof Char,
  isReal,
  (key) => typeof key === "string",
  (key) => key instanceof Text,
  () => true,
];

/** The entries in the order in which Racket prints them: by the type of the key, and then by the key if it has an order. */
export function sortedEntries(table: Table, meter: Meter): Entry[] {
  const rank = (key: Value): number => KEY_TYPES.findIndex((isOfType) => isOfType(key));
  const name = (key: Value): string =>
    key instanceof Text ? key.value : typeof key !== "object" || key instanceof Char ? String(key) : "";
  return table.entries(meter).sort(({ key: left }, { key: right }) => {
    meter.charge(4 + (name(left).length >> 3));
    if (isReal(left) && isReal(right)) return compare(left, right, meter);
    return rank(left) - rank(right) || compareText(name(left), name(right));
  });
}

export function sortedKeys(table: Table, meter: Meter): Value[] {
  return sortedEntries(table, meter).map(({ key }) => key);
}

/** Keys and values in turn. */
function tableParts(table: Table, meter: Meter): Value[] {
  return sortedEntries(table, meter).flatMap(({ key, value }) => [key, value]);
}

/** Racket's students see a core primitive by its name, and any other function as a lambda. These are not core. */
const LIBRARY_FUNCTIONS =
  "argmax argmin assq boolean=? build-list build-string build-vector car cdr cons? cosh empty? equal? false? first " +
  "second third fourth fifth sixth seventh eighth force identity list? memf rest reverse sgn sinh sort sqr symbol=?";

const tableSuffix = (table: Table): string => (table.comparison === "equal" ? "" : table.comparison);
const chainParts = (pair: Pair): Value[] => (pair.length < 0 ? [...itemsOf(pair), tailOf(pair)] : itemsOf(pair));

const HIDDEN_FIELDS = new Opaque("...");

/** The fields that a transparent type, or its nearest transparent parent, lets anyone see. */
function visibleFields({ type, items }: Struct): readonly Value[] | undefined {
  let open: StructType | undefined = type;
  while (open && !open.transparent) open = open.parent;
  return open === type ? items : open && [...items.slice(0, open.fields.length), HIDDEN_FIELDS];
}

/** The values under `root` that hold a transparent structure, which `print` must show as calls. */
export function unquotableParts(root: Value, meter: Meter): ReadonlySet<Value> {
  const holders = new Map<Value, Value[]>([[root, []]]);
  const found = new Set<Value>();
  for (const value of holders.keys()) {
    if (value instanceof Struct && !visibleFields(value)) continue;
    if (value instanceof Struct || value instanceof Image) found.add(value);
    let parts: readonly Value[] = [];
    if (value instanceof Pair) parts = chainParts(value);
    else if (value instanceof Container) parts = value.items;
    else if (value instanceof Table) parts = tableParts(value, meter);
    meter.charge(8 + parts.length);
    for (const part of parts) {
      if (!(part instanceof Image || part instanceof Pair || part instanceof Container || part instanceof Table))
        continue;
      const known = holders.get(part);
      if (!known) holders.set(part, [value]);
      else if (known.at(-1) !== value) known.push(value);
    }
  }
  for (const value of found) for (const holder of holders.get(value)!) found.add(holder);
  return found;
}

function asDatum(value: Value, style: Style, meter: Meter): Notation | string {
  if (typeof value === "string") return style === "display" ? value : writeSymbol(value);
  if (typeof value === "boolean") return value ? "#t" : "#f";
  if (value instanceof Text) return style === "display" ? value.value : writeString(value.value);
  if (value instanceof Pair) {
    const parts = chainParts(value);
    const mark = style === "quoted" && value.length === 2 && QUOTE_MARKS.get(value.first);
    if (mark) return around(mark, parts.slice(1), "", style);
    if (value.length > 0) return around("(", parts, ")", style);
    return { ...around("(", parts, ")", style), between: (index) => (index === parts.length - 1 ? " . " : " ") };
  }
  if (isReal(value)) return formatNumber(value, meter);
  if (value instanceof Char) return style === "display" ? String(value) : writeCharacter(value.code);
  if (value instanceof Opaque) return value.written;
  if (value instanceof Vector) return around("#(", value.items, ")", style);
  if (value instanceof Box) return around("#&", value.items, "", style);
  if (value instanceof Struct) {
    const parts = visibleFields(value);
    return parts
      ? around(`#(struct:${value.type.name}${parts.length > 0 ? " " : ""}`, parts, ")", style)
      : `#<${value.type.name}>`;
  }
  if (value instanceof Container) return "#<promise>";
  if (isMultiple(value)) return around("", value.items, "", style);
  if (value instanceof Table) {
    const [open, parts] = [`#hash${tableSuffix(value)}(`, tableParts(value, meter)];
    if (parts.length === 0) return `${open})`;
    return { open: `${open}(`, parts, between: (index) => (index % 2 ? " . " : ") ("), close: "))", style };
  }
  const { name } = arityOf(value as Procedure);
  return name ? `#<procedure:${name}>` : "#<procedure>";
}

function asRacketCall(value: Value, meter: Meter): Notation | string {
  if (value instanceof Image) return "(object:image% ... ...)";
  if (value instanceof Pair) {
    const parts = chainParts(value);
    return call(value.length > 0 ? "list" : parts.length === 2 ? "cons" : "list*", parts, "print");
  }
  if (value instanceof Table) return call(`hash${tableSuffix(value)}`, tableParts(value, meter), "print");
  const name = value instanceof Struct ? value.type.name : value instanceof Box ? "box" : "vector";
  return call(name, value instanceof Struct ? visibleFields(value)! : (value as Container).items, "print");
}

function asQuoted(value: Value, meter: Meter): Notation | string {
  const datum = asDatum(value, "quoted", meter);
  if (typeof datum !== "string") return { ...datum, open: `'${datum.open}` };
  const needsQuote = typeof value === "string" || value === EMPTY || value instanceof Table || value instanceof Keyword;
  return needsQuote ? `'${datum}` : datum;
}

function asStudentExpression(value: Value, style: Style, meter: Meter): Notation | string {
  if (typeof value === "boolean") return value ? "#true" : "#false";
  if (isReal(value)) return formatForStudents(value, meter);
  if (value instanceof Opaque) return value.printed;
  if (value instanceof Pair) {
    if (style === "list" && value.length > 0) return call("list", itemsOf(value), style);
    return call("cons", [value.first, value.rest], style);
  }
  if (value instanceof Struct) return call(`make-${value.type.name}`, visibleFields(value) ?? [HIDDEN_FIELDS], style);
  if (value instanceof Vector) return call(value.born === LITERAL ? "vector-immutable" : "vector", value.items, style);
  if (value instanceof Box) return call(value.born === LITERAL ? "box-immutable" : "box", value.items, style);
  if (value instanceof Container) return "(delay ...)";
  if (value instanceof Table) {
    const open = `(make-${value.mutable ? "" : "immutable-"}hash${tableSuffix(value)}`;
    const parts = tableParts(value, meter);
    if (parts.length === 0) return `${open})`;
    return {
      open: `${open} (list (cons `,
      parts,
      between: (index) => (index % 2 ? " " : ") (cons "),
      close: ")))",
      style,
    };
  }
  if (typeof value === "string" || value instanceof Text || value instanceof Char || isMultiple(value)) {
    return asQuoted(value, meter);
  }
  const { name, minimum, maximum } = arityOf(value as Procedure);
  const isCore =
    value instanceof Native && value.availability.racket && !LIBRARY_FUNCTIONS.split(" ").includes(value.name);
  if (isCore || minimum !== maximum) return name ?? "(lambda args ...)";
  return `(lambda (${Array.from({ length: minimum }, (_, index) => `a${index + 1}`).join(" ")}) ...)`;
}

function asQuasiquoted(value: Value, isInside: boolean, meter: Meter): Notation | string {
  if (value instanceof Pair || (isInside && value instanceof Vector)) {
    const datum = asDatum(value, "backquoted", meter) as Notation;
    return isInside ? datum : { ...datum, open: `\`${datum.open}` };
  }
  if (isInside && (typeof value === "string" || value === EMPTY)) return asDatum(value, "write", meter);
  const expression = asStudentExpression(value, "quasiquote", meter);
  return isInside && typeof expression !== "string" ? { ...expression, open: `,${expression.open}` } : expression;
}

/** The text of a value without parts, or the notation of one with them. */
export function notationOf(
  value: Value,
  style: Style,
  meter: Meter,
  unquotable?: ReadonlySet<Value>,
): Notation | string {
  if (typeof value === "string" && style === "display") return value;
  const members = membersOf(value);
  if (members) {
    const parts = sortedKeys(members, meter);
    return style === "display" || style === "write"
      ? around(parts.length > 0 ? "#<set: " : "#<set:", parts, ">", style)
      : call("set", parts, style);
  }
  if (style === "cons" || style === "list") return asStudentExpression(value, style, meter);
  if (style === "quasiquote" || style === "backquoted") return asQuasiquoted(value, style === "backquoted", meter);
  if (style !== "print") return asDatum(value, style, meter);
  return unquotable?.has(value) ? asRacketCall(value, meter) : asQuoted(value, meter);
}
