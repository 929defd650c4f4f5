import { clipped, detached } from "../../../text/index.js";
import { Constant } from "../../expander/bindings.js";
import { any, char, keyword, kind, natural, optional, procedure, rest, string, text } from "../../runtime/kinds.js";
import { withFields } from "../../runtime/messages.js";
import type { Declare, Primitive } from "../../runtime/primitive.js";
import { higherOrder } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import type { Style } from "../../values/notation.js";
import { formatNumber } from "../../values/number-text.js";
import { isReal } from "../../values/numbers.js";
import { longBooleans, printStyle, show } from "../../values/printer.js";
import { Char, Float, Opaque, Text, type Value, VOID } from "../../values/values.js";
import { asl, bsl, onlyAsl, racket } from "./declare.js";

type Manner = "display" | "write" | "print";

function render(value: Value, manner: Manner, machine: Machine): string {
  const style: Style = manner === "print" ? printStyle(machine.dialect) : manner;
  const rendered = show(value, style, machine, machine.teaching ? longBooleans : undefined);
  machine.reserve(2 * rendered.length);
  return rendered;
}

const MANNERS: Readonly<Record<string, Manner>> = { a: "display", s: "write", v: "print", e: "print" };
const RADIXES: Readonly<Record<string, number>> = { b: 2, o: 8, x: 16 };
const DIRECTIVE = /~(\s+|[^]?)/g;

function fill(who: string, tag: string, value: Value, machine: Machine): string {
  const [manner, radix] = [MANNERS[tag], RADIXES[tag]];
  if (manner) return render(value, manner, machine);
  if (radix && isReal(value) && !(value instanceof Float)) return formatNumber(value, machine, radix);
  if (!radix && value instanceof Char) return String(value);
  throw contractError(`${who}: format string requires a ${radix ? "exact-number" : "character"}, given something else`);
}

export function format(who: string, template: string, values: readonly Value[], machine: Machine): string {
  const tags = Array.from(template.matchAll(DIRECTIVE), (match) => match[1]!.toLowerCase());
  const unknown = tags.find((tag) => !/^(?:[asvecboxn%~]|\s+)$/.test(tag));
  if (unknown !== undefined)
    throw contractError(
      withFields(`${who}: ill-formed pattern string`, { explanation: `tag \`~${unknown}\` not allowed` }),
    );
  const wanted = tags.filter((tag) => /[asvecbox]/.test(tag)).length;
  if (wanted !== values.length) {
    const given =
      values.length > 0 ? `; arguments were: ${values.map((value) => machine.describe(value)).join(" ")}` : "";
    throw contractError(`${who}: format string requires ${wanted} arguments, given ${values.length}${given}`);
  }
  let next = 0;
  return template.replace(DIRECTIVE, (_, written: string) => {
    const tag = written.toLowerCase();
    if (tag === "n" || tag === "%") return "\n";
    // White space after a ~ is skipped, up to a second line end.
    if (tag === "~" || tag.trim() === "") return tag.replace(/^[^\S\n]*\n?[^\S\n]*/, "");
    return fill(who, tag, values[next++]!, machine);
  });
}

const OUTPUT_PORT = new Opaque("#<output-port:stdout>");
const outputPort = kind("output-port", (value) => value === OUTPUT_PORT || undefined);
const port = optional(outputPort);

function emit(printed: string, { outside }: Machine): Value {
  outside.output.write(printed);
  return VOID;
}

const PRINTED: Readonly<Record<Manner, string>> = {
  display: "for people to read",
  write: "as data",
  print: "as an expression",
};

function printer(declare: Declare, name: string, manner: Manner, ending: string): Primitive {
  const doc = `Prints the value ${PRINTED[manner]}${ending && ", and ends the line"}.`;
  return declare(name, [any, port], doc, `(${name} (list 'a "b"))`, (value, _port, machine) =>
    emit(render(value, manner, machine) + ending, machine),
  );
}

const alignment = kind(
  "alignment",
  (value) => (value === "left" || value === "center" || value === "right" ? value : undefined),
  "(or/c 'left 'center 'right)",
);

function joiner(name: string, manner: Manner, between: string): Primitive {
  const parameters = [
    rest(any),
    keyword("separator", string),
    keyword("width", natural),
    keyword("min-width", natural),
    keyword("align", alignment),
    keyword("pad-string", string),
  ] as const;
  return racket(
    name,
    parameters,
    `The values as one string, written ${PRINTED[manner]}.`,
    `(${name} 'a "b")`,
    (values, separator, width, minimum, align, padding, machine) => {
      const joined = values.map((value) => render(value, manner, machine)).join(separator ?? between);
      const wanted = width ?? minimum ?? 0;
      machine.reserve(2 * wanted);
      if (width !== undefined && joined.length > width)
        return new Text(manner === "display" ? detached(joined.slice(0, width)) : clipped(joined, width - 3));
      const before = align === "right" ? wanted : align === "center" ? (wanted + joined.length) >> 1 : 0;
      return new Text(joined.padStart(before, padding).padEnd(wanted, padding));
    },
  );
}

export const outputPrimitives = (): (Primitive | Constant)[] => [
  ...(["display", "write", "print"] as const).flatMap((manner) => [
    printer(asl, manner, manner, ""),
    printer(racket, `${manner}ln`, manner, "\n"),
  ]),
  printer(onlyAsl, "pretty-print", "write", "\n"),
  printer(racket, "pretty-print", "print", "\n"),
  printer(racket, "pretty-write", "write", "\n"),
  printer(racket, "pretty-display", "display", "\n"),
  asl("newline", [port], "Ends the line.", "(newline)", (_port, machine) => emit("\n", machine)),
  asl(
    "printf",
    [string, rest(any)],
    "Prints what format gives.",
    '(printf "~a left\\n" 3)',
    (template, values, machine) => emit(format("printf", template, values, machine), machine),
  ),
  racket(
    "fprintf",
    [outputPort, string, rest(any)],
    "As printf, to a port.",
    '(fprintf (current-output-port) "~a" 3)',
    (_port, template, values, machine) => emit(format("fprintf", template, values, machine), machine),
  ),
  racket("write-char", [char, port], "Prints the character.", "(write-char #\\a)", (character, _port, machine) =>
    emit(String(character), machine),
  ),
  racket(
    "write-string",
    [text, port],
    "Prints the string, and gives its length.",
    '(write-string "a")',
    (whole, _port, machine) => {
      emit(whole.value, machine);
      return whole.characters.length;
    },
  ),
  bsl(
    "format",
    [string, rest(any)],
    "The string with each ~a, ~s or ~v replaced by a value.",
    '(format "~a left" 3)',
    (template, values, machine) => new Text(format("format", template, values, machine)),
  ),
  joiner("~a", "display", ""),
  joiner("~s", "write", " "),
  joiner("~v", "print", " "),
  racket(
    "current-output-port",
    [],
    "The one place that programs print to.",
    "(display 1 (current-output-port))",
    () => OUTPUT_PORT,
  ),
  racket("flush-output", [port], "Accepted; output is never held back.", "(flush-output)", () => VOID),
  asl(
    "with-output-to-string",
    [procedure],
    "What a function of no arguments prints, as a string.",
    "(with-output-to-string (lambda () (display 1)))",
    higherOrder(function* (action, { outside }) {
      outside.output.diverted.push("");
      yield { procedure: action, args: [] };
      return new Text(outside.output.diverted.pop()!);
    }),
  ),
];
