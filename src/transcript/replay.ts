import { type Check, type Results, stoppedResults } from "../report/index.js";
import {
  Evaluation,
  type Host,
  locatedMessage,
  type Opening,
  SchemeError,
  Session,
  type Settings,
  SetupError,
  STEP_BUDGETS,
  type Subject,
} from "../session/index.js";
import { printedLines } from "./lines.js";
import type { Entry, Transcript } from "./parse.js";
import { type Found, type Policy, type Step, search } from "./search.js";
import { suspicionAbout } from "./suspicion.js";

/** A transcript's session, and its loaded forms and inputs as steps. */
export interface Stage {
  readonly session: Session;
  readonly steps: readonly Step[];
  /** How many steps come before the first input. */
  readonly loading: number;
}

export interface Replayed {
  readonly results: Results;
  /** Absent if the transcript's programs or words could not be read. */
  readonly found?: Found;
  /** What each input that failed printed. */
  readonly mismatches: ReadonlyMap<Entry, Evaluation>;
}

/** Reports keep this much of an endless output. */
const MAX_REPORTED = 20_000;
const LENIENT: Policy = { strict: false, allowance: Number.POSITIVE_INFINITY };

function printsExpected({ expected }: Entry, { text }: Evaluation): boolean {
  if (text === "") return expected.length === 0;
  if (expected.length === 1 && text === `${expected[0]!.text}\n`) return true;
  const lines = printedLines(text, expected.length + 1);
  return lines.length === expected.length && lines.every((line, index) => line === expected[index]!.text);
}

function loadingStep(session: Session, opening: Opening, searched: boolean): Step {
  return {
    searched,
    perform: () => Evaluation.of(session.open(opening)),
    accepts: ({ error, exit }) => !error && exit === undefined,
    ends: () => true,
  };
}

/** Throws a `SetupError` or a `SchemeError` if a file that the settings name is unusable. */
export function setStage({ file, entries }: Transcript, settings: Settings, host: Host, subject?: Subject): Stage {
  const attached = new Map<string, string>();
  const attach = (entry: Entry | undefined): void => {
    for (const { path, lines } of entry?.attachments ?? []) attached.set(path, lines.join("\n"));
  };
  attach(entries[0]);
  const files = entries.some(({ attachments }) => attachments.length > 0) ? host.files.withTexts(attached) : host.files;
  const session = new Session(settings, { ...host, files, file }, subject);
  const unpinned = settings.seed === undefined;
  const loading = session.openings().map((opening) => loadingStep(session, opening, unpinned));
  const inputs = entries.map(
    (entry): Step => ({
      searched: unpinned && (!subject || entry.expected.length === 0),
      perform() {
        attach(entry);
        return Evaluation.of(session.run(entry.input));
      },
      accepts: (evaluation) =>
        printsExpected(entry, evaluation) && (evaluation.exit === undefined || (!subject && entry === entries.at(-1))),
      ends: ({ exit, stopped }) => exit !== undefined || (subject !== undefined && stopped),
    }),
  );
  return { session, steps: [...loading, ...inputs], loading: loading.length };
}

/** The results of a transcript that stopped before its first input. */
export function unreached({ file, entries }: Transcript, name: string, error: string): Results {
  return stoppedResults(
    name,
    error,
    entries.map((entry) => unreachedCheck(file, entry, error)),
  );
}

const expectedText = ({ expected }: Entry): string => expected.map(({ text }) => text).join("\n");

function unreachedCheck(file: string, entry: Entry, reason: string): Check {
  return {
    status: "unreached",
    file,
    line: entry.line,
    input: entry.source,
    expected: expectedText(entry),
    actual: `not reached: ${reason}`,
  };
}

function failedCheck(file: string, entry: Entry, { text, error }: Evaluation, note: string | undefined): Check {
  const actual = printedLines(
    text.length > MAX_REPORTED ? `${text.slice(0, MAX_REPORTED)}\n...\n${error?.message ?? ""}` : text,
  ).join("\n");
  const where =
    error?.place?.file !== undefined && `the error is at ${error.place.file}:${error.place.line}:${error.place.column}`;
  const hint =
    suspicionAbout(entry, actual, error !== undefined)?.message ??
    [note, where, error?.hint].filter(Boolean).join("; ");
  return {
    status: "failed",
    file,
    line: entry.line,
    input: entry.source,
    expected: expectedText(entry),
    actual,
    ...(hint && { hint }),
  };
}

/** Why a failed step kept the steps after it from running, if it did. */
function stopReason(
  { file, entries }: Transcript,
  { steps, loading }: Stage,
  { failures, reached, cutShort }: Found,
): string | undefined {
  const describe = ({ error }: Evaluation): string => (error ? locatedMessage(error) : "exit was called");
  const failedLoad = [...failures].find(([index]) => index < loading)?.[1];
  if (failedLoad) return `while loading: ${describe(failedLoad)}`;
  const place = `${file}:${entries[Math.max(0, reached - 1 - loading)]!.line}`;
  const last = failures.get(reached - 1);
  if (last && steps[reached - 1]!.ends(last)) return `${place}: ${last.error?.message ?? describe(last)}`;
  return cutShort
    ? `${place}: the search for random draws was cut short by its bound; pin them with seed or secrets`
    : undefined;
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
  const reason = stopReason(transcript, stage, found);
  if (reason?.startsWith("while loading")) return { results: unreached(transcript, file, reason), found, mismatches };
  const { unsteered } = stage.session;
  const note =
    unsteered.length > 0
      ? `the program has no definition of ${unsteered.join(" or ")} for the settings to replace`
      : undefined;
  const checks = entries.map((entry, index): Check => {
    if (stage.loading + index >= found.reached) return unreachedCheck(file, entry, reason!);
    const evaluation = found.failures.get(stage.loading + index);
    if (!evaluation) return { status: "passed", file, line: entry.line, input: entry.source };
    mismatches.set(entry, evaluation);
    return failedCheck(file, entry, evaluation, note);
  });
  const error = reason ?? (subject && mismatches.size > 0 ? note : undefined) ?? null;
  return { results: { name: file, error, checks }, found, mismatches };
}

/** The header wins over the caller's settings. */
export function replaySettings({ settings }: Transcript, given: Settings): Settings {
  return { maxSteps: STEP_BUDGETS.replay, ...given, ...settings };
}

export function replayTranscript(transcript: Transcript, given: Settings, host: Host): Replayed {
  return judge(transcript, replaySettings(transcript, given), host, LENIENT);
}
