import type { Mark, Results } from "./model.js";
import { isFailed, scoreOf } from "./model.js";
import { detail, labelOf, oneLine, partNames, visible } from "./wording.js";

// What goes to a student. Inputs and expected lines come only from transcripts that allow it.

const MAX_OWN_FAILURES = 20;

export function firstDifference({ checks }: Mark): string | undefined {
  const check = checks.find(isFailed);
  return check && `Line ${check.line} (- expected, + printed):\n${detail(check)}`;
}

/** What a student may know whatever the transcripts hide: which file was graded, why it did not run, and their own checks. */
export function ownNotes({ warnings = [], loadError, ownChecks = [] }: Results): string[] {
  const failures = ownChecks.filter(isFailed);
  const shown = failures.filter(({ status }) => status === "failed").slice(0, MAX_OWN_FAILURES);
  return [
    ...warnings.map(visible),
    ...(loadError ? [`Not graded: ${visible(loadError)}`] : []),
    ...(ownChecks.length > 0
      ? [`Your own checks: ${ownChecks.length - failures.length} passed, ${failures.length} failed.`]
      : []),
    ...shown.map((check) => `${oneLine(check.file)}:${check.line} (- expected, + actual):\n${detail(check)}`),
  ];
}

export function feedbackFor(results: Results): string {
  const { name, marks = [], owner, loadError } = results;
  const [{ score, outOf }, names] = [scoreOf(marks), partNames(marks)];
  const parts = marks.flatMap((mark, index) => {
    if (mark.visibility === "hidden") return [];
    const difference = mark.visibility === "visible" && !loadError && firstDifference(mark);
    return [
      `${`${mark.score}/${mark.outOf}`.padStart(7)}  ${names[index]}`,
      ...(difference ? [difference.replace(/^/gm, " ".repeat(11))] : []),
    ];
  });
  const heading = [
    oneLine(labelOf(results)),
    ...(owner && name ? [`Program: ${oneLine(name)}`] : []),
    `Score: ${score}/${outOf}`,
  ];
  return `${[heading.join("\n"), parts.join("\n"), ...ownNotes(results)].filter(Boolean).join("\n\n")}\n`;
}
