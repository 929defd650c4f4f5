import type { Check, Results } from "../report/index.js";
import { isFailed, resultsOf } from "../report/index.js";
import type { Host, Settings } from "../session/index.js";
import { Evaluation, locatedMessage, STEP_BUDGETS, whyUnusable } from "../session/index.js";
import { failedCheck, unreached, unreachedCheck } from "./checks.js";
import type { Exchange, Transcript } from "./format/parse.js";
import type { Playback, Spares } from "./playback.js";
import { heldToSecrets, preparePlayback } from "./playback.js";
import type { Found, SearchOptions } from "./search/search.js";
import { search, USUAL_BOUND } from "./search/search.js";

export interface Replayed {
  readonly results: Results;
  /** What each input that failed printed. */
  readonly mismatches: ReadonlyMap<Exchange, Evaluation>;
  /** Absent if the transcript's programs or words could not be read. */
  readonly run?: { readonly playback: Playback; readonly found: Found };
}

const ending = ({ error }: Evaluation): string => (error ? locatedMessage(error) : "exit was called");

/** Why the actions after some input were not run, if they were not. */
function stopReason(
  { transcript, actions, loading }: Playback,
  { failures, reached, isCutShort }: Found,
): string | undefined {
  const placeOf = (index: number): string =>
    `${transcript.file}:${transcript.exchanges[Math.max(0, index - loading)]!.line}`;
  if (isCutShort)
    return `${placeOf(reached)}: the search for random draws was cut short by its bound; pin them with seed or secrets`;
  const last = failures.get(reached - 1);
  return last && actions[reached - 1]!.ends(last)
    ? `${placeOf(reached - 1)}: ${last.error?.message ?? ending(last)}`
    : undefined;
}

/** Turns what a search found into a verdict on each input. */
export function verdicts(playback: Playback, found: Found): Replayed {
  const { transcript, session, loading } = playback;
  const { file, exchanges, warnings } = transcript;
  const mismatches = new Map<Exchange, Evaluation>();
  const run = { playback, found };
  // A program that counts on its own list fails in a way that its writer never saw.
  const replaced = ({ error }: Evaluation): string | undefined =>
    error?.cause === "program" && session.replacements.made.size > 0
      ? `the settings replaced ${[...session.replacements.made].join(" and ")}`
      : undefined;
  const failedLoad = [...found.failures].find(([index]) => index < loading)?.[1];
  if (failedLoad) {
    const cause = replaced(failedLoad);
    return {
      results: unreached(transcript, file, `while loading: ${ending(failedLoad)}${cause ? ` (${cause})` : ""}`),
      mismatches,
      run,
    };
  }
  const reason = stopReason(playback, found);
  const checks = exchanges.map((exchange, index): Check => {
    if (loading + index >= found.reached) return unreachedCheck(file, exchange, reason!);
    const evaluation = found.failures.get(loading + index);
    if (!evaluation) return { status: "passed", file, line: exchange.line, input: exchange.source };
    mismatches.set(exchange, evaluation);
    return failedCheck(file, exchange, evaluation, session.ineffectiveSettings ?? replaced(evaluation));
  });
  return { results: resultsOf({ name: file, error: reason ?? null, checks, warnings }), mismatches, run };
}

/** Gives a playback to `judge`, unless a file that it needs is unusable. */
export function withPlayback(
  transcript: Transcript,
  prepare: () => Playback,
  judge: (playback: Playback) => Replayed,
): Replayed {
  let playback: Playback;
  try {
    playback = prepare();
  } catch (error) {
    return { results: unreached(transcript, transcript.file, whyUnusable(error)), mismatches: new Map() };
  }
  return judge(playback);
}

export const hasPassed = ({ results }: Replayed): boolean => !results.checks.some(isFailed);

export function replayTranscript(
  transcript: Transcript,
  given: Settings,
  host: Host,
  { spares, bound = USUAL_BOUND, settleOn }: Partial<SearchOptions> & { readonly spares?: Spares } = {},
): Replayed {
  // The header wins over the caller's settings.
  const settings: Settings = { maxSteps: STEP_BUDGETS.replay, ...given, ...transcript.settings };
  const replayWith = (chosen: Settings, secrets: readonly string[] = []): Replayed =>
    withPlayback(
      transcript,
      () => preparePlayback(transcript, chosen, host, undefined, spares),
      (prepared) => {
        const playback = secrets.length > 0 ? heldToSecrets(prepared, secrets) : prepared;
        return verdicts(playback, search(playback.session.timeline, playback.actions, { bound, settleOn }));
      },
    );
  const replayed = replayWith(settings);
  const session = replayed.run?.playback.session;
  if (hasPassed(replayed) || !session?.ownGame.isInUse) return replayed;
  // A game that keeps its words out of reach may still draw the secrets itself. And in a recording of format 1, which
  // has a seed, secrets did not pin a program's own game, and only WORDS and PARTS in capitals were replaced.
  const { secrets = [], ...unpinned } = settings;
  const uncapitalised = [...session.replacements.made].filter((name) => name !== name.toUpperCase());
  const omitted = Object.fromEntries(
    settings.seed === undefined ? [] : uncapitalised.map((name) => [name.toLowerCase(), undefined]),
  );
  if (secrets.length === 0 && Object.keys(omitted).length === 0) return replayed;
  const asWritten = replayWith({ ...unpinned, ...omitted }, settings.seed === undefined ? secrets : []);
  return hasPassed(asWritten) ? asWritten : replayed;
}
