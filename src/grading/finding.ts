import { readProgram, resolveFrom, Session, textOfFile } from "../session/index.js";
import type { Exam } from "./grade.js";
import type { HandedFile } from "./roster.js";

const PROGRAM_NAME = /\.(?:rkt|scm|ss)(?:\.txt)?$/i;
const BACKUP = /(?:\.bak|~\d*~?|#)$|(?:^|\/)compiled\//i;
/** A program has been saved under these too. Prose that quotes one is not taken for it. */
const ANY_NAME = /(?:^|\/)[^./]*$|\.(?:txt|text|racket|rktl|scheme|rtk)$/i;
const STARTS_AS_PROGRAM = /^\s*(?:;|#lang|#reader|#!|#\||\()/;
/** A definition that is still dots, as in a starter file. Its time in an export says nothing. */
const TEMPLATE = /^\(define \(([^\s()]+)[^()]*\)\s*\(?\.\.\.[\s)]/gm;
/** Zips keep times to two seconds. */
const SAME_TIME_MS = 2000;

/** Tells which of a student's files is the program that the transcripts ask about. */
export class ProgramFinder {
  /** The names that the transcripts call, and that are not built in. */
  private readonly wanted: ReadonlySet<string>;
  private readonly texts = new WeakMap<HandedFile, string>();

  constructor({ transcripts, host }: Exam) {
    const builtIn = new Set(
      new Session({}, host, { submission: { program: readProgram("", ""), files: host.files } }).names(),
    );
    const called = transcripts.flatMap(({ exchanges }) =>
      exchanges.flatMap(({ source }) => source.match(/(?<=\()[^\s()[\]'"]+/g) ?? []),
    );
    this.wanted = new Set(called.filter((name) => !builtIn.has(name)));
  }

  /** Whether it defines something that the transcripts call. The text is not parsed, so a broken program counts too. */
  answers(text: string): boolean {
    return [...text.matchAll(/^[ \t]*[([]define[\w-]*\s+[([]?\s*([^\s()[\]]+)/gm)].some(([, name]) =>
      this.wanted.has(name!),
    );
  }

  readonly isAnswer = (file: HandedFile): boolean => {
    if (PROGRAM_NAME.test(file.name)) return this.answers(this.textOf(file));
    return ANY_NAME.test(file.name) && STARTS_AS_PROGRAM.test(this.textOf(file)) && this.answers(this.textOf(file));
  };

  /** The files that could be the program, the latest first. A file that another requires is a helper. */
  candidates(files: readonly HandedFile[]): HandedFile[] {
    const kept = files.filter(({ name }) => !BACKUP.test(name));
    const programs = kept.filter(({ name }) => PROGRAM_NAME.test(name));
    // One that cannot be read may be the latest, and an older one must not be graded in its place.
    const answers = kept.filter((file) => this.isAnswer(file) || (programs.includes(file) && !this.texts.has(file)));
    const written = answers.filter(
      (file) => ![...this.textOf(file).matchAll(TEMPLATE)].some(([, name]) => this.wanted.has(name!)),
    );
    const fitting = [written, answers].find(({ length }) => length > 0) ?? programs;
    const required = new Set(
      fitting.flatMap((file) =>
        [...this.textOf(file).matchAll(/\(require\b[^"()]*(?:\([^"()]*)?"([^"]+)"/g)]
          .map(([, path]) => resolveFrom(file.name, path!).toLowerCase())
          .filter((name) => !namesOf(file).includes(name)),
      ),
    );
    const mains = fitting.filter((file) => !namesOf(file).some((name) => required.has(name)));
    return (mains.length > 0 ? mains : fitting).toSorted(
      (left, right) => latestFirst(left, right) || this.textOf(right).length - this.textOf(left).length,
    );
  }

  /** Empty for a file that cannot be read. Grading it then says why. */
  private textOf(file: HandedFile): string {
    try {
      if (!this.texts.has(file)) this.texts.set(file, textOfFile(file.read(), file.name));
      return this.texts.get(file)!;
    } catch {
      return "";
    }
  }
}

/** The number in "hangman (2).rkt", "hangman-2.rkt" or "hangman_v2.rkt". */
const copyNumber = ({ name }: HandedFile): number =>
  Number(/(?:\(|[-_ ]v?)(\d{1,2})\)?\.[a-z.]+$/i.exec(name)?.[1] ?? 0);

export function latestFirst(left: HandedFile, right: HandedFile): number {
  const newer = right.modified - left.modified;
  return (
    (right.upload ?? 0) - (left.upload ?? 0) ||
    (Math.abs(newer) > SAME_TIME_MS ? newer : 0) ||
    copyNumber(right) - copyNumber(left)
  );
}

/** What a `require` may call the file, in lower case: its name, and its name before Canvas or an editor added to it. */
export function namesOf({ name, upload }: HandedFile): string[] {
  const given = name.toLowerCase();
  const original = (upload ? given.replace(/-\d+(?=\.[a-z.]+$)/, "") : given).replace(
    /(?<=\.(?:rkt|scm|ss))\.txt$/,
    "",
  );
  return [given, original];
}
