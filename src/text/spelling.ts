import { distance } from "fastest-levenshtein";

const LONGEST_NAME = 100;
const sorted = (word: string): string => Array.from(word).sort().join("");

/** The candidate that a mistyped name was probably meant to be. */
export function nearMiss(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase().replaceAll("_", "-");
  let best: string | undefined;
  let shortest = name.length < 4 ? 1 : name.length < 7 ? 2 : 3;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > 2) continue;
    const plain = candidate.toLowerCase();
    const edits = distance(wanted, plain);
    // Swapping two neighbours is one slip of the fingers, though it takes two edits.
    const slips = edits === 2 && sorted(wanted) === sorted(plain) ? 1 : edits;
    if (slips < shortest) [best, shortest] = [candidate, slips];
  }
  return best;
}
