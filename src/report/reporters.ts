import { csv } from "./csv.js";
import { github } from "./github.js";
import { gradescope } from "./gradescope.js";
import { json } from "./json.js";
import { junit } from "./junit.js";
import type { Report } from "./model.js";
import { tap } from "./tap.js";
import { type Paint, text } from "./text.js";

export const REPORTERS = { text, json, junit, tap, github, csv, gradescope } satisfies Record<
  string,
  (report: Report, paint: Paint) => string
>;

export type ReporterName = keyof typeof REPORTERS;
