import { type Check, isFailed, type Report, type Results } from "./model.js";
import { detail, oneLine, suiteName, title, visible } from "./wording.js";

function escaped(text: string): string {
  return visible(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  const pairs = Object.entries(values).map(([name, value]) => {
    // A parser turns raw tabs and line ends in an attribute into spaces.
    return ` ${name}="${escaped(String(value)).replace(/[\t\n]/g, (blank) => `&#${blank.charCodeAt(0)};`)}"`;
  });
  return pairs.join("");
}

function counts(checks: readonly Check[]): Record<string, number> {
  const having = (wanted: Check["status"]): number => checks.filter(({ status }) => status === wanted).length;
  return { tests: checks.length, failures: having("failed"), errors: having("unreached") };
}

/** Jenkins takes what follows the last dot for the class, and the rest for its package. */
function className(path: string): string {
  const folders = path.replace(/\.[^./]*$/, "").split("/");
  return (
    folders
      .filter((folder) => !/^\.{0,2}$/.test(folder))
      .map((folder) => folder.replaceAll(".", "_"))
      .join(".") || "transcript"
  );
}

function testCase(check: Check, suite: string): string {
  const opening = `    <testcase${attributes({ name: title(check), classname: className(suite), time: 0, file: check.file, line: check.line })}`;
  if (!isFailed(check)) return `${opening}/>`;
  const tag = check.status === "failed" ? "failure" : "error";
  const message =
    tag === "error"
      ? check.actual
      : `expected ${oneLine(check.expected) || "nothing"}, got ${oneLine(check.actual) || "nothing"}`;
  return `${opening}>\n      <${tag}${attributes({ message })}>${escaped(detail(check))}</${tag}>\n    </testcase>`;
}

function testSuite(results: Results): string[] {
  const [name, { error, checks, seconds = 0 }] = [suiteName(results), results];
  return [
    `  <testsuite${attributes({ name, ...counts(checks), time: seconds.toFixed(3) })}>`,
    ...checks.map((check) => testCase(check, name)),
    ...(error === null ? [] : [`    <system-err>${escaped(error)}</system-err>`]),
    "  </testsuite>",
  ];
}

export function junit({ command, results }: Report): string {
  const root = attributes({
    name: `hangman-repl ${command}`,
    ...counts(results.flatMap(({ checks }) => checks)),
    time: results.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3),
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${root}>`,
    ...results.flatMap(testSuite),
    "</testsuites>",
    "",
  ].join("\n");
}
