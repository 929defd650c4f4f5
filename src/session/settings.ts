import { BLANK, RULES, type RulesName, toWord, WORD_LIST_NAMES, wordListName } from "../hangman/index.js";
import { DIALECTS, type Dialect } from "../language/index.js";

export interface Settings {
  /** The same seed gives the same draws on every machine and in every release. */
  readonly seed?: number;
  /** Words for the next rounds, in order. After the last, words are drawn. */
  readonly secrets?: readonly string[];
  readonly rules?: RulesName;
  /** `htdp`, `brands`, `common`, the path of a word file, or the words themselves. */
  readonly words?: string | readonly string[];
  /** How many of the rules' parts to use, or their names. */
  readonly parts?: number | readonly string[];
  /** The language of the prompt, and how values print. */
  readonly lang?: Dialect;
  /** Paths of programs to load first. */
  readonly load?: readonly string[];
  /** Evaluation steps allowed to one expression. */
  readonly maxSteps?: number;
}

/** A wrong setting or call, or a file that cannot be read. The message says which and why. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}

/** Steps allowed to one expression when `max-steps` is not given. */
export const STEP_BUDGETS = {
  /** About three seconds. */
  replay: 150_000_000,
  grade: 15_000_000,
  /** About a minute. */
  unattended: 3_000_000_000,
  /** For a user who can interrupt. */
  interactive: Number.POSITIVE_INFINITY,
} as const;

export interface Setting<Key extends keyof Settings = keyof Settings> {
  readonly key: Key;
  /** As a flag and in a transcript's header. */
  readonly name: string;
  readonly placeholder: string;
  readonly doc: string;
  /** What a good value is, for the message about a bad one. */
  readonly wanted: string;
  /** Undefined refuses the text. */
  readonly parse: (text: string) => Settings[Key] | undefined;
}

const MAX_PARTS = RULES.htdp.parts.length;
const entriesIn = (text: string): string[] => text.split(/[\s,]+/).filter((entry) => entry !== "");

