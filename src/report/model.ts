import { clipped, shownPath } from "../text/index.js";

/** One transcript input, or one `check-` form, that did not do as expected. */
export interface Failure {
  readonly file: string;
  /** Where the input or the check starts. */
  readonly line: number;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  /** A likely cause, where one is known. */
  readonly hint?: string;
}

export type Check =
  | { readonly status: "passed"; readonly file: string; readonly line: number; readonly input: string }
  /** An `unreached` check counts as failed: the suite stopped before it. */
  | ({ readonly status: "failed" | "unreached" } & Failure);

export type FailedCheck = Extract<Check, Failure>;

/** All that is known about one transcript or program. Every reporter works from this. */
export interface Results {
  readonly name: string;
  /** Why it could not be read or loaded, or stopped early. */
  readonly error: string | null;
  readonly checks: readonly Check[];
  /** What was passed over without failing. */
  readonly warnings?: readonly string[];
  /** How long it took, where that was measured. */
  readonly seconds?: number;
  /** For a graded program: its score on each transcript. */
  readonly marks?: readonly Mark[];
  /** Why a graded program could not run at all. Unlike `error`, it holds nothing from a transcript. */
  readonly loadError?: string;
  /** The checks in a graded program, which earn nothing. */
  readonly ownChecks?: readonly Check[];
  readonly owner?: Student;
}

export interface Student {
  readonly student: string;
  readonly id: string;
  readonly isLate: boolean;
}

export interface Mark {
  readonly transcript: string;
  /** Who may see its inputs and expected lines, in Gradescope's words. */
  readonly visibility: string | undefined;
  readonly score: number;
  readonly outOf: number;
  readonly checks: readonly Check[];
}

/** Results as the JSON report and the library give them. */
export interface Suite {
  readonly name: string;
  readonly passed: number;
  readonly failed: number;
  readonly error: string | null;
  readonly failures: readonly Failure[];
  readonly score?: number;
  readonly outOf?: number;
  readonly student?: string;
  readonly id?: string;
  readonly warnings?: readonly string[];
}

export interface Report {
  readonly command: "replay" | "run" | "grade";
  readonly results: readonly Results[];
  /** Files in folders that held no transcript. */
  readonly passedOver: number;
}

/** Results keep this much of what was typed, expected or printed, */
export const MAX_TEXT_LENGTH = 20_000;
/** and this much of a message, which each check that it cut off repeats. */
const MAX_MESSAGE_LENGTH = 1000;

function clippedCheck(check: Check): Check {
  const file = shownPath(check.file);
  const input = clipped(check.input, MAX_TEXT_LENGTH);
  if (!isFailed(check)) return file === check.file && input === check.input ? check : { ...check, file, input };
  const { expected, actual, hint, status } = check;
  const room = status === "failed" ? MAX_TEXT_LENGTH : MAX_MESSAGE_LENGTH;
  return {
    ...check,
    file,
    input,
    expected: clipped(expected, MAX_TEXT_LENGTH),
    actual: clipped(actual, room),
    ...(hint && { hint: clipped(hint, MAX_MESSAGE_LENGTH) }),
  };
}

/** The one way to make results. It clips users' text, so that no reporter has to. */
export function resultsOf(results: Results): Results {
  const { name, error, checks } = results;
  return Object.assign({}, results, {
    name: shownPath(name),
    error: error && shownPath(clipped(error, MAX_MESSAGE_LENGTH)),
    checks: checks.map(clippedCheck),
  });
}

/** Results that hold an error always hold a failure too, so that no caller can take them for a pass. */
export function stoppedResults(
  name: string,
  error: string,
  checks: readonly Check[] = [],
  at = { file: name, line: 1 },
): Results {
  if (checks.some(isFailed)) return resultsOf({ name, error, checks });
  return resultsOf({
    name,
    error,
    checks: [...checks, { status: "unreached", ...at, input: "", expected: "", actual: error }],
  });
}

export function isFailed(check: Check): check is FailedCheck {
  return check.status !== "passed";
}

/** Rounded, so that points of 0.1 and 0.2 make 0.3. */
export function scoreOf(marks: readonly Mark[] = []): { score: number; outOf: number } {
  const sum = (key: "score" | "outOf"): number =>
    Number(marks.reduce((total, mark) => total + mark[key], 0).toFixed(6));
  return { score: sum("score"), outOf: sum("outOf") };
}

export function toSuite({ name, error, checks, warnings, marks, owner }: Results): Suite {
  const failures = checks.filter(isFailed).map(({ status: _, ...failure }) => failure);
  return {
    name,
    ...(owner && { student: owner.student, id: owner.id }),
    passed: checks.length - failures.length,
    failed: failures.length,
    ...(marks && scoreOf(marks)),
    error,
    failures,
    ...(warnings?.length && { warnings }),
  };
}

export function totals(results: readonly Results[]): { passed: number; failed: number } {
  let [passed, failed] = [0, 0];
  for (const { checks } of results) {
    const failures = checks.filter(isFailed).length;
    failed += failures;
    passed += checks.length - failures;
  }
  return { passed, failed };
}

/** Colours text, or leaves it as it is. */
export type Paint = (colour: "red" | "green" | "bold", text: string) => string;

/** What a reporter may need to know about where it is read. */
export interface Surroundings {
  readonly paint: Paint;
  /** A path as it is from the root of the repository. */
  readonly fromRoot: (path: string) => string;
}
