import { distance } from "fastest-levenshtein";
import { isTeaching, LEVEL_NAMES, LEVELS } from "../dialect.js";
import type { Scope } from "./scope.js";

function nearMiss(name: string, scope: Scope): string | undefined {
  const wanted = name.toLowerCase().replaceAll("_", "-");
  const sorted = (word: string): string => Array.from(word).sort().join("");
  let best: string | undefined;
  let shortest = name.length < 4 ? 1 : name.length < 7 ? 2 : 3;
  for (const candidate of scope.visibleNames()) {
    if (candidate === name || Math.abs(candidate.length - name.length) > 2) continue;
    const plain = candidate.toLowerCase();
    const edits = distance(wanted, plain);
    // Swapping two neighbours is one slip of the fingers, though it takes two edits.
    const slips = edits === 2 && sorted(wanted) === sorted(plain) ? 1 : edits;
    if (slips < shortest) [best, shortest] = [candidate, slips];
  }
  return best;
}

function elsewhere(name: string, { unit }: Scope): string | undefined {
  const level = LEVELS.find((each) => unit.vocabulary.find(name, each));
  if (!level) return undefined;
  if (isTeaching(unit.dialect)) return `${name} is built in from ${LEVEL_NAMES[level]} on.`;
  return `${name} belongs to the teaching languages, such as #lang htdp/${level}.`;
}

/** What the writer of an undefined name probably meant. */
export function hintFor(name: string, scope: Scope, isOperator: boolean): string | undefined {
  if (/[‘’“”´]/.test(name)) {
    return `This has a curly quote, as text pasted from a PDF often does. Type a straight ' or " in its place.`;
  }
  const meant = name.length > 100 ? undefined : nearMiss(name, scope);
  const quote = isOperator ? undefined : `To mean the symbol ${name}, put a quote before it: '${name}`;
  return elsewhere(name, scope) ?? (meant && name.length > 1 ? `Did you mean ${meant}?` : quote);
}
