import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, resolve, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { SetupError } from "../session/index.js";
import { withSlashes } from "./host.js";
import { warn } from "./streams.js";

export interface Source {
  readonly path: string;
  /** Whether the user named this very file, and not a folder or a glob that holds it. */
  readonly isNamed: boolean;
}

const PROGRAM_ENDINGS = [".rkt", ".scm", ".ss"];
const TRANSCRIPT_ENDINGS = [".txt", ".md"];

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/**
 * Leaves out hidden files and installed packages, and follows each link once.
 * A folder that cannot be listed ends in a slash, and is reported when it is read.
 */
function below(folder: string, seen = new Set<string>()): string[] {
  try {
    if (seen.size === seen.add(realpathSync(folder)).size) return [];
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      const path = join(folder, entry.name);
      return entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path)) ? below(path, seen) : [path];
    });
  } catch {
    return [join(folder, sep)];
  }
}

/** The files that some arguments stand for, each once. A folder or a glob gives its files in sorted order. */
function sourcesIn(paths: readonly string[], endings: readonly string[], leftOut: string[] = []): Source[] {
  const sources = new Map<string, Source>();
  const isWanted = (path: string): boolean => {
    const fits = endings.includes(extname(path).toLowerCase()) || path.endsWith(sep);
    if (!fits) leftOut.push(path);
    return fits;
  };
  for (const given of paths) {
    const isGlob = !existsSync(given) && isDynamicPattern(withSlashes(given));
    const matches = isGlob
      ? globSync(withSlashes(given), { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(given) })
      : [given];
    const isNamed = isGlob ? matches.length === 0 : !isFolder(given);
    const found = isNamed
      ? [given]
      : matches
          .flatMap((match) => (isFolder(match) ? below(match).filter(isWanted) : [match]))
          .map(withSlashes)
          .sort();
    if (found.length === 0 && paths.length > 1) warn(`no ${endings.join(" or ")} file in ${given}`);
    for (const path of found) if (isNamed || !sources.has(resolve(path))) sources.set(resolve(path), { path, isNamed });
  }
  return [...sources.values()];
}

export function transcriptsIn(paths: readonly string[]): Source[] {
  return sourcesIn(paths, TRANSCRIPT_ENDINGS);
}

export function programsIn(paths: readonly string[]): Source[] {
  const leftOut: string[] = [];
  const programs = sourcesIn(paths, PROGRAM_ENDINGS, leftOut);
  // These are probably submissions, whose students would otherwise be missing from the grades without a word.
  for (const path of leftOut.filter((each) => /\.(?:(?:rkt|scm|ss)\.(?!bak$)\w+|zip|pdf|docx?)$/i.test(each))) {
    warn(`${path} is left out: a program's name ends in ${PROGRAM_ENDINGS.join(" or ")}`);
  }
  if (programs.length === 0) throw new SetupError(`no program (${PROGRAM_ENDINGS.join(", ")}) in ${paths.join(", ")}`);
  return programs;
}
