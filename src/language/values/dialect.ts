/** The teaching languages, from Beginning to Advanced Student. */
export const LEVELS = ["bsl", "bsl+", "isl", "isl+", "asl"] as const;
export const DIALECTS = ["scheme", "racket", ...LEVELS] as const;

export type Level = (typeof LEVELS)[number];
export type Dialect = (typeof DIALECTS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  bsl: "Beginning Student",
  "bsl+": "Beginning Student with List Abbreviations",
  isl: "Intermediate Student",
  "isl+": "Intermediate Student with lambda",
  asl: "Advanced Student",
};

export function isTeaching(dialect: Dialect): dialect is Level {
  return dialect !== "scheme" && dialect !== "racket";
}

export function levelsUpTo(level: Level): Level[] {
  return LEVELS.slice(0, LEVELS.indexOf(level) + 1);
}

/** Where a built-in name exists: in Racket, in the teaching languages from a level on, or in a library. */
export interface Availability {
  readonly racket?: true;
  readonly level?: Level;
  readonly library?: Library;
}

export type Library = "2htdp/abstraction" | "rackunit" | "test-engine/racket-tests" | "racket/random" | Teachpack;

export type Teachpack = "2htdp/image" | "2htdp/universe" | "2htdp/batch-io" | "htdp/draw" | "htdp/gui" | "htdp/hangman";

/** What `(help 'name)`, completion and the reference page know about a built-in name. */
export interface Documented {
  readonly name: string;
  readonly availability: Availability;
  readonly usage: string;
  readonly doc: string;
  readonly example: string;
}
