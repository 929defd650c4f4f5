import type { Mark, Results } from "../report/index.js";
import { isFailed } from "../report/index.js";
import type { Host, Program, Settings } from "../session/index.js";
import { locatedMessage, readProgram, SchemeError } from "../session/index.js";
import { shownPath } from "../text/index.js";
import type { Transcript } from "../transcript/index.js";
import { unreached } from "../transcript/index.js";
import { judge } from "./judging.js";

/** After this many transcripts have ended at a limit, the program has run away, and the rest are not run. */
const MAX_STOPS = 5;

function graded(name: string, parts: readonly Results[], transcripts: readonly Transcript[]): Results {
  const marks = parts.map(({ checks }, index): Mark => {
    const {
      file,
      marking: { points, visibility },
    } = transcripts[index]!;
    const passed = checks.filter((check) => !isFailed(check)).length;
    const score = points === undefined ? passed : passed === checks.length ? points : 0;
    return { transcript: file, visibility, score, outOf: points ?? checks.length, checks };
  });
  const error = parts.find((part) => part.error !== null)?.error ?? null;
  return { name: shownPath(name), error, checks: parts.flatMap(({ checks }) => checks), marks };
}

/** Results out of the same total as any other program's, for one that cannot be run at all. */
export function ungraded(name: string, error: string, transcripts: readonly Transcript[]): Results {
  return graded(
    name,
    transcripts.map((transcript) => unreached(transcript, name, error)),
    transcripts,
  );
}

function gradeProgram(program: Program, transcripts: readonly Transcript[], given: Settings, host: Host): Results {
  let stops = 0;
  const parts = transcripts.map((transcript) => {
    if (stops === MAX_STOPS)
      return unreached(transcript, program.file, `stopped: ${MAX_STOPS} earlier transcripts ran into a limit`);
    const { results, run } = judge(program, transcript, given, host);
    if ([...(run?.found.failures.values() ?? [])].some(({ stopped }) => stopped)) stops++;
    // A row shows one cause, and an error is the likelier one.
    const [first] = run?.found.failures.values() ?? [];
    const cause = first && !first.error ? run!.playback.session.ineffectiveSettings : undefined;
    return { ...results, error: results.error ?? cause ?? null };
  });
  return graded(program.file, parts, transcripts);
}

/** Replays each transcript on a student's program, in a session of its own. A fault of ours is thrown. */
export function gradeSubmission(
  text: string,
  name: string,
  transcripts: readonly Transcript[],
  given: Settings,
  host: Host,
): Results {
  let program: Program;
  try {
    program = readProgram(text, name);
  } catch (error) {
    if (!(error instanceof SchemeError)) throw error;
    return ungraded(name, locatedMessage(error), transcripts);
  }
  const isEmpty = program.forms.length === (program.dialect ? 1 : 0);
  return isEmpty
    ? ungraded(name, "the program is empty", transcripts)
    : gradeProgram(program, transcripts, given, host);
}
