import type { Mark, Results } from "../report/index.js";
import { isFailed } from "../report/index.js";
import type { Host, Program, Settings, Submission } from "../session/index.js";
import { Files, whyUnusable } from "../session/index.js";
import { shownPath } from "../text/index.js";
import type { Spares, Transcript } from "../transcript/index.js";
import { unreached } from "../transcript/index.js";
import { judge } from "./judging.js";
import { runOwnChecks } from "./own-checks.js";

/** After this many transcripts have ended at a limit, the program has run away, and the rest are not run. */
const MAX_STOPS = 5;

/** What every program in a run is graded with. */
export interface Exam {
  readonly transcripts: readonly Transcript[];
  readonly settings: Settings;
  readonly host: Host;
  readonly runsOwnChecks?: boolean;
}

function graded(name: string, parts: readonly Results[], transcripts: readonly Transcript[]): Results {
  const marks = parts.map(({ checks }, index): Mark => {
    const {
      file,
      marking: { points, visibility },
    } = transcripts[index]!;
    const passed = checks.filter((check) => !isFailed(check)).length;
    const score = points === undefined ? passed : passed === checks.length ? points : 0;
    return { transcript: shownPath(file), visibility, score, outOf: points ?? checks.length, checks };
  });
  const error = parts.find((part) => part.error !== null)?.error ?? null;
  const checks = parts.flatMap((part) => part.checks);
  const isBeyondUs = checks.some((check) => isFailed(check) && /: not supported here$/m.test(check.actual));
  const warnings = isBeyondUs
    ? ["this program uses a part of Racket that hangman-repl lacks, so it must be graded in DrRacket"]
    : [];
  return { name: shownPath(name), error, checks, marks, warnings };
}

/** Results out of the same total as any other program's, for one that cannot be run at all. */
export function ungraded(name: string, error: string, { transcripts }: Exam): Results {
  const results = graded(
    name,
    transcripts.map((transcript) => unreached(transcript, name, error)),
    transcripts,
  );
  return { ...results, loadError: results.error! };
}

/** Yields after each transcript, so that a page can stay alive. */
function* gradeProgram(
  submission: Submission,
  { transcripts, settings, host, runsOwnChecks }: Exam,
): Generator<void, Results, void> {
  const { file } = submission.program;
  const parts: Results[] = [];
  let stops = 0;
  const spares: Spares = new Map();
  let loadError: string | undefined;
  for (const transcript of transcripts) {
    if (stops === MAX_STOPS) {
      parts.push(unreached(transcript, file, `stopped: ${MAX_STOPS} earlier transcripts ran into a limit`));
      continue;
    }
    const { results, run, failsToLoad } = judge(submission, transcript, settings, host, spares);
    const failures = [...(run?.found.failures.values() ?? [])];
    if (failures.some(({ stopped }) => stopped)) stops++;
    if (failsToLoad) loadError ??= results.error ?? undefined;
    // A row shows one cause, and an error is the likelier one.
    const cause = failures[0] && !failures[0].error ? run!.playback.session.ineffectiveSettings : undefined;
    parts.push({ ...results, error: results.error ?? cause ?? null });
    yield;
  }
  return {
    ...graded(file, parts, transcripts),
    ...(loadError && { loadError }),
    ...(runsOwnChecks && { ownChecks: runOwnChecks(submission, settings, host) }),
  };
}

/** Replays each transcript on a student's program, in a session of its own. `files` are the student's. A fault of ours is thrown. */
export function* grading(name: string, files: Files, exam: Exam): Generator<void, Results, void> {
  let program: Program;
  try {
    program = files.program(name);
  } catch (error) {
    return ungraded(name, whyUnusable(error), exam);
  }
  const isEmpty = program.forms.length === (program.dialect ? 1 : 0);
  return isEmpty ? ungraded(name, "the program is empty", exam) : yield* gradeProgram({ program, files }, exam);
}

export function gradeSubmission(name: string, files: Files, exam: Exam): Results {
  for (const steps = grading(name, files, exam); ; ) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
