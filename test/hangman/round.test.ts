import fc from "fast-check";
import { expect, test } from "vitest";
import {
  asText,
  builtInWords,
  drawing,
  guess,
  hint,
  parseWordFile,
  RULES,
  startRound,
} from "../../src/hangman/index.js";
import { fuzzing } from "../support.js";

const PARTS = RULES.htdp.parts;
const play = (secret, letters, repeatIsMiss = true, parts = PARTS) =>
  Array.from(letters).reduce(guess, startRound(secret, parts, repeatIsMiss));

test("a guess leaves the round it was given as it was", () => {
  const round = startRound("is", PARTS, true);
  expect(guess(round, "i").board.shown).toBe("i_");
  expect(round.board).toMatchObject({ shown: "__", tried: "", misses: 0 });
});

test("a repeat is a miss only under the book's rules, and can lose the round", () => {
  expect(play("is", "ii").board).toMatchObject({ misses: 1, latest: { result: "miss" } });
  expect(play("is", "iizz", false).board).toMatchObject({ misses: 1, latest: { result: "repeat" } });
  expect(play("is", "iiiiiii").board).toMatchObject({ outcome: "lost", shown: "i_", answer: "is" });
});

test("the board does not hold the secret while the round is on", () => {
  expect(JSON.stringify(play("fabulous", "az").board)).not.toContain("fabulous");
});

const figure = (picture, parts, misses) =>
  asText(drawing(picture, play("a", "z".repeat(misses), true, parts).board)).join("\n");

test("the figure draws the part that was named", () => {
  expect(figure("gallows", RULES.htdp.parts, 3)).toContain(" |\\");
  expect(figure("gallows", RULES.classic.parts, 3)).toContain("/| ");
  expect(figure("gallows", ["left-leg", "head"], 1)).not.toContain("O");
});

test.each(["gallows", "snowman"])(
  "each of up to ten misses adds to the %s, whatever the parts are called",
  (picture) => {
    for (const parts of [PARTS, ["constructor", "head", "head", "tail"], Array.from("abcdefghij")]) {
      const stages = [0, ...parts.map((_, index) => index + 1)].map((misses) => figure(picture, parts, misses));
      expect(new Set(stages).size).toBe(parts.length + 1);
    }
  },
);

test("hints win at least 94% of rounds over every common word", () => {
  const words = builtInWords("common");
  const known = new Map();
  const wins = words.filter((secret) => {
    let round = startRound(secret, PARTS, true);
    while (round.board.outcome === "playing") {
      const state = `${round.board.shown} ${round.board.tried}`;
      if (!known.has(state)) known.set(state, hint(round.board, words));
      round = guess(round, known.get(state));
    }
    return round.board.outcome === "won";
  });
  expect(words.length).toBeGreaterThan(2500);
  expect(wins.length / words.length).toBeGreaterThan(0.94);
});

test("a hint is an untried letter even when no known word fits", () => {
  let round = startRound("zqxjv", Array.from("abcdefghijklmnopqrstuvwxyz"), true);
  while (round.board.outcome === "playing") {
    const letter = hint(round.board, ["hello", "world"]);
    expect(round.board.tried).not.toContain(letter);
    round = guess(round, letter);
  }
  expect(round.board.outcome).toBe("won");
});

test("a word file may be typed or come from a spreadsheet", () => {
  const text = '\ufeffWeek 3 words\r\n"Café";DOG\t naïve ,,\r\n\r\n“owl”\ndon\'t\rcat';
  expect(parseWordFile(text)).toEqual({
    words: ["cafe", "dog", "naive", "owl", "cat"],
    skipped: ["Week 3 words", "don't"],
  });
});

test("any word file gives only words, which read back the same", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom("cat", "É", ",", '"', "\r\n", "\t", ";", " "),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { words } = parseWordFile(pieces.join(""));
      expect(words.join("")).toMatch(/^[a-z]*$/);
      expect(parseWordFile(words.join("\n"))).toEqual({ words, skipped: [] });
    }),
    fuzzing(300),
  );
});
