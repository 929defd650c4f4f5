import { counted } from "../text/index.js";
import type { Paint, Surroundings } from "./model.js";
import { type FailedCheck, isFailed, type Report, type Results, scoreOf, totals } from "./model.js";
import { detailLines, labelOf, oneLine, partNames, summary, tellingFailures, visible } from "./wording.js";

function failureBlock(check: FailedCheck, paint: Paint): string[] {
  const lines = detailLines(check).map((line) => {
    return `  ${line.startsWith("- ") ? paint("green", line) : line.startsWith("+ ") ? paint("red", line) : line}`;
  });
  return [
    `${paint("red", "FAIL")} ${paint("bold", oneLine(`${check.file}:${check.line}`))}  (- expected, + actual)`,
    ...lines,
    "",
  ];
}

function suiteBlock(results: Results, paint: Paint): string[] {
  const blocks = tellingFailures(results).flatMap((check) =>
    check.status === "failed" ? failureBlock(check, paint) : [],
  );
  if (results.error === null) return blocks;
  const unreached = results.checks.filter(({ status, input }) => status === "unreached" && input).length;
  const lines = visible(results.error).split("\n");
  if (unreached > 0) lines.push(`${counted(unreached, "input")} not reached`);
  return [
    ...blocks,
    `${paint("red", "ERROR")} ${paint("bold", oneLine(results.name))}`,
    ...lines.map((line) => `  ${line}`),
    "",
  ];
}

function firstProblem({ error, checks }: Results): string {
  const check = checks.find(isFailed);
  if (error !== null || !check) return oneLine(error ?? "");
  const [input, expected, actual] = [check.input, check.expected, check.actual].map(
    (text) => oneLine(text, 100) || "nothing",
  );
  return `${oneLine(check.file)}:${check.line}: ${input} printed ${actual}, expected ${expected}`;
}

/** One row a program or a student. */
function gradeRows(all: readonly Results[], paint: Paint): string[] {
  const labels = all.map((results) => oneLine(labelOf(results)));
  const width = labels.reduce((most, { length }) => Math.max(most, length), 0);
  return all.flatMap((results, index) => {
    const { score, outOf } = scoreOf(results.marks);
    const verdict = results.checks.some(isFailed) ? paint("red", "FAIL") : paint("green", "pass");
    const notes = [results.owner?.isLate && "late", firstProblem(results)].filter(Boolean).join("; ");
    const row =
      `${verdict}  ${labels[index]!.padEnd(width)}  ${String(score).padStart(String(outOf).length)}/${outOf}  ${notes}`.trimEnd();
    return [row, ...(results.warnings ?? []).map((warning) => `      ${oneLine(warning)}`)];
  });
}

const MOST_FAILED = 5;

/** Programs that did not run at all say nothing about a transcript, and are left out. */
function mostFailed(all: readonly Results[]): string[] {
  const run = all.filter(({ loadError }) => !loadError);
  const counts = partNames(all[0]!.marks).map((name, index) => ({
    name,
    count: run.filter(({ marks }) => marks![index]!.checks.some(isFailed)).length,
  }));
  const failed = counts
    .filter(({ count }) => count > 0)
    .sort((left, right) => right.count - left.count)
    .slice(0, MOST_FAILED);
  const width = String(run.length).length;
  return failed.length === 0
    ? []
    : [
        "",
        `Failed most, of ${counted(run.length, "program")} that ran:`,
        ...failed.map(({ name, count }) => `  ${String(count).padStart(width)}  ${name}`),
      ];
}

export function text(report: Report, { paint }: Surroundings): string {
  const { command, results } = report;
  // A teacher who grades one program wants the details too.
  const details = command !== "grade" || results.length === 1 ? results.flatMap((each) => suiteBlock(each, paint)) : [];
  const rows = command === "grade" ? gradeRows(results, paint) : [];
  return [
    ...details,
    ...rows,
    paint(totals(results).failed > 0 ? "red" : "green", summary(report)),
    ...(results[0]?.owner ? mostFailed(results) : []),
    "",
  ].join("\n");
}
