import { firstDifference, ownNotes } from "./feedback.js";
import type { Report } from "./model.js";
import { isFailed, scoreOf } from "./model.js";
import { oneLine, partNames } from "./wording.js";

/** The results.json of one submission, with a test for each transcript. Gradescope reads "text" as text, and never as HTML. */
export function gradescope({ results: [results] }: Report): string {
  const { marks = [], name, loadError } = results!;
  const names = partNames(marks);
  const tests = marks.map((mark, index) => {
    const output = mark.visibility !== undefined && mark.visibility !== "hidden" && !loadError && firstDifference(mark);
    return {
      name: names[index],
      name_format: "text",
      score: mark.score,
      max_score: mark.outOf,
      status: mark.checks.some(isFailed) ? "failed" : "passed",
      visibility: mark.visibility ?? "visible",
      ...(output && { output, output_format: "text" }),
    };
  });
  // The total is not in the text, since Gradescope withholds it while some test is hidden.
  const output = [...(name ? [`Program: ${oneLine(name)}`] : []), ...ownNotes(results!)].join("\n\n");
  return `${JSON.stringify({ score: scoreOf(marks).score, output, output_format: "text", stdout_visibility: "hidden", tests }, undefined, 2)}\n`;
}
