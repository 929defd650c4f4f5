import { isFailed, type Results, stoppedResults } from "../report/index.js";
import type { Evaluation, Host, Settings } from "../session/index.js";
import { likelyMistakeIn } from "./format/likely-mistakes.js";
import { MAX_TRANSCRIPT_SIZE } from "./format/lines.js";
import type { Exchange, Transcript } from "./format/parse.js";
import { rewrite } from "./format/rewrite.js";
import { tapeLines, tapeOf } from "./format/write.js";
import { leastHarmfulPlan } from "./least-harm.js";
import { openTranscript } from "./open.js";
import { preparePlayback } from "./playback.js";
import type { Replayed } from "./replay.js";
import { replayTranscript } from "./replay.js";
import { Attempts } from "./search/attempts.js";
import { FIRST_OUTCOMES } from "./search/plans.js";
import { USUAL_BOUND } from "./search/search.js";

export interface Updated {
  /** The file's new text. Undefined if it passes as it is, or must not be changed. */
  readonly text?: string;
  readonly results: Results;
}

function obstacle(file: string, exchange: Exchange, { text, error, stopped }: Evaluation): string | undefined {
  if (stopped) return `${file}:${exchange.line}: a limit stopped this input`;
  const mistake = likelyMistakeIn(exchange, text, error !== undefined);
  return mistake?.blocksUpdate ? `${file}: ${mistake.message}` : undefined;
}

/** For each input that read the clock, the line that makes a replay read the same. */
function clockNotes(
  { playback: { transcript, settings }, found }: NonNullable<Replayed["run"]>,
  host: Host,
): Map<Exchange, string[]> {
  const { session, actions, loading } = preparePlayback(transcript, settings, host);
  const attempts = new Attempts(session.timeline, actions);
  const notes = new Map<Exchange, string[]>();
  for (const index of actions.keys()) {
    const exchange = transcript.exchanges[Math.max(0, index - loading)]!;
    const { events } = attempts.run(index, found.plans.get(index) ?? FIRST_OUTCOMES).evaluation;
    notes.set(exchange, [...(notes.get(exchange) ?? []), ...tapeLines(tapeOf(events))]);
  }
  return notes;
}

/** Accepts what a transcript prints, unless that would record an accident. The new text is known to replay. */
export function update(text: string, transcript: Transcript, given: Settings, host: Host): Updated {
  const { file } = transcript;
  let readsClock = false;
  const expectsOutput = (after: number): boolean => (transcript.exchanges.at(-1 - after)?.expected.length ?? 0) > 0;
  // The clock stands still, so that every attempt reads the same time.
  const time = host.now();
  const now = (): number => {
    readsClock = true;
    return time;
  };
  const { results, mismatches, run } = replayTranscript(
    transcript,
    given,
    { ...host, now },
    {
      bound: USUAL_BOUND,
      settleOn: (attempts, index, plan) => leastHarmfulPlan(attempts, index, plan, expectsOutput),
    },
  );
  const refused = (reason: string): Updated => ({
    results: stoppedResults(file, `not updated: ${reason}`, results.checks),
  });
  if (results.error !== null) return refused(results.error);
  if (mismatches.size === 0) return { results };
  for (const [exchange, evaluation] of mismatches) {
    const reason = obstacle(file, exchange, evaluation);
    if (reason) return refused(reason);
  }
  const accepted = rewrite(text, mismatches, readsClock ? clockNotes(run!, { ...host, now: () => time }) : new Map());
  if (new TextEncoder().encode(accepted).length > MAX_TRANSCRIPT_SIZE)
    return refused(`${file} would be larger than ${MAX_TRANSCRIPT_SIZE / 1e6} MB`);
  const opened = openTranscript(accepted, file);
  const again = "transcript" in opened ? replayTranscript(opened.transcript, given, host).results : opened.results;
  const failure = again.checks.find(isFailed);
  if (failure) return refused(again.error ?? `${file}:${failure.line}: this input prints something else each time`);
  return { text: accepted, results: again };
}
