import { Unsupported } from "../expander/bindings.js";
import { UNKNOWN_LIBRARY } from "../expander/expand.js";
import type { Binding } from "../expander/scope.js";
import { exportsOf, findInLibrary, VOCABULARY } from "../library/vocabulary.js";
import { headOf, nameOf, partsOf, type Syntax } from "../reader/syntax.js";
import { type Dialect, isTeaching, type Library, levelsUpTo } from "../values/dialect.js";
import { LEVEL_MODULES, textOf } from "./program.js";

export type Exports = ReadonlyMap<string, Binding>;

const OUR_LIBRARIES: ReadonlyMap<string, Library> = new Map([
  ["2htdp/abstraction", "abstraction"],
  ["rackunit", "rackunit"],
  ["rackunit/text-ui", "rackunit"],
  ["test-engine/racket-tests", "test-engine"],
]);

/** A module path's usual name: `2htdp/image` for `(lib "image.rkt" "teachpack" "2htdp")`. */
export function libraryName(path: Syntax): string | undefined {
  if (headOf(path) !== "lib")
    return nameOf(path)
      ?.replace(/^teachpack\//, "")
      .replace(/^scheme\b/, "racket");
  const [file, ...folders] = partsOf(path)!.slice(1).map(textOf);
  return [...folders, file].join("/").replace(/^teachpack\/|\.(?:rkt|ss)$/g, "");
}

function table(names: readonly string[], find: (name: string) => Binding | undefined): Exports {
  return new Map(names.map((name) => [name, find(name) ?? new Unsupported(name)]));
}

/** What requiring a library adds to a program in this dialect. Any name in it that we lack is unsupported. */
export function libraryExports(library: string, dialect: Dialect): Exports {
  const level = LEVEL_MODULES.get(library.replace(/^lang\//, ""));
  if (level)
    return table(
      levelsUpTo(level).flatMap((each) => exportsOf(each)!),
      (name) => VOCABULARY.find(name, level),
    );
  const names = exportsOf(library);
  if (!names) return new Map([[UNKNOWN_LIBRARY, new Unsupported(library)]]);
  if (library.startsWith("racket"))
    return table(isTeaching(dialect) ? names : [], (name) => VOCABULARY.find(name, "racket"));
  if (library === "lang/posn") return table(names, (name) => VOCABULARY.find(name, "asl"));
  const ours = OUR_LIBRARIES.get(library);
  // A graphics library's image? must not hide the one that needs no graphics.
  return table(
    names,
    (name) => (ours && findInLibrary(name, ours)) ?? (name === "image?" ? VOCABULARY.find(name, "bsl") : undefined),
  );
}
