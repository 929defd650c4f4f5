import { isFailed, type Report, totals } from "./model.js";
import { detail, title, visible } from "./wording.js";

/** The results.json of one submission, with one point a check. Gradescope reads "text" as text, and never as HTML. */
export function gradescope({ results }: Report): string {
  const tests = results
    .flatMap(({ checks }) => checks)
    .map((check) => ({
      name: title(check),
      name_format: "text",
      score: isFailed(check) ? 0 : 1,
      max_score: 1,
      status: isFailed(check) ? "failed" : "passed",
      ...(isFailed(check) && { output: detail(check), output_format: "text" }),
    }));
  const { passed } = totals(results);
  const errors = results.flatMap(({ error }) => (error === null ? [] : visible(error)));
  const output = [`${passed} of ${tests.length} checks passed.`, ...errors].join("\n");
  return `${JSON.stringify({ score: passed, output, output_format: "text", tests }, undefined, 2)}\n`;
}
