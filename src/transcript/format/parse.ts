import type { Tape, Taped, Track } from "../../session/index.js";
import {
  BLANK_TAPE,
  type Input,
  isPlainCall,
  looksLikeUtf16,
  mapPaths,
  readInput,
  resolveFrom,
  SETTINGS,
  type Settings,
  SetupError,
  TAPED_ITEMS,
  TRACKS,
  UTF16_MESSAGE,
  withSetting,
} from "../../session/index.js";
import { clipped } from "../../text/index.js";
import type { Blocks } from "./blocks.js";
import { type Block, blocksOf } from "./blocks.js";
import { TranscriptError } from "./error.js";
import {
  ATTACHED_LINE,
  ATTACHMENT,
  HEADER,
  MAX_TRANSCRIPT_SIZE,
  MISSING,
  strayPrefix,
  tapeMark,
  unescapeLine,
  withoutTrailingSpaces,
} from "./lines.js";
import type { Marking } from "./marking.js";
import { isMarkingName, parseMarking } from "./marking.js";

export interface ExpectedLine {
  readonly line: number;
  /** As it is compared. */
  readonly text: string;
  readonly isEscaped: boolean;
}

/** A file's text, kept inside the transcript. `path` is resolved. */
export interface Attachment {
  readonly path: string;
  /** Absent for a file that could not be read. */
  readonly lines: string[] | undefined;
}

/** One input, and what it must print. */
export interface Exchange {
  readonly line: number;
  readonly lastLine: number;
  readonly lastLineOfBlock: number;
  readonly source: string;
  readonly input: Pick<Input, "forms" | "error">;
  readonly expected: ExpectedLine[];
  readonly margin: string;
  /** The comments and the attachments between the input before and this one. */
  readonly comments: readonly string[];
  readonly attachments: readonly Attachment[];
  readonly tape: Tape;
}

export interface Transcript {
  readonly file: string;
  /** The header's settings, with their paths resolved. */
  readonly settings: Settings;
  /** The lines before the first prompt that are not comments. */
  readonly prose: readonly string[];
  readonly exchanges: readonly Exchange[];
  readonly closingComments: readonly string[];
  readonly marking: Marking;
  /** Marked blocks that were not run, and why. */
  readonly warnings: readonly string[];
}

/** An input, and how many lines it takes after that of its prompt. */
interface Prompted extends Pick<Exchange, "source" | "input"> {
  readonly extraLines: number;
}

/** Lines that hold one plain call, of which transcripts have the same few again and again. */
export type KnownLines = Map<string, Prompted>;

const MAX_KNOWN_LINES = 1000;

class TranscriptParser {
  private settings: Settings = {};
  private readonly prose: string[] = [];
  private readonly exchanges: Exchange[] = [];
  private comments: string[] = [];
  private attachments: Attachment[] = [];
  private tape = BLANK_TAPE;
  private marking: Marking = {};

  constructor(
    private readonly file: string,
    private readonly known: KnownLines,
  ) {}

  read({ firstLine, lines, margin }: Block): void {
    const text = lines.join("\n");
    const lastLineOfBlock = firstLine + lines.length - 1;
    for (let index = 0, offset = 0; index < lines.length; ) {
      const current = lines[index]!;
      const line = firstLine + index;
      let lastLine = line;
      if (current.startsWith(">")) {
        const prompted = this.known.get(current) ?? this.promptedAt(text, offset, line, current);
        lastLine += prompted.extraLines;

        const { comments, attachments, tape } = this;
        const { source, input } = prompted;
        this.exchanges.push({
          line,
          lastLine,
          lastLineOfBlock,
          source,
          input,
          expected: [],
          margin,
          comments,
          attachments,
          tape,
        });
        this.comments = [];
        this.attachments = [];
        this.tape = BLANK_TAPE;
      } else if (current.startsWith(";")) this.comment(current, line);
      else this.plain(current, line);
      while (firstLine + index <= lastLine) offset += lines[index++]!.length + 1;
    }
    // Blank lines that end a block must not come before output that goes on in the next.
    this.trimExpected(this.exchanges.at(-1));
  }

  finish(warnings: readonly string[]): Transcript {
    for (const exchange of this.exchanges) this.trimExpected(exchange);
    const isEmpty = ({ input, expected }: Exchange): boolean =>
      input.forms.length === 0 && !input.error && expected.length === 0;
    const exchanges = this.exchanges.filter((exchange) => !isEmpty(exchange));
    const settings = mapPaths(this.settings, (path) => resolveFrom(this.file, path));
    return {
      file: this.file,
      settings,
      prose: this.prose,
      exchanges,
      closingComments: this.comments,
      marking: this.marking,
      warnings,
    };
  }

