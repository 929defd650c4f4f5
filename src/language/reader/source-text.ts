import { clipped } from "../../text/index.js";
import { UNMETERED } from "../values/meter.js";
import { showBriefly } from "../values/printer.js";
import type { Syntax } from "./syntax.js";
import { headOf } from "./syntax.js";

const QUOTE_MARKS: Readonly<Record<string, string>> = {
  quote: "'",
  quasiquote: "`",
  unquote: ",",
  "unquote-splicing": ",@",
};

/** Syntax on one line, with each literal spelt as it was written, and cut after about `room` characters. */
export function sourceText(syntax: Syntax, room: number): string {
  if (syntax.kind === "atom")
    return clipped(syntax.spelling ?? showBriefly(syntax.value, "write", UNMETERED, room), room);
  const head = headOf(syntax) ?? "";
  if (syntax.items.length === 2 && Object.hasOwn(QUOTE_MARKS, head))
    return QUOTE_MARKS[head] + sourceText(syntax.items[1]!, room);
  let text = { list: "(", vector: "#(", box: "#&(" }[syntax.kind as string] ?? `#${syntax.kind}(`;
  for (const [index, item] of syntax.items.entries()) {
    if (text.length > room) return `${text} ...)`;
    text += (index > 0 ? " " : "") + sourceText(item, Math.max(20, room - text.length));
  }
  return `${text}${syntax.tail ? ` . ${sourceText(syntax.tail, 20)}` : ""})`;
}
