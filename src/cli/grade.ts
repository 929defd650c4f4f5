import type { Results } from "../report/index.js";
import { SetupError } from "../session/index.js";
import { grade as gradeText, ungraded } from "../transcript/index.js";
import type { Invocation } from "./arguments.js";
import { nodeHost, readText } from "./host.js";
import { programsIn, transcriptsIn } from "./paths.js";
import { printReport, withProgress } from "./reporting.js";
import { readTranscript, requireTranscript } from "./transcripts.js";

export function grade({ paths, against, settings, reporter }: Invocation): number {
  const host = nodeHost();
  const files = transcriptsIn(against).map(({ path, isNamed }) => ({ isNamed, ...readTranscript(path) }));
  const transcripts = files
    .filter((file) => file.isNamed || !("problem" in file && file.problem === "empty"))
    .map(requireTranscript);
  if (transcripts.length === 0) throw new SetupError(`nothing to check: no transcript in ${against.join(", ")}`);
  // A missing word file is the teacher's to fix, and must not cost every student.
  for (const { settings: header, entries } of transcripts) {
    const words = header.words ?? settings.words;
    if (words && entries[0]!.attachments.length === 0) host.files.words(words);
  }
  const programs = programsIn(paths);
  if (reporter === "gradescope" && programs.length > 1)
    throw new SetupError(`the gradescope reporter takes exactly one program, not ${programs.length}`);

  const results: Results[] = [];
  let isWrongCall = false;
  withProgress(programs, ({ path, isNamed }) => {
    try {
      results.push(gradeText(readText(path), path, transcripts, settings, host));
    } catch (error) {
      // Whatever goes wrong with one program, the others are still graded.
      results.push(ungraded(path, error instanceof Error ? error.message : String(error), transcripts));
      isWrongCall ||= isNamed && error instanceof SetupError;
    }
  });
  return printReport(
    { command: "grade", results, passedOver: files.length - transcripts.length },
    reporter,
    isWrongCall,
  );
}
