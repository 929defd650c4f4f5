import { type Check, isFailed, type Report, type Results } from "./model.js";
import { oneLine, suiteName, summary, title, unicodeEscape } from "./wording.js";

/** A JSON string is a YAML string too, once the characters that YAML forbids are escaped. */
function yaml(value: string | number): string {
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, unicodeEscape);
}

function testPoint(check: Check, number: number, results: Results): string[] {
  const [name, { error }] = [suiteName(results), results];
  const description = (name === check.file ? title(check) : `${oneLine(name)}: ${title(check)}`).replace(
    /[\\#]/g,
    "\\$&",
  );
  // A description that ends in a brace would open a subtest.
  const point = `ok ${number} - ${description.replace(/\{$/, "{.")}`;
  if (!isFailed(check)) return [point];
  const { status: _, ...failure } = check;
  const fields = Object.entries({ ...failure, ...(error !== null && { error }) }).map(
    ([field, value]) => `  ${field}: ${yaml(value)}`,
  );
  return [`not ${point}`, "  ---", ...fields, "  ..."];
}

/** Version 13, which readers of version 14 also accept. */
export function tap(report: Report): string {
  let number = 0;
  const points = report.results.flatMap((results) =>
    results.checks.flatMap((check) => testPoint(check, ++number, results)),
  );
  return ["TAP version 13", `1..${number}`, ...points, `# ${summary(report)}`, ""].join("\n");
}
