import {
  type Input,
  looksLikeUtf16,
  mapPaths,
  readInput,
  resolveFrom,
  SETTINGS,
  type Settings,
  SetupError,
  UTF16_MESSAGE,
  withSetting,
} from "../session/index.js";
import { type Block, blocksOf } from "./blocks.js";
import { TranscriptError } from "./error.js";
import { ATTACHED_LINE, ATTACHMENT, HEADER, strayPrefix, unescapeLine, withoutTrailingSpaces } from "./lines.js";

/** Characters in one transcript. */
const MAX_TRANSCRIPT_LENGTH = 20_000_000;

export interface ExpectedLine {
  readonly line: number;
  /** As it is compared. */
  readonly text: string;
  readonly isEscaped: boolean;
}

/** A file's text, kept inside the transcript. `path` is resolved. */
export interface Attachment {
  readonly path: string;
  readonly lines: string[];
}

/** One input, and what it must print. */
export interface Entry {
  readonly line: number;
  readonly lastLine: number;
  readonly lastLineOfBlock: number;
  readonly source: string;
  readonly input: Input;
  readonly expected: ExpectedLine[];
  readonly margin: string;
  /** The comments and the attachments between the input before and this one. */
  readonly comments: readonly string[];
  readonly attachments: readonly Attachment[];
}

export interface Transcript {
  readonly file: string;
  /** The header's settings, with their paths resolved. */
  readonly settings: Settings;
  /** The lines before the first prompt that are not comments. */
  readonly prose: readonly string[];
  readonly entries: readonly Entry[];
  readonly closingComments: readonly string[];
}

class TranscriptParser {
  private settings: Settings = {};
  private readonly prose: string[] = [];
  private readonly entries: Entry[] = [];
  private comments: string[] = [];
  private attachments: Attachment[] = [];

  constructor(private readonly file: string) {}

  read({ firstLine, lines, margin }: Block): void {
    const text = lines.join("\n");
    for (let index = 0, offset = 0; index < lines.length; ) {
      const [current, line] = [lines[index]!, firstLine + index];
      if (!current.startsWith(">")) {
        if (current.startsWith(";")) this.comment(current, line);
        else this.plain(current, line);
        index++;
        offset += current.length + 1;
        continue;
      }
      const input = readInput(text, { offset: offset + 1, line, column: 1 });
      if (input.error?.kind === "incomplete") {
        throw new TranscriptError(
          this.file,
          line,
          `this input never ends: ${input.error.message}. ${input.error.hint ?? ""}`.trim(),
        );
      }
      const lastLine = text[input.end - 1] === "\n" ? input.nextLine - 1 : input.nextLine;
      const { comments, attachments } = this;
      this.entries.push({
        line,
        lastLine,
        lastLineOfBlock: firstLine + lines.length - 1,
        source: text.slice(offset + 1, input.end).trim(),
        input,
        expected: [],
        margin,
        comments,
        attachments,
      });
      [this.comments, this.attachments] = [[], []];
      [index, offset] = [lastLine - firstLine + 1, input.end];
    }
    // Blank lines that end a block must not come before output that goes on in the next.
    this.trimExpected(this.entries.at(-1));
  }

  finish(): Transcript {
    for (const entry of this.entries) this.trimExpected(entry);
    const isEmpty = ({ input, expected }: Entry): boolean =>
      input.forms.length === 0 && !input.error && expected.length === 0;
    const entries = this.entries.filter((entry) => !isEmpty(entry));
    const settings = mapPaths(this.settings, (path) => resolveFrom(this.file, path));
    return { file: this.file, settings, prose: this.prose, entries, closingComments: this.comments };
  }

  private trimExpected(entry: Entry | undefined): void {
    while (entry?.expected.at(-1)?.text === "") entry.expected.pop();
  }

  private plain(text: string, line: number): void {
    const entry = this.entries.at(-1);
    if (entry) {
      entry.expected.push({ line, text: withoutTrailingSpaces(unescapeLine(text)), isEscaped: text.startsWith("\\") });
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
    const attachment = this.attachments.at(-1);
    if (text.startsWith(HEADER)) this.header(text.slice(HEADER.length), line);
    else if (text.startsWith(ATTACHMENT))
      this.attachments.push({ path: resolveFrom(this.file, text.slice(ATTACHMENT.length).trim()), lines: [] });
    else if (attachment && text.startsWith(ATTACHED_LINE)) attachment.lines.push(text.slice(ATTACHED_LINE.length + 1));
    else this.comments.push(text.replace(/^;+ ?/, "").trimEnd());
  }

  private header(text: string, line: number): void {
    const fail = (problem: string): never => {
      throw new TranscriptError(this.file, line, problem);
    };
    if (this.entries.length > 0) fail("a header line must come before the first prompt");
    const colon = text.indexOf(":");
    if (colon < 0) fail(`a header line has the form "${HEADER} setting: value"`);
    const name = text.slice(0, colon).trim().toLowerCase();
    const setting =
      SETTINGS.find((each) => each.name === name) ??
      fail(`unknown setting "${name.slice(0, 80)}"; the settings are ${SETTINGS.map((each) => each.name).join(", ")}`);
    if (setting.key !== "load" && setting.key in this.settings) fail(`${name} is set twice`);
    try {
      this.settings = withSetting(this.settings, setting, text.slice(colon + 1));
    } catch (error) {
      if (error instanceof SetupError) fail(error.message);
      throw error;
    }
  }
}

/** `file` tells Markdown from text. Throws a `TranscriptError`. A file with no prompt has no entries. */
export function parseTranscript(text: string, file: string): Transcript {
  if (looksLikeUtf16(text)) throw new TranscriptError(file, 1, UTF16_MESSAGE);
  if (text.length > MAX_TRANSCRIPT_LENGTH)
    throw new TranscriptError(
      file,
      1,
      `a transcript may have at most ${MAX_TRANSCRIPT_LENGTH / 1e6} million characters`,
    );
  const parser = new TranscriptParser(file);
  for (const block of blocksOf(text, file)) parser.read(block);
  return parser.finish();
}
