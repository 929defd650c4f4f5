import type { Dialect } from "../values/dialect.js";

/** What a language lets a program say. The forms ask this, and never which level it is. */
export interface Grammar {
  /** A function may be a value, and a variable may be called. Without this, a call's arguments are also counted beforehand. */
  readonly functionsAreValues: boolean;
  /** `lambda` may stand anywhere, and any expression may be called. */
  readonly lambdaAnywhere: boolean;
  readonly quotesLists: boolean;
  readonly functionsOfNothing: boolean;
  readonly namedLet: boolean;
  /** Built-in functions that take fewer counts of arguments here than in the later levels. */
  readonly argumentCounts: ReadonlyMap<string, readonly [minimum: number, maximum: number]>;
}

export const FREE_GRAMMAR: Grammar = {
  functionsAreValues: true,
  lambdaAnywhere: true,
  quotesLists: true,
  functionsOfNothing: true,
  namedLet: true,
  argumentCounts: new Map(),
};

const TWO_OR_MORE = [2, Number.POSITIVE_INFINITY] as const;
const WITH_LAMBDA: Grammar = { ...FREE_GRAMMAR, functionsOfNothing: false, namedLet: false };
const INTERMEDIATE: Grammar = { ...WITH_LAMBDA, lambdaAnywhere: false };
const WITH_ABBREVIATIONS: Grammar = {
  ...INTERMEDIATE,
  functionsAreValues: false,
  argumentCounts: new Map<string, readonly [number, number]>([
    ...["+", "*", "/", "=", "append", "string-append"].map((name) => [name, TWO_OR_MORE] as const),
    ["string=?", [2, 2]],
    ["random", [1, 1]],
  ]),
};

export const GRAMMARS: Readonly<Record<Dialect, Grammar>> = {
  bsl: { ...WITH_ABBREVIATIONS, quotesLists: false },
  "bsl+": WITH_ABBREVIATIONS,
  isl: INTERMEDIATE,
  "isl+": WITH_LAMBDA,
  asl: FREE_GRAMMAR,
  racket: FREE_GRAMMAR,
  scheme: FREE_GRAMMAR,
};
