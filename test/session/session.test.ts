import { createHash } from "node:crypto";
import fc from "fast-check";
import { createSession } from "hangman-repl";
import { expect, test } from "vitest";
import { builtInWords } from "../../src/hangman/index.js";
import { BOOK_WORDS, playRound } from "../model.mjs";
import { fuzzing, read } from "../support.js";

const files = (texts) => (path) => {
  if (!(path in texts)) throw new Error("no such file");
  return texts[path];
};

test("evaluate gives what a transcript would hold", () => {
  const session = createSession({ secrets: ["is"] });
  expect(session.evaluate("(hangman) (hangman-guess 'i)").text).toBe("(Good Guess! (i _))\n");
  expect(session.evaluate('(display "a") (error "oops")\n1').text).toBe("a\noops\n1\n");
});

test("any round prints what an independent model of the rules does", () => {
  const letters = fc.array(fc.constantFrom(..."aehilnorsz".split("")), { maxLength: 15 });
  fc.assert(
    fc.property(fc.constantFrom(...BOOK_WORDS), letters, (secret, guesses) => {
      const session = createSession({ secrets: secret });
      session.evaluate("(hangman)");
      for (const [letter, response] of playRound(secret, guesses))
        expect(session.evaluate(`(hangman-guess '${letter})`).text).toBe(`${response}\n`);
    }),
    fuzzing(200),
  );
});

test("sessions share nothing", () => {
  createSession().evaluate("(define (first l) 'mine) (set! PARTS '(a))");
  expect(createSession().evaluate("(first PARTS)").text).toBe("head\n");
});

