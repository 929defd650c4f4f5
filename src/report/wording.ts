import { diffArrays } from "diff";
import { clipped, counted } from "../text/index.js";
import type { Mark } from "./model.js";
import { type Check, type FailedCheck, type Failure, isFailed, type Report, type Results, totals } from "./model.js";

const MAX_DIFF_LINES = 60;
const MAX_LINE_LENGTH = 500;
const CONTEXT = 3;

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Spells out what a terminal would obey, a reader could not see, or XML forbids. Keeps tabs and line feeds. */
export function visible(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|\p{Cs}|[\u00a0\u200b\u2028\u2029\ufeff\ufffe\uffff]/gu, unicodeEscape);
}

export function oneLine(text: string, length = MAX_LINE_LENGTH): string {
  return visible(clipped(text, length).replace(/\s+/g, " ").trim());
}

export function title({ file, line, input }: Check): string {
  return oneLine(`${file}:${line} ${clipped(input, 100)}`);
}

/** The transcripts' names without the folder that they share. */
export function partNames(marks: readonly Mark[] = []): string[] {
  let shared = marks[0]?.transcript.replace(/[^/]*$/, "") ?? "";
  while (!marks.every(({ transcript }) => transcript.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, "");
  return marks.map(({ transcript }) => oneLine(transcript.slice(shared.length)));
}

/** For reports whose suites must each have a name: a student with no program has none. */
export const suiteName = (results: Results): string => results.name || labelOf(results);

/** A program by its name, or a student by theirs. */
export const labelOf = ({ name, owner }: Results): string =>
  owner ? `${owner.student}${owner.id && ` (${owner.id})`}` : name;

/** Lines marked "-" were expected and not printed, and lines marked "+" the other way round. */
function diffLines({ expected, actual }: Failure): string[] {
  const [wanted, got] = [expected, actual].map((text) => (text === "" ? [] : text.split("\n"))) as [string[], string[]];
  const changes = diffArrays(wanted, got, { maxEditLength: 200 }) ?? [
    { value: wanted.slice(0, MAX_DIFF_LINES / 2), removed: true, added: false },
    { value: got, removed: false, added: true },
  ];
  const lines = changes.flatMap(({ value, added, removed }) => {
    if (added || removed) return value.slice(0, MAX_DIFF_LINES).map((line) => `${added ? "+" : "-"} ${line}`);
    const kept = value.length > 2 * CONTEXT + 1 ? [...value.slice(0, CONTEXT), "...", ...value.slice(-CONTEXT)] : value;
    return kept.map((line) => `  ${line}`);
  });
  if (wanted.length === 0) lines.unshift("  (nothing was expected)");
  if (got.length === 0) lines.push("  (nothing was printed)");
  const shown = lines.length > MAX_DIFF_LINES ? [...lines.slice(0, MAX_DIFF_LINES), "  ..."] : lines;
  return shown.map((line) => visible(clipped(line, MAX_LINE_LENGTH)));
}

/** The input, the diff and any hint. */
export function detailLines(check: FailedCheck): string[] {
  const input = check.input ? visible(clipped(`> ${check.input}`, 2000)).split("\n") : [];
  const body = check.status === "unreached" ? [visible(clipped(check.actual, MAX_LINE_LENGTH))] : diffLines(check);
  return [...input, ...body, ...(check.hint ? [`hint: ${visible(check.hint)}`] : [])];
}

export function detail(check: FailedCheck): string {
  return detailLines(check).join("\n");
}

/** The failures worth showing one by one: unreached checks all have one cause, so the first stands for them. */
export function tellingFailures({ checks }: Results): FailedCheck[] {
  const failures = checks.filter(isFailed);
  const stop = failures.find(({ status }) => status === "unreached");
  return failures.filter((check) => check.status === "failed" || check === stop);
}

export function summary({ command, results, passedOver }: Report): string {
  const { passed, failed } = totals(results);
  const suites = counted(
    results.length,
    command === "replay" ? "transcript" : results[0]?.owner ? "student" : "program",
  );
  return `${passed} passed, ${failed} failed in ${suites}${passedOver > 0 ? `; ${counted(passedOver, "file")} passed over` : ""}`;
}
