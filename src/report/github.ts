import type { Report, Results } from "./model.js";
import { detail, summary, tellingFailures, visible } from "./wording.js";

const inMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const inProperty = (text: string): string => inMessage(text).replace(/[:,]/g, encodeURIComponent);

function annotations(results: Results): string[] {
  return tellingFailures(results).map((check) => {
    const where = `file=${inProperty(check.file)},line=${check.line},title=${inProperty(visible(results.name))}`;
    const cause = results.error !== null && !check.actual.includes(results.error) ? `\n${visible(results.error)}` : "";
    return `::error ${where}::${inMessage(detail(check) + cause)}`;
  });
}

/** Workflow commands, which GitHub Actions shows on the lines that failed. */
export function github(report: Report): string {
  return [...report.results.flatMap(annotations), summary(report), ""].join("\n");
}
