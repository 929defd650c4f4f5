import { type Documented, TOPICS } from "../../src/language/index.js";

const LIBRARY_HEADERS = {
  abstraction: "#lang htdp/isl+\n(require 2htdp/abstraction)",
  rackunit: "#lang racket\n(require rackunit rackunit/text-ui)",
  "test-engine": "#lang racket\n(require test-engine/racket-tests)",
} as const;

/** An example may pass functions or quote lists, which Racket allows only from Intermediate Student with lambda on. */
function headersOf({ name, availability: { racket, level, library } }: Documented): string[] {
  const teaching = level === "asl" || name === ":" ? "#lang htdp/asl" : "#lang htdp/isl+";
  return [racket && "#lang racket", level && teaching, library && LIBRARY_HEADERS[library]].filter(
    (header) => header !== undefined,
  );
}

/** Each declaration's example as a program, once for each dialect and library that has the name. */
export function examplePrograms(): { readonly id: string; readonly program: string }[] {
  return Object.values(TOPICS)
    .flat()
    .flatMap((declared) =>
      headersOf(declared).map((header) => ({ id: declared.name, program: `${header}\n${declared.example}\n` })),
    );
}
