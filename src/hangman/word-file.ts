/** Longer than any word in a dictionary. */
export const MAX_WORD_LENGTH = 100;

/** An entry as a word of a to z, in lower case and without accents. Undefined if it is not one. */
export function toWord(entry: string): string | undefined {
  if (entry.length > 4 * MAX_WORD_LENGTH) return undefined;
  const plain = /^[a-z]+$/.test(entry) ? entry : entry.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return /^[a-z]+$/.test(plain) && plain.length <= MAX_WORD_LENGTH ? plain : undefined;
}

export interface WordFile {
  readonly words: string[];
  /** The entries that are not words. */
  readonly skipped: string[];
}

/** A spelling list, typed or saved from a spreadsheet. */
export function parseWordFile(text: string): WordFile {
  const words: string[] = [];
  const skipped: string[] = [];
  for (const field of text.split(/[\r\n,;\t]+/)) {
    const entry = field
      .trim()
      .replace(/^["'“‘]([^]*)["'”’]$|^"|"$/g, "$1")
      .trim();
    const word = toWord(entry);
    if (word) words.push(word);
    else if (entry) skipped.push(entry);
  }
  return { words, skipped };
}
