import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import type * as Tinyglobby from "tinyglobby";
import { SetupError } from "../../session/index.js";
import { nameFrom, onDisk, realPath, recovered } from "./file-names.js";
import { withSlashes } from "./host.js";
import { warn } from "./streams.js";

export interface Source {
  readonly path: string;
  /** Whether the user named this very file, and not a folder or a glob that holds it. */
  readonly isNamed: boolean;
}

/** Loaded only for a folder or a glob, to keep start-up short. */
const globbing = (): typeof Tinyglobby => require("tinyglobby") as typeof Tinyglobby;

const PROGRAM_ENDINGS = [".rkt", ".scm", ".ss"];
const TRANSCRIPT_ENDINGS = [".txt", ".md"];

export function isFolder(path: string): boolean {
  return existsSync(onDisk(path)) && statSync(onDisk(path)).isDirectory();
}

/**
 * What a pattern matches in a folder, apart from hidden files. Nothing is dropped for being unreadable: a link that
 * leads nowhere counts as a file, and a folder that cannot be listed ends in a slash. Both are reported when read.
 */
function matching(pattern: string, folder: string, options: Tinyglobby.GlobOptions = {}): string[] {
  const unlisted: string[] = [];
  const list = (path: string): unknown[] => {
    try {
      return readdirSync(onDisk(path), { withFileTypes: true, encoding: "latin1" }).map((entry) => {
        const name = /^[ -~]*$/.test(entry.name) ? entry.name : nameFrom(Buffer.from(entry.name, "latin1"));
        const isLink = entry.isSymbolicLink() && isFolder(join(path, name));
        return {
          name,
          isFile: () => !isLink && !entry.isDirectory(),
          isDirectory: () => entry.isDirectory(),
          isSymbolicLink: () => isLink,
        };
      });
    } catch {
      if (isFolder(path)) unlisted.push(join(relative(folder, path), sep));
      return [];
    }
  };
  const fs = {
    readdirSync: list,
    realpathSync: realPath,
    statSync: (path: string) => statSync(onDisk(path)),
  } as Tinyglobby.GlobOptions["fs"];
  return [...globbing().globSync(pattern, { cwd: folder, expandDirectories: false, fs, ...options }), ...unlisted].map(
    (path) => withSlashes(join(folder, path)),
  );
}

/** Every file in and below a folder, apart from hidden ones and installed packages. */
export function filesBelow(folder: string): string[] {
  const paths = matching("**/*", folder, { ignore: ["**/node_modules/**"] });
  // A folder that links lead to more than once counts by its shortest path.
  const folders = paths.map((path) => dirname(path));
  const routes = [...new Set(folders)].sort((left, right) => right.length - left.length);
  const shortest = new Set(new Map(routes.map((route) => [realPath(route), route])).values());
  return paths.filter((_, index) => shortest.has(folders[index]!));
}

/** Folders that exist are meant as they are spelt, and so are round brackets that follow no operator. */
function expand(glob: string): string[] {
  const parts = withSlashes(glob).split("/");
  const literal = Math.max(
    0,
    parts.findIndex((_, index) => !isFolder(`${parts.slice(0, index + 1).join("/")}/`)),
  );
  const pattern = parts
    .slice(literal)
    .join("/")
    .replace(/(?<![@!+*?])\(([^()]*)\)/g, "\\($1\\)");
  return matching(pattern, literal > 0 ? `${parts.slice(0, literal).join("/")}/` : ".", { onlyFiles: false });
}

/** The files that some arguments stand for, each once. A folder or a glob gives its files in sorted order. */
function sourcesIn(paths: readonly string[], endings: readonly string[], leftOut: string[] = []): Source[] {
  const sources = new Map<string, Source>();
  const isWanted = (path: string): boolean => {
    const fits = endings.includes(extname(path).toLowerCase()) || path.endsWith(sep);
    if (!fits) leftOut.push(path);
    return fits;
  };
  for (const given of paths.flatMap(recovered)) {
    const isGlob = !existsSync(onDisk(given)) && globbing().isDynamicPattern(withSlashes(given));
    const matches = isGlob ? expand(given) : [given];
    const isNamed = isGlob ? matches.length === 0 : !isFolder(given);
    const found = isNamed
      ? [given]
      : matches
          .flatMap((match) => (isFolder(match) ? filesBelow(match).filter(isWanted) : [match]))
          .map(withSlashes)
          .sort();
    if (found.length === 0 && paths.length > 1) warn(`no ${endings.join(" or ")} file in ${given}`);
    for (const path of found) {
      const whole = resolve(path);
      if (isNamed || !sources.has(whole)) sources.set(whole, { path, isNamed });
    }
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
