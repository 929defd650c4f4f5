import { COMMON_WORDS } from "./common-words.js";

/** Stored seeds pick words by position, so no list here may change. */
const WORD_LISTS = {
  htdp: "hello world hangman is a fabulous program",
  brands: "ford chevy mazda volvo javascript google microsoft nvidia",
  common: COMMON_WORDS,
};

export type WordListName = keyof typeof WORD_LISTS;

export const WORD_LIST_NAMES = Object.keys(WORD_LISTS) as readonly WordListName[];

export function builtInWords(name: WordListName): string[] {
  return WORD_LISTS[name].split(/\s/);
}
