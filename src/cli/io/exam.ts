import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import type { Exam, PackedExam } from "../../grading/index.js";
import { packed } from "../../grading/index.js";
import type { Settings } from "../../session/index.js";
import { SetupError, wordFileOf } from "../../session/index.js";
import { nodeHost, withSlashes } from "./host.js";
import { transcriptsIn } from "./paths.js";
import { warn } from "./streams.js";
import { readTranscript, requireTranscript } from "./transcripts.js";

/** Reads what `--against` names. Throws a `SetupError`, since a fault in it is the teacher's and must not cost every student. */
export function readExam(against: readonly string[], settings: Settings): Exam & { readonly passedOver: number } {
  const host = nodeHost();
  const files = transcriptsIn(against).map(({ path, isNamed }) => ({ isNamed, ...readTranscript(path) }));
  const transcripts = files
    .filter((file) => file.isNamed || !("problem" in file && file.problem === "empty"))
    .map(requireTranscript);
  if (transcripts.length === 0) throw new SetupError(`nothing to check: no transcript in ${against.join(", ")}`);
  for (const { settings: header, exchanges, warnings } of transcripts) {
    warnings.forEach(warn);
    const words = header.words ?? settings.words;
    if (words && exchanges[0]!.attachments.length === 0) host.files.words(words);
  }
  return { transcripts, settings, host, passedOver: files.length - transcripts.length };
}

/** The exam with paths that start at the folder which holds all its files, and say nothing of what is above. */
export function packExam(exam: Exam): PackedExam {
  const absolute = exam.transcripts.find(
    ({ file, settings }) => !isAbsolute(file) && isAbsolute(wordFileOf(settings) ?? ""),
  );
  if (absolute) throw new SetupError(`${absolute.file}: give the word file by a relative path, so that it can travel`);
  return packed(exam, (given) => {
    const paths = given.map((path) => resolve(path));
    let root = dirname(paths[0]!);
    while (root !== dirname(root) && !paths.every((path) => path.startsWith(root + sep))) root = dirname(root);
    return (path) => withSlashes(relative(root, path));
  });
}
