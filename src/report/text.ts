import { counted } from "../text/index.js";
import type { Paint, Surroundings } from "./model.js";
import { type FailedCheck, isFailed, type Report, type Results, totals } from "./model.js";
import { detailLines, oneLine, summary, tellingFailures, visible } from "./wording.js";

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

/** One row a program. */
function gradeRows(all: readonly Results[], paint: Paint): string[] {
  const nameWidth = all.reduce((width, { name }) => Math.max(width, oneLine(name).length), 0);
  return all.map((results) => {
    const { passed, failed } = totals([results]);
    const total = String(passed + failed);
    const verdict = failed > 0 ? paint("red", "FAIL") : paint("green", "pass");
    return `${verdict}  ${oneLine(results.name).padEnd(nameWidth)}  ${String(passed).padStart(total.length)}/${total}  ${firstProblem(results)}`.trimEnd();
  });
}

export function text(report: Report, { paint }: Surroundings): string {
  const { command, results } = report;
  // A teacher who grades one program wants the details too.
  const details = command !== "grade" || results.length === 1 ? results.flatMap((each) => suiteBlock(each, paint)) : [];
  const rows = command === "grade" ? gradeRows(results, paint) : [];
  return [...details, ...rows, paint(totals(results).failed > 0 ? "red" : "green", summary(report)), ""].join("\n");
}
