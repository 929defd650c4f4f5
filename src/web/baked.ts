import type { PackedExam } from "../grading/index.js";
import type { FigureName } from "../hangman/index.js";
import type { Settings } from "../session/index.js";

/** What `hangman-repl web` puts into a page. */
export interface Baked {
  /** Differs between pages that differ. */
  readonly id: string;
  /** The last program of `load` is the one that the editor starts with. */
  readonly settings: Settings;
  readonly picture: FigureName;
  /** The name and text of each file that the settings need. */
  readonly files: readonly (readonly [name: string, text: string])[];
  /** The visible transcripts, for Check. */
  readonly exam: PackedExam | undefined;
}
