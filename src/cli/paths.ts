import { existsSync, readdirSync, statSync } from "node:fs";
import { extname, isAbsolute, join, resolve, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { SetupError } from "../session/index.js";

export interface Source {
  readonly path: string;
  /** Whether the user named this very file, and not a folder or a glob that holds it. */
  readonly isNamed: boolean;
}

const PROGRAM_ENDINGS = [".rkt", ".scm", ".ss"];
const TRANSCRIPT_ENDINGS = [".txt", ".md"];

const withSlashes = (path: string): string => path.replaceAll(sep, "/");

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Leaves out hidden files and installed packages. What cannot be listed is passed on, to be reported when it is read. */
function below(folder: string, endings: readonly string[]): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      const path = join(folder, entry.name);
      return entry.isDirectory()
        ? below(path, endings)
        : endings.includes(extname(entry.name).toLowerCase())
          ? [path]
          : [];
    });
  } catch {
    return [folder];
  }
}

/** The files that some arguments stand for, each once. A folder or a glob gives its files in sorted order. */
function sourcesIn(paths: readonly string[], endings: readonly string[]): Source[] {
  const sources = new Map<string, Source>();
  for (const given of paths) {
    const isGlob = !existsSync(given) && isDynamicPattern(withSlashes(given));
    const matches = isGlob
      ? globSync(withSlashes(given), { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(given) })
      : [given];
    const isNamed = isGlob ? matches.length === 0 : !isFolder(given);
    const found = isNamed
      ? [given]
      : matches
          .flatMap((match) => (isFolder(match) ? below(match, endings) : [match]))
          .map(withSlashes)
          .sort();
    for (const path of found) if (isNamed || !sources.has(resolve(path))) sources.set(resolve(path), { path, isNamed });
  }
  return [...sources.values()];
}

export function transcriptsIn(paths: readonly string[]): Source[] {
  return sourcesIn(paths, TRANSCRIPT_ENDINGS);
}

export function programsIn(paths: readonly string[]): Source[] {
  const programs = sourcesIn(paths, PROGRAM_ENDINGS);
  if (programs.length === 0) throw new SetupError(`no program (${PROGRAM_ENDINGS.join(", ")}) in ${paths.join(", ")}`);
  return programs;
}