  /** Reads the input whose first line is `prompt`, and notes that line if it can serve again. */
  private promptedAt(text: string, offset: number, line: number, prompt: string): Prompted {
    const input = readInput(text, { offset: offset + 1, line, column: 1 });
    if (input.error?.kind === "incomplete")
      throw new TranscriptError(
        this.file,
        line,
        `this input never ends: ${input.error.message}. ${input.error.hint ?? ""}`.trim(),
      );
    const extraLines = input.nextLine - line - Number(text[input.end - 1] === "\n");
    const prompted = { source: text.slice(offset + 1, input.end).trim(), input, extraLines };
    const isPlain = extraLines === 0 && !input.error && input.forms.length === 1 && isPlainCall(input.forms[0]);
    if (isPlain && this.known.size < MAX_KNOWN_LINES) this.known.set(prompt, prompted);
    return prompted;
  }

  private trimExpected(exchange: Exchange | undefined): void {
    while (exchange?.expected.at(-1)?.text === "") exchange.expected.pop();
  }

  private plain(text: string, line: number): void {
    const exchange = this.exchanges.at(-1);
    if (exchange) {
      exchange.expected.push({
        line,
        text: withoutTrailingSpaces(unescapeLine(text)),
        isEscaped: text.startsWith("\\"),
      });
      return;
    }
    const stray = strayPrefix(text);
    if (stray)
      throw new TranscriptError(
        this.file,
        line,
        `this would be a prompt but for ${stray}; > must be in the first column`,
      );
    if (text.trimStart().startsWith(HEADER))
      throw new TranscriptError(
        this.file,
        line,
        `this would be a header line but for an indent; ${HEADER} must be in the first column`,
      );
    this.prose.push(text);
  }

  private comment(text: string, line: number): void {
    if (text.startsWith(HEADER)) return this.header(text.slice(HEADER.length), line);
    const attachment = this.attachments.at(-1);
    const track = TRACKS.find((each) => text.startsWith(tapeMark(each)));
    if (text.startsWith(ATTACHMENT))
      this.attachments.push({ path: this.pathIn(text.slice(ATTACHMENT.length)), lines: [] });
    else if (text.startsWith(MISSING))
      this.attachments.push({ path: this.pathIn(text.slice(MISSING.length)), lines: undefined });
    else if (track) this.tape = { ...this.tape, [track]: this.tape[track].concat(this.tapedIn(track, text, line)) };
    else if (attachment?.lines && text.startsWith(ATTACHED_LINE))
      attachment.lines.push(text.slice(ATTACHED_LINE.length + 1));
    else this.comments.push(text.replace(/^;+ ?/, "").trimEnd());
  }

  /** A path that spaces or line ends would spoil is written as a JSON string. */
  private pathIn(written: string): string {
    const text = written.trim();
    return resolveFrom(
      this.file,
      /^"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*"$/u.test(text) ? (JSON.parse(text) as string) : text,
    );
  }

  private tapedIn(track: Track, text: string, line: number): Taped[] {
    return text
      .slice(tapeMark(track).length)
      .trim()
      .split(/\s+/)
      .map((written) => {
        const [, item = "", times = "1"] = /^([^*]+)(?:\*(\d{1,9}))?$/.exec(written) ?? [];
        if (TAPED_ITEMS[track].test(item)) return { item, times: Number(times) };
        throw new TranscriptError(
          this.file,
          line,
          `"${clipped(written, 40)}" does not belong after ${tapeMark(track).trim()}`,
        );
      });
  }

  private header(text: string, line: number): void {
    const fail = (problem: string): never => {
      throw new TranscriptError(this.file, line, problem);
    };
    if (this.exchanges.length > 0) fail("a header line must come before the first prompt");
    const colon = text.indexOf(":");
    if (colon < 0) fail(`a header line has the form "${HEADER} setting: value"`);
    const name = text.slice(0, colon).trim().toLowerCase();
    if (isMarkingName(name)) {
      if (name in this.marking) fail(`${name} is set twice`);
      this.marking = { ...this.marking, ...parseMarking(name, text.slice(colon + 1).trim(), fail) };
      return;
    }
    const setting =
      SETTINGS.find((each) => each.name === name) ??
      fail(
        `unknown setting "${name.slice(0, 80)}"; the settings are ${SETTINGS.map((each) => each.name).join(", ")}, points and visibility`,
      );
    if (setting.key !== "load" && setting.key in this.settings) fail(`${name} is set twice`);
    try {
      this.settings = withSetting(this.settings, setting, text.slice(colon + 1));
    } catch (error) {
      if (error instanceof SetupError) fail(error.message);
      throw error;
    }
  }
}

/** `file` tells Markdown from text. Throws a `TranscriptError`. A file with no prompt has no exchanges. */
export function parseTranscript(text: string, file: string, known?: KnownLines): Transcript {
  if (looksLikeUtf16(text)) throw new TranscriptError(file, 1, UTF16_MESSAGE);
  if (text.length > MAX_TRANSCRIPT_SIZE)
    throw new TranscriptError(file, 1, `a transcript may have at most ${MAX_TRANSCRIPT_SIZE / 1e6} million characters`);
  return parseBlocks(blocksOf(text, file), file, known);
}

export function parseBlocks({ blocks, warnings }: Blocks, file: string, known: KnownLines = new Map()): Transcript {
  const parser = new TranscriptParser(file, known);
  for (const block of blocks) parser.read(block);
  return parser.finish(warnings);
}
