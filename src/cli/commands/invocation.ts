import type { FigureName } from "../../hangman/index.js";
import type { ReporterName } from "../../report/index.js";
import type { Settings } from "../../session/index.js";

/** A call of a command, parsed. Each command reads the options that it has. */
export interface Invocation {
  readonly paths: readonly string[];
  readonly settings: Settings;
  readonly reporter: ReporterName;
  readonly record?: string;
  readonly picture?: FigureName;
  readonly update?: boolean;
  readonly against?: readonly string[];
  readonly out?: string;
  readonly class?: string;
  readonly feedback?: string;
  readonly watch?: boolean;
}

/** Does a command's work, and gives the exit status. */
export type Perform = (invocation: Invocation) => number | Promise<number>;
