import type { Check, Results } from "../report/index.js";
import {
  type Host,
  locatedMessage,
  type Program,
  readProgram,
  SchemeError,
  type Settings,
  STEP_BUDGETS,
} from "../session/index.js";
import { unreached } from "./checks.js";
import type { Transcript } from "./parse.js";
import { judge } from "./replay.js";

/** After this many transcripts have ended at a limit, the rest are not run. */
const MAX_STOPS = 5;
/** A program's work over all transcripts, in steps: so many times the budget of one expression, and more for each input. */
const POOL_IN_BUDGETS = 6;
const POOL_PER_INPUT = 50_000;

/** Correct programs draw in different ways, so a seed means nothing. The secrets say which words must be possible. */
function gradingSettings({ settings }: Transcript, given: Settings): Settings {
  const { seed: _, secrets, ...others } = { maxSteps: STEP_BUDGETS.grade, ...given, ...settings };
  const words = others.words ?? (secrets && [...new Set(secrets)]);
  return words ? { ...others, words } : others;
}

/** Results out of the same total as any other program's, for one that cannot be run at all. */
export function ungraded(name: string, error: string, transcripts: readonly Transcript[]): Results {
  return { name, error, checks: transcripts.flatMap((transcript) => unreached(transcript, name, error).checks) };
}

function gradeProgram(program: Program, transcripts: readonly Transcript[], given: Settings, host: Host): Results {
  const settings = transcripts.map((transcript) => gradingSettings(transcript, given));
  const budget = settings.reduce((most: number, { maxSteps = 0 }) => Math.max(most, maxSteps), STEP_BUDGETS.grade);
  let pool = transcripts.reduce(
    (steps, { entries }) => steps + POOL_PER_INPUT * entries.length,
    POOL_IN_BUDGETS * budget,
  );
  let stops = 0;
  let error: string | null = null;
  const checks = transcripts.flatMap((transcript, index): readonly Check[] => {
    if (pool <= 0 || stops === MAX_STOPS) {
      error ??= "stopped: too many steps over all transcripts";
      return unreached(transcript, program.file, error).checks;
    }
    const policy = { purpose: "grade", allowance: pool } as const;
    const { results, found } = judge(transcript, settings[index]!, { ...host, seed: 0 }, policy, {
      purpose: "grade",
      program,
    });
    pool -= found?.work ?? 0;
    if ([...(found?.failures.values() ?? [])].some(({ stopped }) => stopped)) stops++;
    error ??= results.error;
    return results.checks;
  });
  return { name: program.file, error, checks };
}

/** Replays each transcript on a student's program, in a session of its own. */
export function grade(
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
