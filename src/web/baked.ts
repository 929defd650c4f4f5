import type { FigureName } from "../hangman/index.js";
import type { Settings } from "../session/index.js";

/** What `hangman-repl web` puts into a page. */
export interface Baked {
  readonly settings: Settings;
  readonly picture: FigureName;
  /** The name and text of each file that the settings need. */
  readonly files: readonly (readonly [name: string, text: string])[];
}
