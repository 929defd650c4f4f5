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
}

/** Results as the JSON report and the library give them. */
export interface Suite {
  readonly name: string;
  readonly passed: number;
  readonly failed: number;
  readonly error: string | null;
  readonly failures: readonly Failure[];
}

export interface Report {
  readonly command: "replay" | "run" | "grade";
  readonly results: readonly Results[];
  /** Files in folders that held no transcript. */
  readonly passedOver: number;
}

/** Results that hold an error always hold a failure too, so that no caller can take them for a pass. */
export function stoppedResults(
  name: string,
  error: string,
  checks: readonly Check[] = [],
  at = { file: name, line: 1 },
): Results {
  if (checks.some(isFailed)) return { name, error, checks };
  return { name, error, checks: [...checks, { status: "unreached", ...at, input: "", expected: "", actual: error }] };
}

export function isFailed(check: Check): check is FailedCheck {
  return check.status !== "passed";
}

export function toSuite({ name, error, checks }: Results): Suite {
  const failures = checks.filter(isFailed).map(({ status: _, ...failure }) => failure);
  return { name, passed: checks.length - failures.length, failed: failures.length, error, failures };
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
