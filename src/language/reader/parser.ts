// oxlint-disable-next-line typescript/triple-slash-reference -- The package ships no types of its own.
/// <reference path="./s-expression.d.ts" />

import sExpression from "s-expression";
import { counted } from "../../text/index.js";
import { CHARACTER_NAMES, isScalarValue, STRING_ESCAPES, writeString } from "../values/atom-text.js";
import { SchemeError, syntaxError, unsupported } from "../values/errors.js";
import { Image } from "../values/image.js";
import { LIMITS, nestedTooDeeply } from "../values/limits.js";
import { UNMETERED } from "../values/meter.js";
import { dividesByZero, looksComplex, parseNumber } from "../values/number-text.js";
import type { Place } from "../values/place.js";
import { Char, Float, Keyword, Regexp, Text } from "../values/values.js";
import { savedPicture } from "./saved-picture.js";
import type { Group } from "./syntax.js";
import { atomAt, illegalDot, LANG, listAt, nameOf, READER, type Syntax } from "./syntax.js";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const LINE_END = /^[\r\n]?$/;
const PLAIN_RUN = /[^\s()[\]{}",'`;|\\]*/y;
const SPACES = /[^\S\r\n]*/y;
const CODE_ESCAPE = /[0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}/y;
const CHARACTER = /[0-7]{3}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|[a-zA-Z]{2,}|[^]/uy;

const codeOf = (escape: string): number =>
  /^\d/.test(escape) ? Number.parseInt(escape, 8) : Number.parseInt(escape.slice(1), 16);

const regexpLiteral = (notation: string, source: string): Regexp => new Regexp(notation + writeString(source), source);

/** s-expression's parser, taught Racket's brackets, comments, characters, vectors and dots, and to keep positions. */
export class Parser extends sExpression.Parser<Syntax> {
  private depth = 0;
  /** The closing brackets that are still to come. */
  private readonly awaited: string[] = [];
  /** Equal string literals are one object, as in Racket. */
  private literals: Map<string, Text> | undefined = undefined;
  /** The name read last and where it ended, to notice `name(`. */
  private lastName = "";
  private lastNameEnd = -1;

  constructor(
    text: string,
    private readonly file: string | undefined,
    offset: number,
    line: number,
    column: number,
  ) {
    super(text);
    this._pos = offset;
    this._line = line - 1;
    this._col = column;
  }

  get offset(): number {
    return this._pos;
  }

  get place(): Place {
    return { file: this.file, line: this._line + 1, column: this._col };
  }

  /** The next form, or undefined at the end of the text or, if `withinLine`, of the line. */
  next(withinLine: boolean): Syntax | undefined {
    this.skipBlanks(withinLine);
    return LINE_END.test(this.peek()) ? undefined : this.expr();
  }

  finishLine(): void {
    this.until(LINE_END);
    this.consume();
  }

  protected override expr(): Syntax {
    this.skipBlanks(false);
    const place = this.place;
    const next = this.peek();
    if (next === "") throw this.unfinished("expected an element, found end-of-file", place);
    if (++this.depth > LIMITS.nesting) throw nestedTooDeeply(place);
    let syntax: Syntax;
    if (next === "(" || next === "[" || next === "{") syntax = this.group(place, "list");
    else if (next === ")" || next === "]" || next === "}") throw this.fault(`unexpected \`${next}\``, place);
    else if (next === '"') syntax = atomAt(place, this.text(place));
    else if (next === "#") syntax = this.dispatch(place);
    else if (next === "'" || next === "`" || next === ",") {
      const [name, quoted] = this.quoted();
      syntax = listAt(place, [atomAt(place, name), quoted]);
    } else syntax = this.token(place);
    this.depth--;
    return syntax;
  }

  private fault(message: string, place: Place, hint?: string): SchemeError {
    return syntaxError(`read-syntax: ${message}`, place, hint);
  }

  private unfinished(message: string, place: Place, opener?: string): SchemeError {
    const hint = opener && `The ${opener} on line ${place.line} is never closed.`;
    return new SchemeError("incomplete", `read-syntax: ${message}`, { place, hint });
  }

  private sees(text: string): boolean {
    return this._stream.startsWith(text, this._pos);
  }

  /** Takes what a sticky pattern matches here. It must not match a line end. */
  private take(pattern: RegExp): string {
    pattern.lastIndex = this._pos;
    if (!pattern.test(this._stream)) return "";
    const taken = this._stream.slice(this._pos, pattern.lastIndex);
    this._pos += taken.length;
    this._col += taken.length;
    return taken;
  }

  private skipBlanks(withinLine: boolean): void {
    for (;;) {
      const next = this.peek();
      if (next === ";" || (next === "#" && (this.sees("#! ") || this.sees("#!/")))) this.until(LINE_END);
      else if (next === "#" && this.sees("#|")) this.skipBlockComment();
      else if (next === "#" && this.sees("#;")) this.skipCommentedForm();
      else if (next === " " || (!withinLine && (next === "\n" || next === "\r"))) this.consume();
      else if ((next > " " && next <= "~") || this.take(SPACES) === "") return;
    }
  }

  private skipCommentedForm(): void {
    this.take(/#;/y);
    if (++this.depth > LIMITS.nesting) throw nestedTooDeeply(this.place);
    this.expr();
    this.depth--;
  }

  private skipBlockComment(): void {
    const place = this.place;
    let open = 0;
    do {
      if (this.take(/#\|/y)) open++;
      else if (this.take(/\|#/y)) open--;
      else if (this.consume() === "") throw this.unfinished("end of file in `#|` comment", place, "#|");
    } while (open > 0);
  }

  private group(place: Place, kind: "list" | "vector"): Group {
    const gluedTo = this.lastNameEnd === this._pos ? this.lastName : undefined;
    const opener = this.consume();
    const items: Syntax[] = [];
    const dots: number[] = [];
    this.awaited.push(CLOSERS[opener]!);
    for (this.skipBlanks(false); !")]}".includes(this.peek()); this.skipBlanks(false)) {
      if (this.peek() !== "." || !this.take(/\.(?![^\s()[\]{}",'`;])/y)) items.push(this.expr());
      else if (items.length === 0 || kind === "vector") throw illegalDot(this.place);
      else dots.push(items.length);
    }
    this.close(opener, place);
    const [dot = 0, secondDot] = dots;
    // (a . < . b) is (< a b).
    const isInfix = dots.length === 2 && secondDot === dot + 1 && secondDot < items.length;
    const hasTail = dots.length === 1 && dot === items.length - 1;
    if (isInfix) items.unshift(...items.splice(dot, 1));
    else if (dots.length > 0 && !hasTail) throw illegalDot(place);
    const tail = hasTail ? items.pop() : undefined;
    const group =
      tail?.kind === "list" ? listAt(place, items.concat(tail.items), tail.tail) : listAt(place, items, tail);
    if (gluedTo) group.hint = `The parenthesis goes before the function's name: (${gluedTo} ...), not ${gluedTo}(...).`;
    return kind === "list" ? group : { ...group, kind };
  }

  private close(opener: string, opened: Place): void {
    const [closer, found] = [this.awaited.pop(), this.peek()];
    if (found === "") throw this.unfinished(`expected a \`${closer}\` to close \`${opener}\``, opened, opener);
    if (found !== closer) {
      const verb = this.awaited.includes(found) ? "missing" : "expected";
      const message = `${verb} \`${closer}\` to close preceding \`${opener}\`, found instead \`${found}\``;
      throw this.fault(message, this.place, `That ${opener} is on line ${opened.line}.`);
    }
    this.consume();
  }

  private text(place: Place): Text {
    let value = "";
    for (this.consume(); this.peek() !== '"'; ) {
      const character = this.consume();
      if (character === "") throw this.unfinished('expected a closing `"`', place, '"');
      value += character === "\\" ? this.escape(place) : character.startsWith("\r") ? "\n" : character;
    }
    this.consume();
    this.literals ??= new Map();
    if (!this.literals.has(value)) this.literals.set(value, new Text(value, false, true));
    return this.literals.get(value)!;
  }

  private escape(place: Place): string {
    const code = this.take(CODE_ESCAPE);
    if (code && !isScalarValue(codeOf(code))) throw this.fault(`escape sequence \`\\${code}\` is out of range`, place);
    if (code) return String.fromCodePoint(codeOf(code));
    const letter = this.consume();
    const meaning = letter === "'" ? letter : /^[\r\n]*$/.test(letter) ? "" : STRING_ESCAPES.get(letter);
    if (meaning === undefined) throw this.fault(`unknown escape sequence \`\\${letter}\` in string`, place);
    return meaning;
  }

  /** A name or a number. */
  private token(place: Place): Syntax {
    const token = this.take(PLAIN_RUN);
    if (this.peek() === "|" || this.peek() === "\\") return atomAt(place, token + this.quotedRest(place));
    if (token === ".") throw illegalDot(place);
    if (token < ":" && /^[\d+.-]/.test(token)) {
      const number = parseNumber(token, UNMETERED);
      if (number instanceof Float) return { ...atomAt(place, number), spelling: token };
      if (number !== undefined) return atomAt(place, number);
      if (dividesByZero(token)) throw this.fault(`division by zero in \`${token}\``, place);
      if (looksComplex(token)) throw unsupported(`the complex number ${token}`, place);
    }
    this.lastName = token;
    this.lastNameEnd = this._pos;
    return atomAt(place, token);
  }

  /** The rest of a name that uses `|a b|` or `a\ b`. */
  private quotedRest(place: Place): string {
    let name = "";
    while (this.peek() === "|" || this.peek() === "\\") {
      const barred = this.consume() === "|";
      if (barred) name += this.until(/^\|?$/);
      const last = this.consume();
      if (last === "") throw this.unfinished("end-of-file in symbol", place, barred ? "|" : undefined);
      name += (barred ? "" : last) + this.take(PLAIN_RUN);
    }
    return name;
  }

  /** Whatever starts with `#`. */
  private dispatch(place: Place): Syntax {
    const size = this.take(/#\d{0,4}(?=[([{])/y);
    if (size) return this.vector(place, Number(size.slice(1)));
    if (this.take(/#picture(?=")/y)) return this.picture(place);
    if (this.take(/#&/y)) return listAt(place, [this.expr()], undefined, "box");
    const table = this.take(/#hash(?:eqv?)?(?=[([{])/y);
    if (table) return this.table(place, table);
    const snip = this.take(/#<[\w -]+>/y);
    if (snip) throw unsupported(snip.slice(2, -1), place);
    if (this.take(/#\\/y)) return atomAt(place, this.character(place));
    if (this.take(/#lang +|#!(?=[a-z])/y))
      return listAt(place, [atomAt(place, LANG), atomAt(place, this.take(/\S*/y))]);
    if (this.take(/#reader/y)) return listAt(place, [atomAt(place, READER), this.expr(), this.expr()]);
    if (this.take(/#(?=['`,])/y)) return listAt(place, [atomAt(place, "syntax"), this.expr()]);
    const notation = this.take(/#[rp]x(?=")/y);
    if (notation) return atomAt(place, regexpLiteral(notation, this.text(place).value));
    if (this.sees("#%")) return this.token(place);
    if (this.take(/#:/y)) return atomAt(place, new Keyword(nameOf(this.token(place)) ?? ""));
    if (this.sees('#"')) throw unsupported("a byte string", place);
    const token = this.take(PLAIN_RUN);
    const value = /^#(?:[tTfF]|true|false)$/.test(token) ? /^#t/i.test(token) : parseNumber(token, UNMETERED);
    if (value !== undefined) return { ...atomAt(place, value), spelling: token };
    if (/^#(?:hash|s$|<<|\d|c[is]$|!)/.test(token)) throw unsupported(`the notation ${token}`, place);
    throw this.fault(`bad syntax \`${token}\``, place);
  }

  /** `#3(a)` repeats its last item until it has three. */
  private vector(place: Place, size: number): Syntax {
    const vector = this.group(place, "vector");
    const { items } = vector;
    if (size > 0 && items.length > size)
      throw this.fault(`vector length ${size} is too small, ${counted(items.length, "value")} provided`, place);
    return {
      ...vector,
      items: Array.from(
        { length: size || items.length },
        (_, index) => items[index] ?? items.at(-1) ?? atomAt(place, 0),
      ),
    };
  }

  /** Its items are keys and values in turn. */
  private table(place: Place, notation: string): Syntax {
    const items = this.group(place, "vector").items.flatMap((entry) => {
      if (entry.kind !== "list" || !entry.items[0])
        throw this.fault("expected `(`, `[`, or `{` to start a hash pair", entry);
      return [
        entry.items[0],
        entry.items.length === 1 && entry.tail ? entry.tail : listAt(entry, entry.items.slice(1), entry.tail),
      ];
    });
    return listAt(place, items, undefined, notation.slice(1) as Group["kind"]);
  }

  private picture(place: Place): Syntax {
    const picture = savedPicture(this.take(/"[^"\s]*"/y).slice(1, -1));
    if (!picture) throw this.fault("this picture is damaged, or of a kind that is not supported here", place);
    return { ...atomAt(place, new Image(picture)), spelling: "#<image>" };
  }

  private character(place: Place): Char {
    if (this.peek() === "") throw this.unfinished("expected a character after `#\\`", place);
    if (LINE_END.test(this.peek())) return new Char(this.consume().endsWith("\n") ? 10 : 13);
    const token = this.take(CHARACTER);
    if (Array.from(token).length === 1) return new Char(token.codePointAt(0)!);
    const named = CHARACTER_NAMES.find(([name]) => name === token.toLowerCase())?.[1];
    const code = named ?? (/^(?:\d+|[uU][\da-fA-F]+)$/.test(token) ? codeOf(token) : -1);
    if (!isScalarValue(code)) throw this.fault(`bad character constant \`#\\${token}\``, place);
    return new Char(code);
  }
}
