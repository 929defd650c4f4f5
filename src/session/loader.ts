import {
  defines,
  exemptFromCensus,
  type Interpreter,
  type Linking,
  Pair,
  type Program,
  readProgram,
  SchemeError,
  type Task,
  type TopLevel,
  type Value,
  VOID,
} from "../language/index.js";
import type { SessionEvent } from "./events.js";
import type { Files } from "./files.js";
import { partsLike, wordsLike } from "./game-values.js";
import { folderOf, isWithin, resolveFrom } from "./paths.js";
import { SetupError } from "./settings.js";

/** The values that settings put into a program's own definitions. */
export interface Steering {
  readonly WORDS: readonly string[] | undefined;
  readonly PARTS: readonly string[] | undefined;
}

/** Whether a program takes the place of the built-in game. Otherwise an empty or misspelt one would seem to work. */
export function replacesGame(program: Program): boolean {
  return program.dialect !== undefined || definesGame(program);
}

function definesGame(program: Program): boolean {
  return defines(program, "hangman") || defines(program, "hangman-guess");
}

/** Brings programs into a session: finds their files, keeps them to their folders, and steers their games. */
export class Loader {
  /** Files that the prompt has read, and the front end has not yet heard of. */
  readonly news: SessionEvent[] = [];
  /** The names whose definitions the settings have replaced. */
  readonly steered = new Set<string>();

  /** Paths at the prompt are relative to `file`. A `submission` stands in for any game that the prompt loads. */
  constructor(
    private readonly interpreter: Interpreter,
    private readonly files: Files,
    private readonly file: string | undefined,
    private readonly steering: Steering,
    private readonly submission: Program | undefined,
  ) {}

  /** The steered names that no program has defined. */
  get unsteered(): string[] {
    return Object.entries(this.steering).flatMap(([name, given]) => (given && !this.steered.has(name) ? [name] : []));
  }

  compile(program: Program, withChecks: boolean, fromPrompt = false): TopLevel[] {
    const openModule = this.moduleOpener(program.file, fromPrompt);
    return this.interpreter.compileProgram(program, { withChecks, openModule, steering: (name) => this.steer(name) });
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
      if (fromPrompt) this.news.push({ kind: "file", path: file, text });
      return { file, text };
    } catch (error) {
      // The message names the path as it was written, so that it is the same wherever the transcript is.
      if (error instanceof SetupError)
        throw new SchemeError("exn:fail", `${who}: cannot read ${written}`, { hint: error.message });
      throw error;
    }
  }

  private steer(name: string): ((own: Value) => Value) | undefined {
    const given = name === "WORDS" || name === "PARTS" ? this.steering[name] : undefined;
    if (!given) return undefined;
    this.steered.add(name);
    let value: Value | undefined;
    return (own) => {
      // A list is made once, however often a search runs the definition. A vector could be changed.
      if (!(value instanceof Pair)) value = (name === "WORDS" ? wordsLike : partsLike)(own, given);
      exemptFromCensus(value);
      return value;
    };
  }
}
