import { stringify } from "csv-stringify/sync";
import { type Report, totals } from "./model.js";
import { visible } from "./wording.js";

export function csv({ results }: Report): string {
  const rows = results.map((each) => {
    const { passed, failed } = totals([each]);
    return [visible(each.name), passed, passed + failed, visible(each.error ?? "").replace(/\s*\n\s*/g, " ")];
  });
  return stringify(rows, { header: true, columns: ["program", "passed", "total", "error"], escape_formulas: true });
}
