import type { Intercept } from "../language/index.js";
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

function definesGame(program: Program): boolean {
  return defines(program, "hangman") || defines(program, "hangman-guess");
}

/** Brings programs into a session: finds their files, keeps them to their folders, and lets the game into their definitions. */
export class Loader {
  /** Paths at the prompt are relative to `file`. A `submission` stands in for any game that the prompt loads. */
  constructor(
    private readonly interpreter: Interpreter,
    private readonly files: Files,
    private readonly file: string | undefined,
    private readonly interceptFor: (program: Program) => Intercept,
    private readonly tell: (event: SessionEvent) => void,
    private readonly submission: Program | undefined,
  ) {}

  compile(program: Program, withChecks: boolean, fromPrompt = false): TopLevel[] {
    const openModule = this.moduleOpener(program.file, fromPrompt);
    return this.interpreter.compileProgram(program, { withChecks, openModule, intercept: this.interceptFor(program) });
  }

  /** What `(load path)` does. */
  *load(path: string): Task {
    const { file, text } = this.open("load", path, resolveFrom(this.file, path), true);
    const named = readProgram(text, file);
    const program = this.submission && definesGame(named) ? this.submission : named;
    for (const { run } of this.compile(program, false, true)) yield { procedure: run, args: [] };
    return VOID;
  }

  /** `require` may reach the files in and below the folder of `root`. */
  moduleOpener(root: string | undefined, fromPrompt: boolean): Linking["openModule"] {
    return (path, from) => {
      const file = resolveFrom(from ?? root, path);
      if (isWithin(folderOf(root), file) && !/^(?:[a-z]:|[/\\])/i.test(path))
        return this.open("require", path, file, fromPrompt, folderOf(root));
      throw new SchemeError("syntax", `require: ${path} is not in or below the program's own folder`);
    };
  }

  private open(
    who: string,
    written: string,
    file: string,
    fromPrompt: boolean,
    within?: string,
  ): { file: string; text: string } {
    try {
      const text = this.files.read(file, within);
      if (fromPrompt) this.tell({ kind: "file", path: file, text });
      return { file, text };
    } catch (error) {
      if (fromPrompt) this.tell({ kind: "file", path: file, text: undefined });
      // The message names the path as it was written, so that it is the same wherever the transcript is.
      if (error instanceof SetupError)
        throw new SchemeError("exn:fail", `${who}: cannot read ${written}`, { hint: error.message });
      throw error;
    }
  }
}