test("rolling back undoes every kind of change", () => {
  const session = createSession({ seed: 1 });
  session.evaluate(`(define n 0) (define v (vector 0)) (define b (box 0)) (define h (make-hash)) (struct s (x) #:mutable) (define r (s 0))
    (define count! (let ([c 0]) (lambda () (set! c (+ c 1)) c))) (define p (delay n))`);
  const observe =
    "(list n v b h (s-x r) (count!) (force p) (first '(1)) (random 1000) (hangman-score)) (hangman-status) later";
  const checkpoint = session.checkpoint();
  const before = session.evaluate(observe).text;
  session.rollback(checkpoint);
  session.evaluate(`(set! n 1) (vector-set! v 0 1) (set-box! b 1) (hash-set! h 1 1) (set-s-x! r 1) (count!) (force p) (define later 1)
    (define (first l) 0) (random 9) (define WORDS '((a))) (hangman) (hangman-guess 'a)\n#lang htdp/bsl`);
  session.rollback(checkpoint);
  expect(before).toMatch(/^\(0 #\(0\) #&0 #hash\(\) 0 1 0 1 /);
  expect(session.evaluate(observe).text).toBe(before);
});

// These two record a stored format. If one fails, users' seeds have changed their meaning: do not update it.
test("a seed's draws never change", () => {
  const draws = (seed) => createSession({ seed }).evaluate("(for/list ([i 4]) (random 1000))").text.trim();
  expect([0, 1, -5, 2 ** 40].map(draws)).toMatchInlineSnapshot(`
    [
      "(393 293 531 260)",
      "(992 110 649 538)",
      "(251 334 322 120)",
      "(797 46 732 35)",
    ]
  `);
});

test("the built-in word lists never change", () => {
  const lists = ["htdp", "brands", "common"].map((name) => builtInWords(name).join(" ")).join("\n");
  expect(createHash("sha256").update(lists).digest("hex")).toMatchInlineSnapshot(
    `"8fe1b42babbbb1daa14f22f3f22daf3529e62a4ed521ca28ced30ad100eef51d"`,
  );
});

test("nearby seeds draw every word, about equally often", () => {
  const counts = new Map();
  for (let seed = 0; seed < 700; seed++) {
    const word = /\((?:\w ?)+\)(?=\)\n$)/.exec(
      createSession({ seed, parts: 1 }).evaluate("(hangman) (hangman-guess '_)").text,
    )[0];
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  expect(counts.size).toBe(7);
  expect(Math.min(...counts.values())).toBeGreaterThan(70);
});

test.each([
  [{ parts: 7 }, "parts must be a count from 1 to 6"],
  [{ seed: 1.5 }, "seed must be an integer"],
  [{ rules: "mine" }, "rules must be htdp or classic"],
  [{ secrets: ["don't"] }, "secrets must be words"],
  [{ words: [] }, "words must be one or more words"],
  [{ max_steps: 1 }, "unknown option max_steps"],
  [{ load: "a.rkt" }, "cannot read a.rkt"],
  [{ load: "a.rkt", readFile: () => "\n(car 1)" }, "a.rkt:2:0: car: contract violation"],
])("the option %j is refused", (options, message) => {
  expect(() => createSession(options)).toThrow(message);
});

test.each([
  ["scheme", "(Good Guess! (i _))"],
  ["racket", `'("Good Guess!" (i _))`],
  ["isl", `(list "Good Guess!" (list 'i '_))`],
  ["bsl", `(cons "Good Guess!" (cons (cons 'i (cons '_ '())) '()))`],
])("lang %s picks the printing", (lang, printed) => {
  expect(createSession({ lang, secrets: "is" }).evaluate("(hangman) (hangman-guess 'i)").text).toBe(`${printed}\n`);
});

test("names of JavaScript's objects are ordinary symbols", () => {
  const { text } = createSession().evaluate(
    "constructor (define __proto__ 1) (hash-ref (hash 'toString __proto__) 'toString) (help 'valueOf)",
  );
  expect(text).toMatch(/^constructor: undefined;\n.*\n1\nhelp: valueOf is not defined\n$/);
});

test("the built-in game is absent once a loaded program names its language or defines the game", () => {
  const guessAfter = (program) =>
    createSession({ load: "p.rkt", readFile: () => program }).evaluate("hangman-guess").text;
  expect(guessAfter("(define (helper x) x)")).toBe("#<procedure:hangman-guess>\n");
  expect(guessAfter("#lang htdp/bsl\n")).toBe("hangman-guess: this variable is not defined\n");
  expect(guessAfter("(define (hangman) 1)")).toContain("hangman-guess: undefined");
});

test("words and parts replace a program's own definitions, in the form that it uses", () => {
  const program = `#lang racket\n(define WORDS '("x")) (define PARTS '(p)) (define both (list WORDS PARTS))`;
  const session = createSession({ load: "p.rkt", words: ["cat"], parts: 2, lang: "racket", readFile: () => program });
  expect(session.evaluate("both").text).toBe(`'(("cat") (head body))\n`);
});

test("(load) reads the file afresh, and a program cannot call it", () => {
  const texts = { "a.rkt": "#lang htdp/bsl\n(define x 0.5)\n(check-expect 1 2)", "spy.rkt": '(load "a.rkt")' };
  const session = createSession({ readFile: files(texts) });
  expect(session.evaluate('(load "a.rkt") x').text).toBe("1/2\n");
  texts["a.rkt"] = "#lang htdp/bsl\n(define x 2)";
  expect(session.evaluate('(load "a.rkt") x (load "none.rkt")').text).toBe("2\nload: cannot read none.rkt\n");
  expect(createSession({ readFile: files(texts) }).evaluate('(load "spy.rkt")').text).toBe(
    "load: not supported here\n",
  );
});

test("the board follows a program's own game", () => {
  const program = `(define (hangman) (void)) (define (hangman-guess g) (list "Sorry, no" g "in" '(_ _) 'head))`;
  const session = createSession({ load: "p.rkt", readFile: () => program });
  session.evaluate("(hangman) (hangman-guess 'q)");
  expect(session.board).toMatchObject({ shown: "__", tried: "q", misses: 1 });
});

test("a check at the prompt is silent if it passes, and an error if it fails", () => {
  expect(createSession().evaluate("(check-expect 1 1) (check-expect 1 2)").text).toBe(
    "check failed: expected 2, got 1\n",
  );
});

test("help explains built-in names, the game's and the user's", () => {
  const { text } = createSession().evaluate("(define n 3) (help 'string-length) (help hangman-guess) (help 'n) (help)");
  for (const part of ["(string-length string)", "(hangman-guess letter)", "Defined by you, as 3", "(hangman-score)"])
    expect(text).toContain(part);
});

test("the score counts finished rounds and the streak", () => {
  const session = createSession({ secrets: "a a a a", parts: 1 });
  session.evaluate("(for ([letter '(a z a a)]) (hangman) (hangman-guess letter))");
  expect(session.evaluate("(hangman-score)").text).toBe("((won 3) (lost 1) (streak 2))\n");
});

test("once a game is loaded at the prompt, status and hint are about its round", () => {
  const session = createSession({
    secrets: "hello",
    words: ["zzz"],
    readFile: () => read("transcripts/coursework/solution.rkt"),
  });
  session.evaluate(`(hangman) (load "mine.rkt") (hangman) (hangman-guess 'q)`);
  expect(session.evaluate("(hangman-status) (hangman-hint)").text).toBe(
    "((word (_ _ _)) (tried (q)) (misses-left 5) (state playing))\nz\n",
  );
});

const withSolution = (options) =>
  createSession({ load: "p.rkt", readFile: () => read("transcripts/coursework/solution.rkt"), ...options });

test("the board follows the real calls of a program's own game, however they are written", () => {
  const session = withSolution({ secrets: "is" });
  session.evaluate("(hangman) (define l 'z) (hangman-guess l) (map hangman-guess '(q x i))");
  expect(session.board).toMatchObject({ shown: "i_", tried: "zqxi", misses: 3, outcome: "playing" });
  session.evaluate("(for-each hangman-guess '(a b c d))");
  expect([session.board.misses, session.board.answer, session.score.lost]).toEqual([6, "is", 1]);
});

test("a game that only calls the built-in one is followed once", () => {
  const session = createSession({ secrets: "is" });
  session.evaluate("(define old hangman-guess) (define (hangman-guess l) (old l)) (hangman) (hangman-guess 'z)");
  expect(session.board.misses).toBe(1);
});