function integerIn(text: string, lowest: number, highest = Number.MAX_SAFE_INTEGER): number | undefined {
  const value = /^[+-]?\d+(?:e\+?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return value >= lowest && value <= highest ? value : undefined;
}

function wordsIn(entries: readonly string[]): string[] | undefined {
  const words = entries.map(toWord).filter((word) => word !== undefined);
  return words.length > 0 && words.length === entries.length ? words : undefined;
}

/** A blank leaves its round's word to chance. */
function secretsIn(entries: readonly string[]): string[] | undefined {
  const secrets = entries
    .map((entry) => (entry === BLANK ? entry : toWord(entry)))
    .filter((secret) => secret !== undefined);
  return secrets.length > 0 && secrets.length === entries.length ? secrets : undefined;
}

function partsIn(text: string): number | string[] | undefined {
  if (/^[\d+-]/.test(text)) return integerIn(text, 1, MAX_PARTS);
  const names = entriesIn(text);
  return names.length > 0 && names.every((name) => /^\p{L}[\p{L}\p{N}_-]*$/u.test(name)) ? names : undefined;
}

function choice<Name extends string>(names: readonly Name[], text: string): Name | undefined {
  return names.find((name) => name === text.toLowerCase());
}

const RULES_NAMES = Object.keys(RULES) as RulesName[];
const setting = <Key extends keyof Settings>(declared: Setting<Key>): Setting => declared;

/** The one list of settings. Flags, header lines, library options and `--help` all come from it. */
export const SETTINGS: readonly Setting[] = [
  setting({
    key: "seed",
    name: "seed",
    placeholder: "N",
    doc: "Makes every random draw repeatable",
    wanted: "an integer of at most 15 digits",
    parse: (text) => integerIn(text, Number.MIN_SAFE_INTEGER),
  }),
  setting({
    key: "secrets",
    name: "secrets",
    placeholder: "WORDS",
    doc: "The words of the next rounds, in order",
    wanted: "words of the letters a to z, separated by spaces or commas",
    parse: (text) => secretsIn(entriesIn(text)),
  }),
  setting({
    key: "rules",
    name: "rules",
    placeholder: "NAME",
    doc: "htdp (a repeated letter is a miss) or classic (it is free)",
    wanted: RULES_NAMES.join(" or "),
    parse: (text) => choice(RULES_NAMES, text),
  }),
  setting({
    key: "words",
    name: "words",
    placeholder: "LIST",
    doc: `${WORD_LIST_NAMES.join(", ")}, or a word file`,
    wanted: `${WORD_LIST_NAMES.join(", ")} or a file`,
    parse: (text) => text || undefined,
  }),
  setting({
    key: "parts",
    name: "parts",
    placeholder: "N",
    doc: `Misses that lose a round: 1 to ${MAX_PARTS}, or the parts' names`,
    wanted: `a count from 1 to ${MAX_PARTS}, or names`,
    parse: partsIn,
  }),
  setting({
    key: "lang",
    name: "lang",
    placeholder: "NAME",
    doc: DIALECTS.join(", "),
    wanted: `one of ${DIALECTS.join(", ")}`,
    parse: (text) => choice(DIALECTS, text),
  }),
  setting({
    key: "load",
    name: "load",
    placeholder: "FILE",
    doc: "A program to load first; repeatable",
    wanted: "a file",
    parse: (text) => (text ? [text] : undefined),
  }),
  setting({
    key: "maxSteps",
    name: "max-steps",
    placeholder: "N",
    doc: "Evaluation steps allowed to one expression",
    wanted: "a positive integer",
    parse: (text) => integerIn(text, 1),
  }),
];

/** The settings with one more, given as text. A `load` adds to the earlier ones. */
export function withSetting(settings: Settings, { key, name, wanted, parse }: Setting, text: string): Settings {
  const value = parse(text.trim());
  if (value === undefined)
    throw new SetupError(`${name} must be ${wanted}, not ${JSON.stringify(text.trim().slice(0, 80))}`);
  // In V8 an object that starts with a spread gets a shape of its own each time, which slows down all who read it.
  return Object.assign({}, settings, {
    [key]: key === "load" ? [...(settings.load ?? []), ...(value as string[])] : value,
  });
}

/** A value as the texts of its flags or header lines. */
export function settingTexts({ key }: Setting, value: NonNullable<Settings[keyof Settings]>): readonly string[] {
  if (!Array.isArray(value)) return [String(value)];
  return key === "load" ? value : value.length > 0 ? [value.join(" ")] : [];
}

/** Checks a library caller's options as flags are checked. */
export function checkSettings(options: Settings): Settings {
  let settings: Settings = {};
  for (const [key, value] of Object.entries(options) as [string, Settings[keyof Settings]][]) {
    const declared = SETTINGS.find((each) => each.key === key);
    if (!declared)
      throw new SetupError(`unknown option ${key}; the settings are ${SETTINGS.map((each) => each.key).join(", ")}`);
    if (value === undefined) continue;
    if (key === "words" && Array.isArray(value)) {
      const words = wordsIn(value);
      if (!words) throw new SetupError("words must be one or more words of the letters a to z");
      settings = { ...settings, words };
    } else {
      for (const text of settingTexts(declared, value)) settings = withSetting(settings, declared, text);
    }
  }
  return settings;
}

/** The path of the file that the words come from, if they do. */
export function wordFileOf({ words }: Settings): string | undefined {
  return typeof words === "string" && !wordListName(words) ? words : undefined;
}

/** The settings with each file's path changed. */
export function mapPaths(settings: Settings, change: (path: string) => string): Settings {
  const { load } = settings;
  const wordFile = wordFileOf(settings);
  if (wordFile === undefined && !load) return settings;
  return {
    ...settings,
    ...(wordFile !== undefined && { words: change(wordFile) }),
    ...(load && { load: load.map(change) }),
  };
}
