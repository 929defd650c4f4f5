import type { Results } from "../report/index.js";
import { Files } from "../session/index.js";
import { shownPath } from "../text/index.js";
import { latestFirst, namesOf, ProgramFinder } from "./finding.js";
import type { Exam } from "./grade.js";
import { gradeSubmission, ungraded } from "./grade.js";
import type { Entry, HandedFile } from "./roster.js";
import { isClutter } from "./roster.js";

/** Lists a zip's entries. Throws if it is damaged or past a limit. */
export type Unzip = (bytes: Uint8Array) => Entry[];

/** A zip in a zip is opened, and one in that is not. */
const MAX_ZIP_DEPTH = 2;
const MAX_FILES = 2000;
const LISTED = 5;

const listed = (files: readonly HandedFile[]): string =>
  [...files.slice(0, LISTED).map(({ name }) => name), ...(files.length > LISTED ? ["..."] : [])].join(", ");

/** The files, with each zip replaced by what it holds. `problems` gets a line for each that cannot be opened. */
function unpacked(files: readonly HandedFile[], unzip: Unzip, problems: string[], depth = 0): HandedFile[] {
  return files.flatMap((file) => {
    if (!/\.zip$/i.test(file.name) || depth === MAX_ZIP_DEPTH) return [file];
    try {
      const entries = unzip(file.read()).filter(({ path }) => !path.endsWith("/") && !isClutter(path));
      if (entries.length > MAX_FILES) throw new Error(`it holds more than ${MAX_FILES} files`);
      const inner = entries.map((entry) => ({
        ...file,
        ...entry,
        path: `${file.path}/${entry.path}`,
        name: `${file.name}/${entry.path}`,
      }));
      return unpacked(inner, unzip, problems, depth + 1);
    } catch (error) {
      problems.push(`cannot open ${file.name}: ${(error as Error).message}`);
      return [];
    }
  });
}

/** Grades the program among one student's files. It can reach those files and no others. */
export function gradeWork(handedIn: readonly HandedFile[], finder: ProgramFinder, exam: Exam, unzip: Unzip): Results {
  const warnings: string[] = [];
  const files = unpacked(handedIn, unzip, warnings).sort(latestFirst);
  const [program, ...others] = finder.candidates(files);
  if (!program) {
    const reason =
      files.length > 0 ? `no program among the files handed in: ${listed(files)}` : "nothing was handed in";
    return ungraded("", warnings[0] ?? reason, exam);
  }
  if (others.length > 0) warnings.push(`${program.name} was graded, as the latest; passed over: ${listed(others)}`);
  const own = new Files(
    (path) => {
      const file =
        [program, ...files].find(({ name }) => name === path && (path === program.name || !program.upload)) ??
        files.find((each) => namesOf(each).includes(path.toLowerCase()));
      if (!file) throw new Error("it was not handed in");
      return file.read();
    },
    undefined,
    "",
  );
  const results = gradeSubmission(program.name, own, exam);
  return { ...results, name: shownPath(program.path), warnings: [...warnings, ...(results.warnings ?? [])] };
}
