import { readFileSync as readFile } from "node:fs";
import fc from "fast-check";
import { createSession, replay } from "hangman-repl";
import { expect, test } from "vitest";
import { BOOK_WORDS, guessOrder, madeUpWords, playRound, roundText } from "../model.mjs";
import { DIALOG, fuzzing } from "../support.js";

const rounds = (count, words, guesses) =>
  Array.from({ length: count }, (_, index) =>
    roundText(playRound(words.at(-1 - ((index * 977) % words.length)), guessOrder(index).slice(0, guesses))),
  ).join("");
const withLastLineWrong = (text) => text.replace(/.*\n$/, "(wrong)\n");

test("the bare dialog passes with three parts", () => {
  expect(replay(DIALOG, { parts: 3 })).toMatchObject({ passed: 8, failed: 0 });
});

test("with six parts it fails once, where the best attempt does", () => {
  expect(replay(DIALOG)).toMatchObject({
    error: null,
    failures: [{ line: 8, input: "(hangman-guess 'z)", actual: "(Sorry, no z in (_ _ _ _ _ a _) right-arm)" }],
  });
});

test("a dialog that no word can produce fails, showing the first of the equally good attempts", () => {
  const { failures } = replay("> (hangman)\n> (hangman-guess 'q)\n(Good Guess! (q _ _))\n");
  expect(failures).toMatchObject([{ actual: "(Sorry, no q in (_ _ _ _ _) head)" }]);
});

test("a seed leaves nothing to search, and secrets leave (random n) open", () => {
  const passing = [0, 1, 2].filter((outcome) => replay(`> (random 3)\n${outcome}\n`, { seed: 5 }).failed === 0);
  expect(passing).toHaveLength(1);
  expect(replay("> (list (random 3) (random 5))\n(2 3)\n", { secrets: "is" }).failed).toBe(0);
});

// The bound counts work, so a verdict with no error shows that the work stayed about linear.
const GAMES = [
  ["the built-in game", {}],
  ["a student's game", { load: "transcripts/coursework/solution.rkt", readFile }],
];
test.each(GAMES)("%s gets a verdict on a late mistake, however many words fit the rounds before", (_name, options) => {
  const many = madeUpWords(2500);
  for (const [text, words] of [
    [rounds(200, BOOK_WORDS, 20)],
    [rounds(200, BOOK_WORDS, 1)],
    [rounds(10, many, 20), many],
    [rounds(10, many, 1), many],
  ]) {
    expect(replay(text, { ...options, words })).toMatchObject({ failed: 0 });
    expect(replay(withLastLineWrong(text), { ...options, words })).toMatchObject({ failed: 1, error: null });
  }
});

test("a search that its bound cuts short is an error", () => {
  expect(replay("> (random 1000000000)\n-1\n> 1\n1\n")).toMatchObject({
    passed: 0,
    error: expect.stringContaining("cut short"),
  });
});

const SETUP =
  "(define a 0) (define b 0) (define v (vector 0)) (define add! (let ([sum 0]) (lambda (n) (set! sum (+ sum n)) sum)))";
const ACTIONS = [
  "(set! a (random 3))",
  "(set! b (+ a (random 2)))",
  "(set! a (* a (random 3)))",
  "(when (= 0 (random 2)) (set! b 5))",
  "(if (= 0 (random 2)) (set! a 1) (set! b a))",
  "(vector-set! v 0 (+ (vector-ref v 0) (random 2)))",
  "(void (add! (random 3)))",
  "(even? (+ a b))",
];

test("skipping states that have failed never loses a sequence of draws that works", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.constantFrom(...ACTIONS), { maxLength: 12, size: "max" }), (seed, actions) => {
      const session = createSession({ seed });
      const text = [SETUP, ...actions, "(list a b v (add! 0))"]
        .map((input) => `> ${input}\n${session.evaluate(input).text}`)
        .join("");
      expect(replay(text).failures).toEqual([]);
    }),
    fuzzing(150),
  );
});
