import { nearMiss } from "../../text/index.js";
import { isTeaching, LEVEL_NAMES, LEVELS } from "../values/dialect.js";
import type { Scope } from "./scope.js";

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
  const meant = nearMiss(name, scope.visibleNames());
  const quote = isOperator ? undefined : `To mean the symbol ${name}, put a quote before it: '${name}`;
  return elsewhere(name, scope) ?? (meant && name.length > 1 ? `Did you mean ${meant}?` : quote);
}
