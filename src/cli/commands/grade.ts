import { dirname, join, resolve, sep } from "node:path";
import type { Entry, Exam } from "../../grading/index.js";
import { gradeSubmission, gradeWork, isClutter, ProgramFinder, rosterOf } from "../../grading/index.js";
import type { Results } from "../../report/index.js";
import { labelOf } from "../../report/index.js";
import { Files, SetupError, textOfFile } from "../../session/index.js";
import { shownPath } from "../../text/index.js";
import { readExam } from "../io/exam.js";
import { exportEntries, folderEntries, isZip } from "../io/exports.js";
import { readBytes } from "../io/host.js";
import type { Source } from "../io/paths.js";
import { isFolder, programsIn } from "../io/paths.js";
import { warn } from "../io/streams.js";
import { unzip } from "../io/zip.js";
import { writeFeedback } from "./feedback-files.js";
import type { Invocation } from "./invocation.js";
import { printReport, timed, withProgress } from "./reporting.js";

interface Job {
  readonly path: string;
  readonly grade: () => Results;
}

function classJobs(path: string, feedback: string | undefined, finder: ProgramFinder, exam: Exam): Job[] {
  const isFeedback = (entry: Entry): boolean =>
    feedback !== undefined && resolve(path, entry.path.split("/")[0]!) === resolve(feedback);
  const roster = rosterOf(
    exportEntries(path).filter((entry) => !isFeedback(entry)),
    (file) => isZip(file.name) || finder.isAnswer(file),
  );
  if (roster.length === 0) throw new SetupError(`no student's work in ${path}`);
  return roster.map(({ files, student, ...owner }) => ({
    path: student,
    grade: () => ({ ...gradeWork(files, finder, exam, unzip), owner: { ...owner, student: shownPath(student) } }),
  }));
}

/** Without `--class` nothing says whose a file is. One that is an answer by itself, and lies among the programs, is another student's. */
function programJobs(sources: readonly Source[], finder: ProgramFinder, exam: Exam): Job[] {
  const graded = new Set(sources.map(({ path }) => resolve(path)));
  return sources.map(({ path: program }) => {
    const isAmongAll = (): boolean =>
      [...graded].every((path) => path.startsWith(join(resolve(dirname(program)), sep)));
    const files = new Files((path, within) => {
      const bytes = readBytes(path, within);
      if (path !== program && finder.answers(textOfFile(bytes, path)) && (graded.has(resolve(path)) || isAmongAll()))
        throw new Error(
          "it is an answer by itself, and may be a classmate's; --class keeps each student's files together",
        );
      return bytes;
    });
    return { path: program, grade: () => gradeSubmission(program, files, exam) };
  });
}

export function grade({ paths, against = [], class: given, feedback, settings, reporter }: Invocation): number {
  const classPath = given ?? paths.find(isZip);
  if (classPath === undefined && paths.length === 0)
    throw new SetupError("name the programs to grade, or a class's export with --class");
  if (classPath !== undefined && paths.length > Number(given === undefined))
    throw new SetupError(`${classPath} is a whole class, and is graded by itself`);
  const isForGradescope = reporter === "gradescope";
  const exam = {
    ...readExam(against, settings),
    runsOwnChecks: isForGradescope || (classPath ?? feedback) !== undefined,
  };
  const finder = new ProgramFinder(exam);
  const isOneStudent = isForGradescope && paths.length === 1 && isFolder(paths[0]!);
  const sources = classPath !== undefined || isOneStudent ? [] : programsIn(paths);
  const gradeFolder = (): Results =>
    gradeWork(
      folderEntries(paths[0]!)
        .map((entry) => ({ ...entry, name: entry.path }))
        .filter(({ name }) => !isClutter(name)),
      finder,
      exam,
      unzip,
    );
  const jobs = isOneStudent
    ? [{ path: paths[0]!, grade: gradeFolder }]
    : classPath === undefined
      ? programJobs(sources, finder, exam)
      : classJobs(classPath, feedback, finder, exam);
  if (isForGradescope && jobs.length > 1)
    throw new SetupError(`the gradescope reporter takes exactly one program, not ${jobs.length}`);

  // A fault of ours ends the run, so that it is never taken for a score.
  const results: Results[] = [];
  withProgress(jobs, (job) => results.push(timed(job.grade)));
  if (reporter === "csv")
    for (const each of results) for (const warning of each.warnings ?? []) warn(`${labelOf(each)}: ${warning}`);
  const isUnreadable = sources.some(
    ({ path, isNamed }, index) => isNamed && results[index]!.loadError?.startsWith(`cannot read ${path}`),
  );
  const isWritten = feedback === undefined || writeFeedback(feedback, results);
  return printReport({ command: "grade", results, passedOver: exam.passedOver }, reporter, isUnreadable || !isWritten);
}
