import { readForms } from "../reader/read.js";
import { headOf, isIdentifier, LANG, nameOf, partsOf, READER, type Syntax } from "../reader/syntax.js";
import type { Dialect, Level } from "../values/dialect.js";
import { syntaxError, unsupported } from "../values/errors.js";
import type { PrintSettings } from "../values/printer.js";
import { printStyle } from "../values/printer.js";
import { Text } from "../values/values.js";

export interface Program {
  readonly file: string;
  /** The dialect that its first lines name, if they do. */
  readonly dialect: Dialect | undefined;
  readonly printing?: PrintSettings | undefined;
  readonly forms: readonly Syntax[];
}

/** The teaching levels by the name in DrRacket's header, and in `(require lang/htdp-...)`. */
export const LEVEL_MODULES: ReadonlyMap<string, Level> = new Map([
  ["htdp-beginner", "bsl"],
  ["htdp-beginner-abbr", "bsl+"],
  ["htdp-intermediate", "isl"],
  ["htdp-intermediate-lambda", "isl+"],
  ["htdp-advanced", "asl"],
]);

export function textOf(syntax: Syntax | undefined): string | undefined {
  return syntax?.kind === "atom" && syntax.value instanceof Text ? syntax.value.value : undefined;
}

interface Header {
  readonly dialect: Dialect;
  /** Whether it is `racket/base`. */
  readonly isBase?: boolean;
  readonly foldsCase?: boolean;
  readonly printing?: PrintSettings;
  /** The teachpacks that DrRacket listed, as module paths. */
  readonly teachpacks: readonly Syntax[];
}

/** What a `#lang` or `#reader` line says. Undefined for any other form. */
export function headerOf(form: Syntax | undefined): Header | undefined {
  const [, language, settings] = partsOf(form) ?? [];
  if (headOf(form) === LANG) {
    const name = nameOf(language) ?? "";
    const dialect = /^(?:racket|scheme)(?:\/base)?$/.test(name)
      ? "racket"
      : [...LEVEL_MODULES.values()].find((level) => name === `htdp/${level}`);
    if (!dialect) throw unsupported(`#lang ${name}`, form);
    return { dialect, isBase: name.endsWith("/base"), teachpacks: [] };
  }
  if (headOf(form) !== READER) return undefined;
  const reader = textOf(partsOf(language)?.[1]) ?? "";
  const dialect = LEVEL_MODULES.get(reader.replace(/-reader\.\w+$/, ""));
  if (!dialect) throw unsupported(`#reader ${reader}`, form);
  const setting = (name: string): Syntax | undefined =>
    partsOf(partsOf(settings)?.find((each) => headOf(each) === name))?.[1];
  const sensitive = setting("read-case-sensitive");
  const choices = setting("htdp-settings");
  const [, style, fractions, , , , , , omitsHash] = choices?.kind === "vector" ? choices.items : [];
  return {
    dialect,
    teachpacks: partsOf(setting("teachpacks")) ?? [],
    printing: {
      style: (["quasiquote", "write"] as const).find((name) => name === nameOf(style)) ?? printStyle(dialect),
      keepsFractions: nameOf(fractions)?.startsWith("mixed-fraction") ?? false,
      omitsHash: omitsHash?.kind === "atom" && omitsHash.value === true,
    },
    foldsCase: sensitive?.kind === "atom" && sensitive.value === false,
  };
}

function inLowerCase(syntax: Syntax): Syntax {
  if (syntax.kind === "atom") return isIdentifier(syntax) ? { ...syntax, value: syntax.value.toLowerCase() } : syntax;
  return { ...syntax, items: syntax.items.map(inLowerCase), tail: syntax.tail && inLowerCase(syntax.tail) };
}

export function readProgram(text: string, file: string): Program {
  const forms = readForms(text, file);
  const stray = forms.slice(1).find((form) => headOf(form) === LANG);
  if (stray)
    throw syntaxError("read-syntax: `#lang` not enabled", stray, "A file has one #lang line, before any code.");
  const header = headerOf(forms[0]);
  return {
    file,
    dialect: header?.dialect,
    printing: header?.printing,
    forms: header?.foldsCase ? forms.map(inLowerCase) : forms,
  };
}

/** Whether a top-level `define` in the program has this name. */
export function defines({ forms }: Program, name: string): boolean {
  return forms.some((form) => {
    const defined = headOf(form)?.startsWith("define") ? partsOf(form)?.[1] : undefined;
    return (nameOf(defined) ?? headOf(defined)) === name;
  });
}
