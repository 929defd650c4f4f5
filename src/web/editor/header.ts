import type { Dialect } from "../../session/index.js";
import { DIALECTS, isTeaching, LEVEL_MODULES } from "../../session/index.js";

// A program's level is in its text, as Racket has it. The menu of levels reads and rewrites that.

const HEADER = /^(?:#lang[ \t]+(\S+)|#reader\s*\(lib\s*"([\w-]+)-reader\.\w+".*)/m;

export const languageName = (dialect: Dialect): string => (isTeaching(dialect) ? `htdp/${dialect}` : "racket");

/** Undefined if the text names no language, and `scheme` if it names one that the menu lacks. */
export function levelIn(text: string): Dialect | undefined {
  const [header, language, reader] = HEADER.exec(text) ?? [];
  if (header === undefined) return undefined;
  if (reader) return LEVEL_MODULES.get(reader) ?? "scheme";
  return (
    DIALECTS.find((dialect) => dialect !== "scheme" && languageName(dialect) === language!.replace("/base", "")) ??
    "scheme"
  );
}

/** The edit that gives the text a level. DrRacket's own header keeps its teachpacks, where it can. */
export function levelChange(text: string, level: Dialect): { from: number; to: number; insert: string } {
  const [line, found] = [level === "scheme" ? "" : `#lang ${languageName(level)}`, HEADER.exec(text)];
  if (!found) return { from: 0, to: 0, insert: line && `${line}\n` };
  const reader = [...LEVEL_MODULES].find(([, each]) => each === level)?.[0];
  return {
    from: found.index,
    to: found.index + found[0].length,
    insert: found[2] && reader ? found[0].replace(found[2], reader) : line,
  };
}
