import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, folderWith, read } from "../support.js";

const KIT = "transcripts/coursework";

function lostIn(kit, programs) {
  const { suites } = JSON.parse(cli(["grade", "--against", `${kit}/spec`, "--reporter", "json", ...programs]).stdout);
  return Object.fromEntries(
    suites.map(({ name, score, failures }) => [
      name.replace(/.*\/|\.rkt/g, ""),
      score === 0 ? "all" : [...new Set(failures.map(({ file }) => file.replace(/.*\/\d+-|\.txt/g, "")))].join(),
    ]),
  );
}

test.each([KIT, ...readdirSync("transcripts/kits").map((name) => `transcripts/kits/${name}`)])(
  "the solution in %s loses nothing",
  (kit) => {
    expect(lostIn(kit, [`${kit}/solution.rkt`])).toEqual({ solution: "" });
  },
);

test("no right program loses a mark", () => {
  expect(Object.values(lostIn(KIT, ["test/samples/submissions/right"]))).toEqual(
    Array(readdirSync("test/samples/submissions/right").length).fill(""),
  );
});

test.each(["Good Guess!", "Sorry, no", "Game Over", "Congratulations! You Won!"])(
  "a symbol in place of %j costs marks, although it prints the same",
  (message) => {
    const program = read(`${KIT}/solution.rkt`).replace(`"${message}"`, `'|${message}|`);
    expect(lostIn(KIT, [`${folderWith({ "symbol.rkt": program })}/symbol.rkt`])).toEqual({ symbol: "lists" });
  },
);

test("a mistake costs its own behaviour, and a game that cannot be played costs all", () => {
  expect(lostIn(KIT, ["test/samples/submissions/wrong", `${KIT}/wrong`])).toEqual({
    "answers-with-strings": "lists",
    "cannot-be-lost": "losing",
    "never-random": "at-random",
    "one-typo": "a-hit",
    stub: "all",
    "cannot-be-won": "winning",
    "first-occurrence-only": "every-occurrence",
    "index-past-words": "starting",
    loops: "all",
    "new-word-each-guess": expect.stringContaining("letters-stay"),
    "no-reset": "new-round",
    "off-by-one": "losing",
    "repeat-is-free": "repeats",
  });
});
