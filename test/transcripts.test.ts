import { readFileSync as readFile } from "node:fs";
import { replay } from "hangman-repl";
import { expect, test } from "vitest";

const files = Object.keys(import.meta.glob("/transcripts/**/*.txt")).map((path) => `.${path}`);
test.each(files)("%s", (file) => expect(replay(readFile(file, "utf8"), { file, readFile }).failures).toEqual([]));
