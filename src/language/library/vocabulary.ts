import type { Builtin, Vocabulary } from "../expander/scope.js";
import { Form } from "../expander/scope.js";
import type { Teachpack } from "../values/dialect.js";
import { type Dialect, isTeaching, LEVELS, levelsUpTo } from "../values/dialect.js";
import { conditionalForms } from "./forms/conditionals.js";
import { controlForms } from "./forms/control.js";
import { definitionForms } from "./forms/definitions.js";
import { bindingForms } from "./forms/let.js";
import { loopForms } from "./forms/loops.js";
import { matchForms } from "./forms/match.js";
import { procedureForms } from "./forms/procedures.js";
import { quotationForms } from "./forms/quotation.js";
import { rackunitForms } from "./forms/rackunit.js";
import { signatureForms } from "./forms/signatures.js";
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
import { batchPrimitives } from "./teachpacks/batch-io.js";
import { canvasPrimitives } from "./teachpacks/canvas.js";
import { guiPrimitives } from "./teachpacks/gui.js";
import { hangmanPrimitives } from "./teachpacks/hangman.js";
import { arrangingPrimitives } from "./teachpacks/image-arranging.js";
import { bitmapPrimitives } from "./teachpacks/image-bitmaps.js";
import { colourPrimitives } from "./teachpacks/image-colours.js";
import { shapePrimitives } from "./teachpacks/image-shapes.js";
import { universeBuiltins } from "./teachpacks/universe.js";

/** Every declaration, under the headings of the reference page. */
type Declarations = () => readonly Builtin[];

const TOPICS: Readonly<Record<string, readonly Declarations[]>> = {
  "Definitions and functions": [definitionForms, procedureForms, bindingForms, functionPrimitives],
  Control: [conditionalForms, controlForms, matchForms],
  Quotation: [quotationForms],
  Loops: [loopForms, sequencePrimitives],
  "Booleans, symbols and equality": [equalityPrimitives],
  Numbers: [arithmeticPrimitives, mathPrimitives, numeralPrimitives, randomPrimitives],
  Lists: [pairPrimitives, listPrimitives, searchingPrimitives, higherOrderPrimitives, sortingPrimitives],
  "Strings and characters": [stringPrimitives, oneStringPrimitives, stringPartPrimitives, characterPrimitives],
  "Structures, vectors and boxes": [structForms, structPrimitives, vectorPrimitives],
  "Hash tables and sets": [hashPrimitives, setPrimitives],
  Output: [outputPrimitives],
  Errors: [exceptionPrimitives],
  Checks: [testEngineForms, signatureForms, rackunitForms],
};

const BY_NAME = new Map<string, Builtin[]>();
const MADE = new Map<string, readonly Builtin[]>();

/** Making every declaration takes as long as the book's whole dialog, so each topic's are made when first wanted. */
function made(topic: string): readonly Builtin[] {
  if (!MADE.has(topic)) {
    MADE.set(
      topic,
      TOPICS[topic]!.flatMap((declarations) => declarations()),
    );
    for (const builtin of MADE.get(topic)!) BY_NAME.set(builtin.name, [...(BY_NAME.get(builtin.name) ?? []), builtin]);
  }
  return MADE.get(topic)!;
}

/** The dialog needs only the first. */
const SEARCH_ORDER = [...new Set(["Quotation", ...Object.keys(TOPICS)])];
const allBuiltins = (): Builtin[] => SEARCH_ORDER.flatMap(made);

/** All declarations of one name are under one topic. */
function declarationsOf(name: string): readonly Builtin[] | undefined {
  for (let index = 0; MADE.size < SEARCH_ORDER.length && !BY_NAME.has(name); index++) made(SEARCH_ORDER[index]!);
  return BY_NAME.get(name);
}

/** Makes its value when that is first wanted, so that a program that draws nothing pays nothing. */
function lazily<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

/** The names that Racket's libraries export, each list joined by spaces. */
const exported = lazily(() => new Map(Object.entries(require("./racket-names.json") as Record<string, string>)));

export const isPartOfRacket = (library: string): boolean => library.startsWith("racket") && library !== "racket/random";

/** The names that a library exports in Racket, if it is one that we know. `racket` is all of its parts. */
export function exportsOf(library: string): string[] | undefined {
  if (library !== "racket") return exported().get(library)?.split(" ");
  return [...exported()].flatMap(([name, names]) => (isPartOfRacket(name) ? names.split(" ") : []));
}

export const TEACHPACKS: Readonly<Record<Teachpack, () => readonly Builtin[]>> = {
  "2htdp/image": lazily(() => [
    ...shapePrimitives(),
    ...arrangingPrimitives(),
    ...colourPrimitives(),
    ...bitmapPrimitives(),
  ]),
  "2htdp/universe": lazily(universeBuiltins),
  "2htdp/batch-io": lazily(batchPrimitives),
  "htdp/draw": lazily(canvasPrimitives),
  "htdp/gui": lazily(guiPrimitives),
  "htdp/hangman": lazily(hangmanPrimitives),
};

/** A library that passes on the names of another. */
const ALSO_HAS: Readonly<Record<string, string>> = { "rackunit/text-ui": "rackunit", "htdp/hangman": "htdp/draw" };

/** What we have of a library's names. */
export function builtinsOf(library: string): Builtin[] {
  const own = Object.hasOwn(TEACHPACKS, library)
    ? TEACHPACKS[library as Teachpack]()
    : allBuiltins().filter(({ availability }) => availability.library === library);
  return Object.hasOwn(ALSO_HAS, library) ? [...builtinsOf(ALSO_HAS[library]!), ...own] : [...own];
}

/** Whether this is the name of a check that runs after the program that holds it. */
export function waitsForProgram(name: string | undefined): boolean {
  return made("Checks").some(
    (declared) =>
      declared instanceof Form &&
      declared.name === name &&
      declared.availability.library === "test-engine/racket-tests",
  );
}

function find(name: string, dialect: Dialect): Builtin | undefined {
  const candidates = declarationsOf(name);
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
  const holds = (library: string): boolean => ` ${exported().get(library)} `.includes(` ${name} `);
  return levels.length > 0
    ? levels.some(holds)
    : [...exported().keys()].some((library) => isPartOfRacket(library) && holds(library));
}

export const VOCABULARY: Vocabulary = {
  find,
  racketHas,
  names: (dialect) => [...new Set(allBuiltins().map(({ name }) => name))].filter((name) => find(name, dialect)),
};

/** `#lang racket/base`, to which the rest of Racket must be added with `require`. */
export const baseVocabulary = lazily((): Vocabulary => {
  const names = new Set(exportsOf("racket/base"));
  return {
    find: (name, dialect) => (names.has(name) ? find(name, dialect) : undefined),
    racketHas: (name) => names.has(name),
    names: (dialect) => [...names].filter((name) => find(name, dialect)),
  };
});

/** The topics, and then the teachpacks. */
export const allTopics = (): [title: string, declarations: readonly Builtin[]][] => [
  ...Object.keys(TOPICS).map((topic): [string, readonly Builtin[]] => [topic, made(topic)]),
  ...Object.entries(TEACHPACKS).map(([name, declarations]): [string, readonly Builtin[]] => [name, declarations()]),
];
