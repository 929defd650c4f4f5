import { Unsupported } from "../expander/bindings.js";
import { UNKNOWN_LIBRARY } from "../expander/expand.js";
import type { Binding } from "../expander/scope.js";
import { builtinsOf, exportsOf, isPartOfRacket, VOCABULARY } from "../library/vocabulary.js";
import { headOf, nameOf, partsOf, type Syntax } from "../reader/syntax.js";
import { levelsUpTo } from "../values/dialect.js";
import { LEVEL_MODULES, textOf } from "./program.js";

export type Exports = ReadonlyMap<string, Binding>;

/** A module path's usual name: `2htdp/image` for `(lib "image.rkt" "teachpack" "2htdp")`. */
export function libraryName(path: Syntax): string | undefined {
  if (headOf(path) !== "lib")
    return nameOf(path)
      ?.replace(/^teachpack\//, "")
      .replace(/^scheme\b/, "racket")
      .replace("test-engine/scheme-", "test-engine/racket-");
  const [file, ...folders] = partsOf(path)!.slice(1).map(textOf);
  return [...folders, file].join("/").replace(/^teachpack\/|\.(?:rkt|ss)$/g, "");
}

function table(names: readonly string[], find: (name: string) => Binding | undefined): Exports {
  return new Map(names.map((name) => [name, find(name) ?? new Unsupported(name)]));
}

/** What requiring a library adds to a program . Any name in it that we lack is unsupported. */
export function libraryExports(library: string, hasAllOfRacket: boolean): Exports {
  const level = LEVEL_MODULES.get(library.replace(/^lang\//, ""));
  if (level)
    return table(
      levelsUpTo(level).flatMap((each) => exportsOf(each)!),
      (name) => VOCABULARY.find(name, level),
    );
  const names = exportsOf(library);
  if (!names) return new Map([[UNKNOWN_LIBRARY, new Unsupported(library)]]);
  if (isPartOfRacket(library)) return table(hasAllOfRacket ? [] : names, (name) => VOCABULARY.find(name, "racket"));
  if (library === "lang/posn") return table(names, (name) => VOCABULARY.find(name, "asl"));
  const ours = new Map(builtinsOf(library).map((builtin) => [builtin.name, builtin]));
  return table(
    names,
    (name) => ours.get(name) ?? (name === "image?" || name === "image=?" ? VOCABULARY.find(name, "bsl") : undefined),
  );
}
