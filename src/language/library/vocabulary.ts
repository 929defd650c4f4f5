import type { Builtin, Vocabulary } from "../expander/scope.js";
import { Form } from "../expander/scope.js";
import { type Dialect, isTeaching, LEVELS, type Library, levelsUpTo } from "../values/dialect.js";
import { conditionalForms } from "./forms/conditionals.js";
import { controlForms } from "./forms/control.js";
import { definitionForms } from "./forms/definitions.js";
import { bindingForms } from "./forms/let.js";
import { loopForms } from "./forms/loops.js";
import { matchForms } from "./forms/match.js";
import { procedureForms } from "./forms/procedures.js";
import { quotationForms } from "./forms/quotation.js";
import { rackunitForms } from "./forms/rackunit.js";
import { structForms } from "./forms/structs.js";
import { testEngineForms } from "./forms/test-engine.js";
import { arithmeticPrimitives } from "./primitives/arithmetic.js";
import { characterPrimitives } from "./primitives/characters.js";
import { equalityPrimitives } from "./primitives/equality.js";
import { exceptionPrimitives } from "./primitives/exceptions.js";
import { functionPrimitives } from "./primitives/functions.js";
import { hashPrimitives } from "./primitives/hashes.js";
import { higherOrderPrimitives } from "./primitives/higher-order.js";
import { listPrimitives } from "./primitives/lists.js";
import { mathPrimitives } from "./primitives/math.js";
import { numeralPrimitives } from "./primitives/numerals.js";
import { oneStringPrimitives } from "./primitives/one-strings.js";
import { outputPrimitives } from "./primitives/output.js";
import { pairPrimitives } from "./primitives/pairs.js";
import { randomPrimitives } from "./primitives/random.js";
import { searchingPrimitives } from "./primitives/searching.js";
import { sequencePrimitives } from "./primitives/sequences.js";
import { setPrimitives } from "./primitives/sets.js";
import { sortingPrimitives } from "./primitives/sorting.js";
import { stringPartPrimitives } from "./primitives/string-parts.js";
import { stringPrimitives } from "./primitives/strings.js";
import { structPrimitives } from "./primitives/structs.js";
import { vectorPrimitives } from "./primitives/vectors.js";
import RACKET_NAMES from "./racket-names.json" with { type: "json" };

/** Every declaration, under the headings of the reference page. */
export const TOPICS: Readonly<Record<string, readonly Builtin[]>> = {
  "Definitions and functions": [...definitionForms, ...procedureForms, ...bindingForms, ...functionPrimitives],
  Control: [...conditionalForms, ...controlForms, ...matchForms, ...quotationForms],
  Loops: [...loopForms, ...sequencePrimitives],
  "Booleans, symbols and equality": equalityPrimitives,
  Numbers: [...arithmeticPrimitives, ...mathPrimitives, ...numeralPrimitives, ...randomPrimitives],
  Lists: [...pairPrimitives, ...listPrimitives, ...searchingPrimitives, ...higherOrderPrimitives, ...sortingPrimitives],
  "Strings and characters": [
    ...stringPrimitives,
    ...oneStringPrimitives,
    ...stringPartPrimitives,
    ...characterPrimitives,
  ],
  "Structures, vectors and boxes": [...structForms, ...structPrimitives, ...vectorPrimitives],
  "Hash tables and sets": [...hashPrimitives, ...setPrimitives],
  Output: outputPrimitives,
  Errors: exceptionPrimitives,
  Checks: [...testEngineForms, ...rackunitForms],
};

const BUILTINS: readonly Builtin[] = Object.values(TOPICS).flat();

const BY_NAME = new Map<string, Builtin[]>();
BUILTINS.forEach((builtin) => BY_NAME.get(builtin.name)?.push(builtin) ?? BY_NAME.set(builtin.name, [builtin]));

/** The names that Racket's libraries export, each list joined by spaces. */
const EXPORTS: ReadonlyMap<string, string> = new Map(Object.entries(RACKET_NAMES));

/** The names that a library exports in Racket, if it is one that we know. `racket` is all of its parts. */
export function exportsOf(library: string): string[] | undefined {
  if (library !== "racket") return EXPORTS.get(library)?.split(" ");
  return [...EXPORTS].flatMap(([name, names]) => (name.startsWith("racket") ? names.split(" ") : []));
}

export function findInLibrary(name: string, library: Library): Builtin | undefined {
  return BY_NAME.get(name)?.find(({ availability }) => availability.library === library);
}

/** Whether this is the name of a check that runs after the program that holds it. */
export function waitsForProgram(name: string | undefined): boolean {
  return testEngineForms.some((declared) => declared instanceof Form && declared.name === name);
}

function find(name: string, dialect: Dialect): Builtin | undefined {
  const candidates = BY_NAME.get(name);
  if (!candidates) return undefined;
  if (isTeaching(dialect)) {
    return candidates.find(({ availability: { level } }) => level && LEVELS.indexOf(level) <= LEVELS.indexOf(dialect));
  }
  const inRacket = candidates.find(({ availability }) => availability.racket);
  // The book's prompt also knows the teaching languages' names, except e, which there is a letter to guess.
  return inRacket ?? (dialect === "scheme" && name !== "e" ? find(name, "asl") : undefined);
}

function racketHas(name: string, dialect: Dialect): boolean {
  const levels = isTeaching(dialect) ? levelsUpTo(dialect) : [];
  const holds = (library: string): boolean => ` ${EXPORTS.get(library)} `.includes(` ${name} `);
  return levels.length > 0
    ? levels.some(holds)
    : [...EXPORTS.keys()].some((library) => library.startsWith("racket") && holds(library));
}

export const VOCABULARY: Vocabulary = {
  find,
  racketHas,
  names: (dialect) => [...BY_NAME.keys()].filter((name) => find(name, dialect)),
};
