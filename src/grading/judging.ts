import { BLANK, builtInWords } from "../hangman/index.js";
import { totals } from "../report/index.js";
import type { Host, Settings, Submission } from "../session/index.js";
import { Evaluation, STEP_BUDGETS } from "../session/index.js";
import type { Action, Bound, Playback, Replayed, Spares, Transcript } from "../transcript/index.js";
import {
  hasPassed,
  heldToSecrets,
  isAnyLines,
  preparePlayback,
  search,
  USUAL_BOUND,
  verdicts,
  withPlayback,
} from "../transcript/index.js";
import { findCrashes, hasCrashed } from "./probing.js";

/** Enough for the book's words. A program that needs more is searched again with its words replaced. */
const BRIEF_BOUND: Bound = { base: 300_000, perAction: 10_000 };

const runsAway = ({ stopped, exit }: Evaluation): boolean => stopped || exit !== undefined;

/** Only draws in inputs that say nothing of their output are searched, so a game that picks a new word at each guess fails. */
function asGraded(playback: Playback): Playback {
  const { actions, loading, transcript } = playback;
  const graded = actions.map(
    (action, index): Action => ({
      ...action,
      isSearched: index < loading || transcript.exchanges[index - loading]!.expected.every(isAnyLines),
      accepts: (evaluation) => evaluation.exit === undefined && action.accepts(evaluation),
      isFinal: runsAway,
      ends: (evaluation) => runsAway(evaluation) || action.ends(evaluation),
    }),
  );
  return { ...playback, actions: graded };
}

function searchAndProbe(playback: Playback, bound: Bound): Replayed {
  const crashes = findCrashes(playback);
  const fatal = [...crashes].find(([index, crash]) => playback.actions[index]!.ends(crash));
  const found = search(playback.session.timeline, playback.actions.slice(0, fatal?.[0]), { bound });
  const reached = fatal && found.reached === fatal[0] && !found.isCutShort ? fatal[0] + 1 : found.reached;
  const failures = new Map(
    [...found.failures, ...crashes].filter(([index]) => index < reached).sort(([left], [right]) => left - right),
  );
  return verdicts(playback, { ...found, failures, reached });
}

/** Whether the first thing to go wrong is an error, which no other list of words could excuse. */
function crashesFirst({ run }: Replayed): boolean {
  const [first] = run?.found.failures.values() ?? [];
  return !run || (first !== undefined && hasCrashed(first));
}

export interface Judged extends Replayed {
  /** Whether the program failed before it was given anything of the transcript's. */
  readonly failsToLoad?: boolean;
}

/** Replays one transcript on a program: as it was written and, if it cannot print it so, with its lists replaced. */
export function judge(
  submission: Submission,
  transcript: Transcript,
  given: Settings,
  host: Host,
  spares?: Spares,
): Judged {
  // Correct programs draw in different ways, so a seed means nothing.
  const { seed: _, ...settings }: Settings = { maxSteps: STEP_BUDGETS.grade, ...given, ...transcript.settings };
  const { secrets = [], words, parts, ...asWritten } = settings;
  const replayWith = (chosen: Settings, bound: Bound): Replayed =>
    withPlayback(
      transcript,
      () => preparePlayback(transcript, chosen, { ...host, random: () => 0 }, { submission }, spares),
      (playback) => searchAndProbe(asGraded(chosen.secrets ? playback : heldToSecrets(playback, secrets)), bound),
    );
  const hasLists = secrets.length > 0 || words !== undefined || parts !== undefined;
  const written = replayWith(asWritten, hasLists ? BRIEF_BOUND : USUAL_BOUND);
  const failsToLoad =
    !written.run || [...written.run.found.failures.keys()].some((index) => index < written.run!.playback.loading);
  if (!hasLists || hasPassed(written) || crashesFirst(written)) return { ...written, failsToLoad };
  const passes = ({ results }: Replayed): number => totals([results]).passed;
  let best = replayWith(settings, USUAL_BOUND);
  // A secret does not reach a game that has taken its words while loading. Then the secrets go first in
  // its list. Other words follow them, or a game that draws again at each guess would pass.
  if (!hasPassed(best) && words === undefined && secrets.some((secret) => secret !== BLANK)) {
    const listed = replayWith(
      {
        ...asWritten,
        parts,
        words: [...new Set([...secrets.filter((secret) => secret !== BLANK), ...builtInWords("htdp")])],
      },
      BRIEF_BOUND,
    );
    if (passes(listed) > passes(best)) best = listed;
  }
  return passes(written) > passes(best) && !written.run!.found.isCutShort ? written : best;
}
