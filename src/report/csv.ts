import { stringify } from "csv-stringify/sync";
import type { Report, Results } from "./model.js";
import { isFailed, scoreOf, totals } from "./model.js";
import { oneLine, partNames, visible } from "./wording.js";

const cell = (text: string | null): string => visible(text ?? "").replace(/\s*\n\s*/g, " ");

function programRows(results: readonly Results[]): (string | number)[][] {
  const rows = results.map((each) => {
    const [{ passed, failed }, { score, outOf }] = [totals([each]), scoreOf(each.marks)];
    return [cell(each.name), passed, passed + failed, cell(each.error), score, outOf];
  });
  return [["program", "passed", "total", "error", "score", "out_of"], ...rows];
}

function studentRows(results: readonly Results[]): (string | number)[][] {
  const rows = results.map(({ name, error, checks, owner, marks = [], ownChecks = [] }) => {
    const [{ score, outOf }, failed] = [scoreOf(marks), ownChecks.filter(isFailed).length];
    return [
      cell(owner!.student),
      owner!.id,
      cell(name),
      score,
      outOf,
      owner!.isLate ? "yes" : "",
      ownChecks.length - failed,
      failed,
      cell(error ?? (score === 0 ? oneLine(checks.find(isFailed)?.actual ?? "") : "")),
      ...marks.map((mark) => mark.score),
    ];
  });
  const columns = "student id program score out_of late own_passed own_failed error".split(" ");
  return [[...columns, ...partNames(results[0]!.marks)], ...rows];
}

/** A spreadsheet needs the byte-order mark to read students' names as UTF-8. */
export function csv({ results }: Report): string {
  const isClass = results[0]?.owner !== undefined;
  return stringify((isClass ? studentRows : programRows)(results), { bom: isClass, escape_formulas: true });
}
