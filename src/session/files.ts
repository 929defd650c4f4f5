import { builtInWords, parseWordFile, WORD_LIST_NAMES, wordListName } from "../hangman/index.js";
import {
  looksLikeUtf16,
  type Program,
  readProgram,
  SchemeError,
  textOfFile,
  UTF16_MESSAGE,
} from "../language/index.js";
import { type Settings, SetupError } from "./settings.js";

/**
 * Gives a file's text or its bytes, or throws. `within` is given for a file that a program requires: the path is in or below
 * that folder, and a reader that follows symbolic links should refuse one that leads out of it.
 */
export type ReadFile = (path: string, within?: string) => string | Uint8Array;

const SHOWN_ENTRIES = 5;

/** The files that settings and programs name. One instance serves many sessions, and parses each file once. */
export class Files {
  private readonly wordLists = new Map<string, readonly string[]>();
  private readonly programs = new Map<string, Program>();

  constructor(
    private readonly readFile: ReadFile | undefined,
    private readonly warn: (message: string) => void = () => {},
    /** The folder that `require` may not leave, if that is not the program's own. */
    readonly home?: string,
  ) {}

  /** These files, with some texts in front of them. The map may change later. A path that it gives no text is missing. */
  withTexts(texts: ReadonlyMap<string, string | undefined>): Files {
    return new Files((path, within) => {
      if (!texts.has(path)) return this.read(path, within);
      const text = texts.get(path);
      if (text === undefined) throw new Error("no such file or directory");
      return text;
    }, this.warn);
  }

  read(path: string, within?: string): string {
    if (!this.readFile) throw new SetupError(`cannot read ${path}: no readFile option was given`);
    try {
      return textOfFile(this.readFile(path, within), path);
    } catch (error) {
      if (error instanceof SetupError || error instanceof SchemeError) throw error;
      throw new SetupError(`cannot read ${path}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  program(path: string): Program {
    if (!this.programs.has(path)) this.programs.set(path, readProgram(this.read(path), path));
    return this.programs.get(path)!;
  }

  words(setting: NonNullable<Settings["words"]>): readonly string[] {
    if (typeof setting !== "string") return setting;
    const name = wordListName(setting);
    if (!this.wordLists.has(setting)) this.wordLists.set(setting, name ? builtInWords(name) : this.readWords(setting));
    return this.wordLists.get(setting)!;
  }

  private readOrSuggest(path: string): string {
    try {
      return this.read(path);
    } catch (error) {
      throw new SetupError(`${(error as SetupError).message}; the built-in lists are ${WORD_LIST_NAMES.join(", ")}`);
    }
  }

  private readWords(path: string): string[] {
    const text = /^\w+$/.test(path) ? this.readOrSuggest(path) : this.read(path);
    if (looksLikeUtf16(text)) throw new SetupError(`${path}: ${UTF16_MESSAGE}`);
    if (text.startsWith("PK\x03\x04"))
      throw new SetupError(`${path}: this is a spreadsheet or a document; save it as CSV (UTF-8) or plain text`);
    const { words, skipped, heading } = parseWordFile(text);
    if (heading) this.warn(`${path}: the first row is a heading, so only the column "${heading}" is read`);
    const shown = skipped.slice(0, SHOWN_ENTRIES).map((entry) => JSON.stringify(entry.slice(0, 40)));
    if (skipped.length > SHOWN_ENTRIES) shown.push("...");
    const misread = skipped.some((entry) => entry.includes("\ufffd"))
      ? " (the file is not UTF-8; save it as UTF-8)"
      : "";
    const entries = `${skipped.length} ${skipped.length === 1 ? "entry that is" : "entries that are"} not a run of a to z: ${shown.join(", ")}${misread}`;
    if (words.length === 0) {
      throw new SetupError(
        `${path}: no usable word${skipped.length > 0 ? `, only ${entries}` : ""}; separate words by line ends, commas, semicolons or tabs`,
      );
    }
    if (skipped.length > 0) this.warn(`${path}: skipped ${entries}`);
    return words;
  }
}
