import type { Documented } from "../../src/language/index.js";
import { allTopics } from "../../src/language/library/vocabulary.js";

const headerFor = (library: string): string =>
  `#lang ${/htdp/.test(library) ? "htdp/isl+" : "racket"}\n(require ${library}${library === "rackunit" ? " rackunit/text-ui" : ""})`;

/** Racket would open a window for these, or look for a file. */
const needsDesktop = ({ name, availability: { library = "" } }: Documented): boolean =>
  name === "bitmap" || /^htdp\/|universe|batch-io/.test(library);

/** An example may pass functions or quote lists, which Racket allows only from Intermediate Student with lambda on. */
function headersOf({ name, availability: { racket, level, library } }: Documented): string[] {
  const teaching = level === "asl" || name === ":" ? "#lang htdp/asl" : "#lang htdp/isl+";
  return [racket && "#lang racket", level && teaching, library && headerFor(library)].filter(
    (header) => header !== undefined,
  );
}

/** Each declaration's example as a program, once for each dialect and library that has the name. */
export function examplePrograms(): { readonly id: string; readonly program: string }[] {
  return allTopics()
    .flatMap(([, declarations]) => declarations)
    .filter((declared) => !needsDesktop(declared))
    .flatMap((declared) =>
      headersOf(declared).map((header) => ({ id: declared.name, program: `${header}\n${declared.example}\n` })),
    );
}
