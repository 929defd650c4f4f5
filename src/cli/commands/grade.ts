import { gradeSubmission, ungraded } from "../../grading/index.js";
import type { Results } from "../../report/index.js";
import { SetupError } from "../../session/index.js";
import { nodeHost, readText } from "../io/host.js";
import { programsIn, transcriptsIn } from "../io/paths.js";
import { readTranscript, requireTranscript } from "../io/transcripts.js";
import type { Invocation } from "./invocation.js";
import { printReport, timed, withProgress } from "./reporting.js";

export function grade({ paths, against = [], settings, reporter }: Invocation): number {
  const host = nodeHost();
  const files = transcriptsIn(against).map(({ path, isNamed }) => ({ isNamed, ...readTranscript(path) }));
  const transcripts = files
    .filter((file) => file.isNamed || !("problem" in file && file.problem === "empty"))
    .map(requireTranscript);
  if (transcripts.length === 0) throw new SetupError(`nothing to check: no transcript in ${against.join(", ")}`);
  // A missing word file is the teacher's to fix, and must not cost every student.
  for (const { settings: header, exchanges } of transcripts) {
    const words = header.words ?? settings.words;
    if (words && exchanges[0]!.attachments.length === 0) host.files.words(words);
  }
  const programs = programsIn(paths);
  if (reporter === "gradescope" && programs.length > 1)
    throw new SetupError(`the gradescope reporter takes exactly one program, not ${programs.length}`);

  const results: Results[] = [];
  let isWrongCall = false;
  withProgress(programs, ({ path, isNamed }) => {
    try {
      results.push(timed(() => gradeSubmission(readText(path), path, transcripts, settings, host)));
    } catch (error) {
      // A fault of ours ends the run, so that it is never taken for a score.
      if (!(error instanceof SetupError)) throw error;
      results.push(ungraded(path, error.message, transcripts));
      isWrongCall ||= isNamed;
    }
  });
  return printReport(
    { command: "grade", results, passedOver: files.length - transcripts.length },
    reporter,
    isWrongCall,
  );
}
