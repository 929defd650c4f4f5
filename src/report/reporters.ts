import { csv } from "./csv.js";
import { github } from "./github.js";
import { gradescope } from "./gradescope.js";
import { json } from "./json.js";
import { junit } from "./junit.js";
import type { Report, Surroundings } from "./model.js";
import { tap } from "./tap.js";
import { text } from "./text.js";

interface Reporter {
  readonly write: (report: Report, surroundings: Surroundings) => string;
  /** Whether it reports scores, which only `grade` has. */
  readonly needsMarks?: true;
}

/** The one list of reporters. */
export const REPORTERS = {
  text: { write: text },
  json: { write: json },
  junit: { write: junit },
  tap: { write: tap },
  github: { write: github },
  csv: { write: csv, needsMarks: true },
  gradescope: { write: gradescope, needsMarks: true },
} satisfies Record<string, Reporter>;

export type ReporterName = keyof typeof REPORTERS;
