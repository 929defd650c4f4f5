import type { Report, Results, Surroundings } from "./model.js";
import { detail, suiteName, summary, tellingFailures, visible } from "./wording.js";

const inMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const inProperty = (text: string): string => inMessage(text).replace(/[:,]/g, encodeURIComponent);

/** The log shows only an annotation's message, so that names the place too. */
function annotations(results: Results, { fromRoot }: Surroundings): string[] {
  return tellingFailures(results).map((check) => {
    const file = fromRoot(check.file);
    const where = `file=${inProperty(file)},line=${check.line},title=${inProperty(visible(suiteName(results)))}`;
    const subject = suiteName(results) === check.file ? "" : ` (${suiteName(results)})`;
    const cause = results.error !== null && !check.actual.includes(results.error) ? `\n${visible(results.error)}` : "";
    return `::error ${where}::${inMessage(`${visible(`${file}:${check.line}${subject}`)}\n${detail(check)}${cause}`)}`;
  });
}

/** Workflow commands. GitHub shows ten of a step's errors on their lines, so each suite's first comes before any second. */
export function github(report: Report, surroundings: Surroundings): string {
  const all = report.results.map((results) => annotations(results, surroundings));
  return [...all.flatMap((own) => own.slice(0, 1)), ...all.flatMap((own) => own.slice(1)), summary(report), ""].join(
    "\n",
  );
}
