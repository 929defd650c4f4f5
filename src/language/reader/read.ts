import { isPng } from "../../picture/index.js";
import { latin1Of, utf8Of } from "../../text/index.js";
import { SchemeError, syntaxError } from "../values/errors.js";
import { LIMITS, sourceTooLong } from "../values/limits.js";
import type { Place } from "../values/place.js";
import { Parser } from "./parser.js";
import type { Syntax } from "./syntax.js";
import { isWxme, pictureLiteral, wxmeText } from "./wxme.js";

/** What one prompt takes: the forms up to the first line end that is outside any form. */
export interface Input {
  readonly forms: readonly Syntax[];
  /** The offset in the text just after each form. */
  readonly formEnds: readonly number[];
  /** Why reading stopped after `forms`, if it did. Its kind is `incomplete` if more text could finish the input. */
  readonly error: SchemeError | undefined;
  /** The offset and the line at which the next input starts. */
  readonly end: number;
  readonly nextLine: number;
}

export interface Position {
  readonly file?: string | undefined;
  readonly offset?: number;
  readonly line?: number;
  readonly column?: number;
}

export function readInput(text: string, { file, offset = 0, line = 1, column = 0 }: Position = {}): Input {
  const parser = new Parser(text, file, offset, line, column);
  const forms: Syntax[] = [];
  const formEnds: number[] = [];
  let error: SchemeError | undefined;
  try {
    for (let form = parser.next(true); form; form = parser.next(true)) {
      forms.push(form);
      formEnds.push(parser.offset);
    }
  } catch (thrown) {
    if (!(thrown instanceof SchemeError)) throw thrown;
    thrown.place ??= parser.place;
    error = thrown;
  }
  parser.finishLine();
  const [end, nextLine] = [parser.offset, parser.place.line];
  if (end - offset <= LIMITS.source) return { forms, formEnds, error, end, nextLine };
  return { forms: [], formEnds: [], error: sourceTooLong({ file, line, column }), end, nextLine };
}

/** Whether text that was decoded as UTF-8 was really UTF-16: it starts with that encoding's mark, or has its zeros. */
export function looksLikeUtf16(text: string): boolean {
  // oxlint-disable-next-line no-control-regex -- The zero bytes are the sign.
  return /^(?:\ufffd\ufffd|\0[^\0]\0|[^\0]\0[^\0]\0)/.test(text);
}

export const UTF16_MESSAGE = "this file is saved as UTF-16; save it as UTF-8";

/** A file's text. DrRacket's binary format and a PNG become text too, with each picture as a literal. Throws a `SchemeError`. */
export function textOfFile(contents: string | Uint8Array, file: string): string {
  const start = typeof contents === "string" ? contents.slice(0, 100) : latin1Of(contents.subarray(0, 100));
  if (isWxme(start))
    return wxmeText(typeof contents === "string" ? new TextEncoder().encode(contents) : contents, file);
  if (typeof contents === "string") return contents;
  return isPng(contents) ? pictureLiteral(latin1Of(contents)) : utf8Of(contents);
}

/** Every form of a program. Throws at the first that cannot be read. */
export function readForms(text: string, file: string | undefined): Syntax[] {
  const start: Place = { file, line: 1, column: 0 };

  if (looksLikeUtf16(text)) throw syntaxError(UTF16_MESSAGE, start);
  if (text.length > LIMITS.source) throw sourceTooLong(start);
  const parser = new Parser(text, file, text.startsWith("\ufeff") ? 1 : 0, 1, 0);
  const forms: Syntax[] = [];
  try {
    for (let form = parser.next(false); form; form = parser.next(false)) forms.push(form);
  } catch (thrown) {
    if (thrown instanceof SchemeError) thrown.place ??= parser.place;
    throw thrown;
  }
  return forms;
}
