import { readdirSync, readFileSync as readFile } from "node:fs";
import { replay } from "hangman-repl";
import { expect, test } from "vitest";
import { read } from "./support.js";

const FOLDER = "test/samples/format-1";

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".txt")))("%s, which 0.1.0 recorded, replays", (name) => {
  expect(replay(read(FOLDER, name), { file: `${FOLDER}/${name}`, readFile })).toMatchObject({
    failures: [],
    error: null,
  });
});
