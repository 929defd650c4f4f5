import { bytesOfLatin1, latin1Of, utf8Of } from "../../text/index.js";
import { STRING_ESCAPES } from "../values/atom-text.js";
import { SchemeError, syntaxError } from "../values/errors.js";
import { LIMITS, sourceTooLong } from "../values/limits.js";

// DrRacket's binary format, WXME, from its version 8 on. It is a stream of numbers and byte strings: the classes of
// snips, the styles, and then the snips, each a run of text or one thing that is not text.

const START = /^(?:#reader\s*\(lib\s*"read\.\w+"\s*"wxme"\))?WXME01(\d\d) ##\s+(?:#\|[^]*?\|#)?/;
const OLDEST_VERSION = 8;
const NEWEST_VERSION = 11;
/** Its style, margins and other measures. */
const BOX_FIELDS = 18;
/** Boxes inside boxes. */
const MAX_NESTING = 20;

export const isWxme = (start: string): boolean => /^(?:#reader\s*\(lib\s*"read\.\w+"\s*"wxme"\))?WXME\d{4}/.test(start);

/** A picture as text, so that a program with pictures is text too. `data` is a PNG, or the shapes as Racket saves them. */
export const pictureLiteral = (data: string): string => `#picture"${btoa(data)}"`;

class Damaged extends Error {}

/** The bytes that `#"..."` stands for, given what is between its quotes. */
export function unescapedBytes(written: string): string {
  return written.replace(
    /\\(?:([0-7]{1,3})|x([\da-f]{1,2})|([^]))/gi,
    (_, octal?: string, hex?: string, letter?: string) =>
      letter === undefined
        ? String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(hex!, 16))
        : (STRING_ESCAPES.get(letter) ?? letter),
  );
}

/** The tokens of the stream, which is given as one character for each byte. */
class Tokens {
  private readonly shared = new Map<number, string>();

  constructor(
    private readonly stream: string,
    private offset: number,
  ) {}

  number(): number {
    return Number(this.take(/\s*([+-]?[\d.]+(?:e[+-]?\d+)?|[+-](?:inf|nan)\.0)/y));
  }

  bytes(): string {
    const length = this.number();
    return this.literal() ?? this.long(length) ?? this.shared.get(this.number()) ?? this.fail();
  }

  /** Passes over a number of items. A byte string counts as two, with its length. */
  skip(count: number): void {
    for (let left = count; left > 0; left--) if ((this.literal() ?? this.long(0)) === undefined) this.number();
  }

  private literal(): string | undefined {
    if (this.match(/\s*(#")/y) === undefined) return undefined;
    let written = "";
    while (this.stream[this.offset] !== '"') written += this.take(/([^"\\]+|\\[^])/y);
    this.offset++;
    return unescapedBytes(written);
  }

  /** A long string: its pieces or its raw bytes, after a number by which it may be used again. */
  private long(expected: number): string | undefined {
    if (this.match(/\s*(\()/y) === undefined) return undefined;
    const [name, rawLength] = [this.match(/\s*(\d+)/y), this.match(/ +(\d+)\r?\n/y)];
    let bytes = this.stream.slice(this.offset, (this.offset += Number(rawLength ?? 0)));
    for (let piece = this.literal(); piece !== undefined; piece = this.literal()) bytes += piece;
    this.take(/\s*(\))/y);
    if (expected > 0 && bytes.length !== expected) this.fail();
    if (name !== undefined) this.shared.set(Number(name), bytes);
    return bytes;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.stream);
    if (found) this.offset = pattern.lastIndex;
    return found?.[1];
  }

  private take(pattern: RegExp): string {
    return this.match(pattern) ?? this.fail();
  }

  private fail(): never {
    throw new Damaged();
  }
}

const withoutZero = (bytes: string): string => bytes.replace(/\0$/, "");

class WxmeReader {
  private readonly classes: string[] = [];
  private readonly dataClasses: string[] = [];
  private readonly styleLists = new Set<number>();
  /** Text that a reference repeats counts each time. */
  private length = 0;
  lines = 1;

  constructor(
    private readonly tokens: Tokens,
    private readonly version: number,
  ) {}

  program(): string {
    this.times(() => {
      this.classes.push(withoutZero(this.tokens.bytes()));
      this.tokens.skip(2);
    });
    this.times(() => this.dataClasses.push(withoutZero(this.tokens.bytes())));
    return this.editor(0);
  }

  private times(read: () => unknown, count = this.tokens.number()): void {
    for (let done = 0; done < count; done++) read();
  }

  private editor(depth: number): string {
    const { tokens } = this;
    if (depth > MAX_NESTING) throw new Damaged();
    const skipExtension = (): void => tokens.skip(tokens.number());
    this.times(skipExtension);
    if (this.styleLists.size < this.styleLists.add(tokens.number()).size)
      this.times(() => this.skipStyle(), tokens.number() - 1);
    this.times(() => {
      tokens.number();
      skipExtension();
    });
    let text = "";
    this.times(() => {
      const part = this.snip(depth);
      if ((this.length += part.length) > LIMITS.source) throw sourceTooLong({ file: undefined, line: 1, column: 0 });
      if (depth === 0 && part === "\n") this.lines++;
      text += part;
      for (let data = tokens.number(); data !== 0; data = tokens.number()) {
        if (this.dataClasses[data - 1] === "wxloc") tokens.skip(2);
        else skipExtension();
      }
    });
    this.times(skipExtension);
    return text;
  }

  private skipStyle(): void {
    const { tokens } = this;
    tokens.number();
    tokens.bytes();
    const isJoin = tokens.number() !== 0;
    tokens.number();
    if (isJoin) return;
    tokens.bytes();
    tokens.skip(this.version < 11 ? 28 : 32);
  }

  private snip(depth: number): string {
    const { tokens } = this;
    const name = this.classes[tokens.number()];
    if (name === undefined) throw new Damaged();
    if (name === "wxtext" || name === "wxtab") {
      tokens.skip(2);
      return utf8Of(bytesOfLatin1(tokens.bytes()));
    }
    // A box with an editor of its own, which a program cannot use.
    if (name === "wxmedia") {
      tokens.skip(BOX_FIELDS);
      return this.box(depth, "#<a text box>");
    }
    const length = tokens.number();
    tokens.number();
    if (name === "wximage") return this.image();
    if (name.includes("image-core")) return pictureLiteral(tokens.bytes());
    if (name.includes("comment-snip")) return this.box(depth, " ");
    if (name.includes("number")) {
      const number = withoutZero(tokens.bytes());
      this.times(() => tokens.bytes(), 3);
      return ` ${number} `;
    }
    tokens.skip(length);
    return name.includes("lambda-snip") ? "λ" : `#<${/[\w-]+(?=\.ss|\.rkt|%?$)/.exec(name)?.[0] ?? "snip"}>`;
  }

  /** Its text is read, since styles and strings that it defines may be used again outside. */
  private box(depth: number, text: string): string {
    this.editor(depth + 1);
    return text;
  }

  private image(): string {
    const { tokens } = this;
    const [file, type] = [withoutZero(tokens.bytes()), tokens.number()];
    tokens.skip(5);
    if (file !== "" || type === 0) return "#<a picture that is kept in another file>";
    const pieces = tokens.number();
    const scale = type === 4 ? tokens.number() : 1;
    let png = "";
    this.times(() => (png += tokens.bytes()), pieces);
    return pictureLiteral(scale === 1 ? png : `${scale} ${png}`);
  }
}

/** The program as text with the same line numbers. A comment box becomes a space. Throws a `SchemeError`. */
export function wxmeText(bytes: Uint8Array, file: string): string {
  const stream = latin1Of(bytes);
  const start = START.exec(stream);
  const version = Number(start?.[1]);
  if (!start || version < OLDEST_VERSION || version > NEWEST_VERSION)
    throw syntaxError("this file is in a version of DrRacket's binary format that is not supported here", {
      file,
      line: 1,
      column: 0,
    });
  const reader = new WxmeReader(new Tokens(stream, start[0].length), version);
  try {
    return reader.program();
  } catch (error) {
    const place = { file, line: reader.lines, column: 0 };
    if (error instanceof SchemeError) error.place = place;
    throw error instanceof Damaged
      ? syntaxError("this file is in DrRacket's binary format, and is damaged or cut off", place)
      : error;
  }
}
