import type { Dialect, Intercept } from "../language/index.js";
import {
  defines,
  type Interpreter,
  type Linking,
  type Program,
  readProgram,
  SchemeError,
  type Task,
  type TopLevel,
  VOID,
} from "../language/index.js";
import type { SessionEvent } from "./core/events.js";
import type { Files } from "./files.js";
import { folderOf, isWithin, resolveFrom } from "./paths.js";
import { SetupError } from "./settings.js";

/** Whether a program takes the place of the built-in game. Otherwise an empty or misspelt one would seem to work. */
export function replacesGame(program: Program): boolean {
  return program.dialect !== undefined || definesGame(program);
}

export function definesGame(program: Program): boolean {
  return defines(program, "hangman") || defines(program, "hangman-guess");
}

/** A student's program, and the only files that it may require or read. */
export interface Submission {
  readonly program: Program;
  readonly files: Files;
}

interface LoaderOptions {
  readonly heldTo: Dialect;
  readonly interceptFor: (program: Program) => Intercept;
  readonly tell: (event: SessionEvent) => void;
  /** Stands in for any game that the prompt loads. */
  readonly submission: Submission | undefined;
}

/** Brings programs into a session: finds their files, keeps them to their folders, and lets the game into their definitions. */
export class Loader {
  /** The programs that the prompt has loaded, whose data a recording must hold too. */
  private readonly loadedByPrompt = new Set<string | undefined>([undefined]);

  /** Paths at the prompt are relative to `file`. */
  constructor(
    private readonly interpreter: Interpreter,
    private readonly files: Files,
    private readonly file: string | undefined,
    private readonly options: LoaderOptions,
  ) {}

  get hasReadForPrompt(): boolean {
    return this.loadedByPrompt.size > 1;
  }

  compile(program: Program, withChecks: boolean, fromPrompt = false): TopLevel[] {
    const openModule = this.moduleOpener(program.file, fromPrompt && program !== this.options.submission?.program);
    return this.interpreter.compileProgram(program, {
      withChecks,
      openModule,
      heldTo: this.options.heldTo,
      intercept: this.options.interceptFor(program),
    });
  }

  /** What `(load path)` does. */
  *load(path: string): Task {
    const { file, text } = this.open("load", path, resolveFrom(this.file, path), true);
    const named = readProgram(text, file);
    const { submission } = this.options;
    const program = submission && definesGame(named) ? submission.program : named;
    for (const { run } of this.compile(program, false, true)) yield { procedure: run, args: [] };
    return VOID;
  }

  /** A file that the program `from` reads, under the same rule as `require`. */
  readData(path: string, from: string | undefined): string | undefined {
    try {
      return this.moduleOpener(
        from ?? this.file,
        this.loadedByPrompt.has(from) && (from === undefined || !this.options.submission),
      )(path, from).text;
    } catch (error) {
      if (error instanceof SchemeError) return undefined;
      throw error;
    }
  }

  /** `require` may reach the files in and below the folder of `root`. */
  moduleOpener(root: string | undefined, fromPrompt: boolean): Linking["openModule"] {
    return (path, from) => {
      const file = resolveFrom(from ?? root, path);
      const home = this.filesFor(fromPrompt).home ?? folderOf(root);
      if (isWithin(home, file) && !/^(?:[a-z]:|[/\\])/i.test(path))
        return this.open("require", path, file, fromPrompt, home);
      throw new SchemeError("syntax", `require: ${path} is not in or below the program's own folder`);
    };
  }

  private filesFor(fromPrompt: boolean): Files {
    return (!fromPrompt && this.options.submission?.files) || this.files;
  }

  private open(
    who: string,
    written: string,
    file: string,
    fromPrompt: boolean,
    within?: string,
  ): { file: string; text: string } {
    try {
      const text = this.filesFor(fromPrompt).read(file, within);
      if (fromPrompt) this.loadedByPrompt.add(file);
      if (fromPrompt) this.options.tell({ kind: "file", path: file, text });
      return { file, text };
    } catch (error) {
      if (fromPrompt) this.options.tell({ kind: "file", path: file, text: undefined });
      // The message names the path as it was written, so that it is the same wherever the transcript is.
      if (error instanceof SetupError)
        throw new SchemeError("exn:fail", `${who}: cannot read ${written}`, { hint: error.message });
      throw error;
    }
  }
}
