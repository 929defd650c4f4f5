import type { Check, Results } from "../report/index.js";
import {
  type Evaluation,
  type Host,
  locatedMessage,
  SchemeError,
  type Settings,
  SetupError,
  STEP_BUDGETS,
  type Subject,
} from "../session/index.js";
import { failedCheck, unreached, unreachedCheck } from "./checks.js";
import type { Entry, Transcript } from "./parse.js";
import { type Found, type Policy, search } from "./search.js";
import { type Stage, setStage } from "./stage.js";

export interface Replayed {
  readonly results: Results;
  /** Absent if the transcript's programs or words could not be read. */
  readonly found?: Found;
  /** What each input that failed printed. */
  readonly mismatches: ReadonlyMap<Entry, Evaluation>;
}

const ending = ({ error }: Evaluation): string => (error ? locatedMessage(error) : "exit was called");

/** Why the steps after some input were not run, if they were not. */
function stopReason(
  { file, entries }: Transcript,
  { steps, loading }: Stage,
  found: Found,
  { purpose }: Policy,
): string | undefined {
  const place = `${file}:${entries[Math.max(0, found.reached - 1 - loading)]!.line}`;
  const last = found.failures.get(found.reached - 1);
  if (last && steps[found.reached - 1]!.ends(last)) return `${place}: ${last.error?.message ?? ending(last)}`;
  const advice = purpose === "grade" ? "" : "; pin them with seed or secrets";
  return found.cutShort ? `${place}: the search for random draws was cut short by its bound${advice}` : undefined;
}

export function judge(
  transcript: Transcript,
  settings: Settings,
  host: Host,
  policy: Policy,
  subject?: Subject,
): Replayed {
  const { file, entries } = transcript;
  const mismatches = new Map<Entry, Evaluation>();
  let stage: Stage;
  try {
    stage = setStage(transcript, settings, host, subject);
  } catch (error) {
    if (!(error instanceof SetupError || error instanceof SchemeError)) throw error;
    return {
      results: unreached(transcript, file, error instanceof SchemeError ? locatedMessage(error) : error.message),
      mismatches,
    };
  }
  const found = search(stage.session, stage.steps, policy);
  const { unsteered, steered } = stage.session;
  // A program that counts on its own list, as (third WORDS) does, fails in a way that its writer never saw.
  const replaced = ({ error }: Evaluation): string | undefined =>
    error?.cause === "program" && steered.length > 0 ? `the settings replaced ${steered.join(" and ")}` : undefined;
  const failedLoad = [...found.failures].find(([index]) => index < stage.loading)?.[1];
  if (failedLoad) {
    const cause = replaced(failedLoad);
    const error = `while loading: ${ending(failedLoad)}${cause ? ` (${cause})` : ""}`;
    return { results: unreached(transcript, file, error), found, mismatches };
  }
  const reason = stopReason(transcript, stage, found, policy);
  const checks = entries.map((entry, index): Check => {
    if (stage.loading + index >= found.reached) return unreachedCheck(file, entry, reason!);
    const evaluation = found.failures.get(stage.loading + index);
    if (!evaluation) return { status: "passed", file, line: entry.line, input: entry.source };
    mismatches.set(entry, evaluation);
    return failedCheck(file, entry, evaluation, unsteered ?? replaced(evaluation));
  });
  const [firstMismatch] = mismatches.values();
  // A grade's row shows one cause, and an error is the likelier one.
  const error = reason ?? (subject && firstMismatch && !firstMismatch.error ? unsteered : undefined) ?? null;
  return { results: { name: file, error, checks }, found, mismatches };
}

/** The header wins over the caller's settings. */
export function replaySettings({ settings }: Transcript, given: Settings): Settings {
  return { maxSteps: STEP_BUDGETS.replay, ...given, ...settings };
}

export function replayTranscript(
  transcript: Transcript,
  given: Settings,
  host: Host,
  purpose: "replay" | "update" = "replay",
): Replayed {
  return judge(transcript, replaySettings(transcript, given), host, { purpose, allowance: Number.POSITIVE_INFINITY });
}
