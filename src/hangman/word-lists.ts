import { commonWords } from "./common-words.js";

/** Stored seeds pick words by position, so no list here may change. As a function, one costs no start-up time. */
const WORD_LISTS = {
  htdp: () => "hello world hangman is a fabulous program",
  brands: () => "ford chevy mazda volvo javascript google microsoft nvidia",
  common: commonWords,
};

export type WordListName = keyof typeof WORD_LISTS;

export const WORD_LIST_NAMES = Object.keys(WORD_LISTS) as readonly WordListName[];

export function builtInWords(name: WordListName): string[] {
  return WORD_LISTS[name]().split(/\s/);
}

/** The built-in list that a value names, in any letter case. */
export function wordListName(value: unknown): WordListName | undefined {
  return typeof value === "string" ? WORD_LIST_NAMES.find((name) => name === value.toLowerCase()) : undefined;
}
