import { expect, test } from "vitest";
import { builtInWords } from "../../src/hangman/index.js";
import { guessOrder, playRound, roundText } from "../model.mjs";
import { read } from "../support.js";
import { graded, IN_RACKET, PICK, SOLUTION } from "./support.js";

const round = (word, letters, parts?) => roundText(playRound(word, letters, parts));
const IS = `;;! secrets: is\n${round("is", "is")}`;
const ZEBRA = `;;! secrets: zebra\n${round("zebra", "zq")}`;
const withPick = (pick, definitions = "") => `${IN_RACKET.replace(PICK, pick)}\n${definitions}`;
const COMMON = builtInWords("common");
const commonRounds = (count) =>
  Array.from(
    { length: count },
    (_, index) => `;;! words: common\n${round(COMMON[(index * 977 + 400) % COMMON.length], guessOrder(index))}`,
  );

test("a verdict does not depend on the transcripts beside it", () => {
  expect(graded(SOLUTION, commonRounds(15))).toMatchObject({ failed: 0, error: null });
});

test.each([
  ["a fraction", "(list-ref WORDS (exact-floor (* (random) (length WORDS))))"],
  ["a seed from the clock", `(begin (random-seed (modulo (current-seconds) 9999)) ${PICK})`],
  ["a coin for each word", "(let next ([l WORDS]) (if (or (null? (cdr l)) (= 0 (random 2))) (car l) (next (cdr l))))"],
])("a game that draws with %s passes on a long list", (_name, pick) => {
  expect(graded(withPick(pick), commonRounds(2))).toMatchObject({ failed: 0, error: null });
});

test("a game that never repeats a word passes, and gets a verdict where it is wrong", () => {
  const program = read("test/samples/submissions/right/never-repeats.rkt");
  const text = round("hello", "l") + round("world", "w") + round("hello", "h");
  expect(graded(program, [text]).failed).toBe(0);
  expect(graded(program, [round("is", "i") + round("is", "i")])).toMatchObject({ failed: 1, error: null });
});

test("after five transcripts have run away, the rest are not run", () => {
  const looping = `${SOLUTION}(define (spin) (spin))`;
  const [stop, pass] = [";;! max-steps: 1000\n> (spin)\n> 1\n1\n", "> 1\n1\n"];
  expect(graded(looping, [stop, stop, stop, stop, pass, stop, pass]).scores).toEqual([0, 0, 0, 0, 1, 0, 0]);
  expect(graded(looping, [...Array(6).fill("> 1\n2\n"), pass]).scores.at(-1)).toBe(1);
});

test.each([
  ["(random 7)", withPick("(list-ref WORDS (random 7))")],
  [
    "a deck that is shuffled once",
    withPick("(begin0 (car deck) (set! deck (append (cdr deck) (list (car deck)))))", "(define deck (shuffle WORDS))"),
  ],
  ["another name for its list", SOLUTION.replaceAll("WORDS", "DICTIONARY")],
  ["a vector", withPick("(vector-ref all (random (vector-length all)))", "(define all (list->vector WORDS))")],
  [
    "only an index",
    IN_RACKET.replace(
      `(set! secret ${PICK})`,
      "(set! at (random (length WORDS))) (set! secret (list-ref WORDS at))",
    ).replace("(local [(define next", "(local [(define secret (list-ref WORDS at)) (define next") + "(define at 0)",
  ],
])("secrets pin a game that uses %s, to any word", (_name, program) => {
  expect(graded(program, [IS, ZEBRA]).scores).toEqual([3, 3]);
});

test("a game whose words are out of reach passes as written, and is told why it fails otherwise", () => {
  const program = IN_RACKET.replace(/\(define WORDS\s+('.*)\)\n/, "(define (all) $1)\n")
    .replace("(first WORDS)", "'()")
    .replaceAll("WORDS", "(all)");
  expect(graded(program, [IS, ZEBRA])).toMatchObject({
    scores: [3, 1],
    error: expect.stringContaining("no definition of WORDS"),
  });
});

test("a round of another word than the secret fails, although the program could print it", () => {
  expect(graded(SOLUTION, [`;;! secrets: is\n${round("hello", "l")}`]).failed).toBe(1);
  expect(graded(SOLUTION, [`;;! secrets: hello\n${round("world", "w")}`]).failed).toBe(1);
});

test("a program must work as it was written", () => {
  const empty = SOLUTION.replace(/'\(\(h e.*\)\n/, "'())\n");
  expect(graded(empty, [IS, commonRounds(1)[0]])).toMatchObject({
    passed: 0,
    error: expect.stringContaining("while loading"),
  });
  expect(graded(empty.replace("(first WORDS)", "'()"), [IS, commonRounds(1)[0]]).passed).toBe(0);
});

test("parts replace a program's own only where it needs that", () => {
  const text = `;;! parts: 2\n;;! secrets: is\n${round("is", "xy", ["head", "body"])}`;
  expect(graded(SOLUTION, [text]).failed).toBe(0);
  expect(
    graded(SOLUTION.replace("(define parts-left PARTS)", "(define parts-left (list (sixth PARTS)))"), [
      `;;! parts: 2\n${round("is", "xi")}`,
    ]).failed,
  ).toBe(0);
});

test.each([
  ["the last outcome", withPick("(list-ref WORDS (random (add1 (length WORDS))))")],
  ["the first", withPick("(list-ref WORDS (sub1 (random (length WORDS))))")],
  ["one in the middle", withPick('(let ([n (random 7)]) (if (= n 5) (error "index") (list-ref WORDS n)))')],
  ["a mix of two draws", withPick('(if (= 3 (- (random 7) (random 7))) (error "index") (list-ref WORDS (random 7)))')],
  [
    "an index drawn a round early",
    withPick("(begin0 (list-ref WORDS next-index) (set! next-index (random 8)))", "(define next-index 0)"),
  ],
])("an error at %s costs the check that draws", (_name, program) => {
  expect(graded(program, [round("hello", "l") + round("world", "w")]).failures[0]).toMatchObject({
    input: "(hangman)",
    actual: expect.stringMatching(/index|list-ref/),
  });
});

test("a loop or an exit at one outcome ends the transcript", () => {
  for (const ending of ["(let loop () (loop))", "(exit)"])
    expect(
      graded(withPick(`(let ([n (random 7)]) (if (= n 6) ${ending} (list-ref WORDS n)))`), [
        `;;! max-steps: 9999\n> 1\n1\n${round("hello", "l")}`,
      ]),
    ).toMatchObject({ passed: 1, failed: 2, error: expect.stringMatching(/too many steps|exit was called/) });
});

test("a draw in an input that prints is not searched, and a seed is ignored", () => {
  const passing = [0, 1, 2].filter((outcome) => graded(SOLUTION, [`> (random 3)\n${outcome}\n`]).failed === 0);
  expect(passing).toHaveLength(1);
  expect(graded(SOLUTION, [`;;! seed: 1\n${round("a", "a")}`, `;;! seed: 1\n${round("is", "i")}`]).failed).toBe(0);
});

test("points are all or nothing, and without them each check is one", () => {
  const [good, bad] = ["> 1\n1\n> 2\n2\n", "> 1\n1\n> 2\n3\n"];
  const { marks } = graded(SOLUTION, [
    `;;! points: 2.5\n${good}`,
    `;;! points: 4\n;;! visibility: Hidden\n${bad}`,
    bad,
  ]);
  expect(marks).toMatchObject([
    { score: 2.5, outOf: 2.5 },
    { score: 0, outOf: 4, visibility: "hidden" },
    { score: 1, outOf: 2 },
  ]);
});

test.each([
  ["", "the program is empty"],
  ["#lang htdp/asl", "the program is empty"],
  ["(", "read-syntax"],
])("%j scores nothing", (program, reason) => {
  expect(graded(program, [IS])).toMatchObject({ scores: [0], failed: 3, error: expect.stringContaining(reason) });
});

test("of two ways to fail, the one that passes more is reported", () => {
  const text = ";;! words: brands\n> (length WORDS)\n7\n> (first WORDS)\n(h e l l o)\n> 1\n2\n";
  expect(graded(SOLUTION, [text]).failures.map(({ input }) => input)).toEqual(["1"]);
  expect(
    graded(SOLUTION, [text.replace("\n7\n", "\n8\n").replace("(h e l l o)", "[..]")]).failures.map(
      ({ input }) => input,
    ),
  ).toEqual(["1"]);
});

test("an error on one draw in the middle of a thousand is found", () => {
  const program = "(define (hangman) (when (= (random 1000) 617) (car 1)))";
  expect(graded(program, ["> (hangman)\n"]).failures[0].actual).toContain("car");
});

test("a program that passes as it was written is not failed for words that it never needed", () => {
  expect(graded("(define WORDS '(1 2))", [";;! words: brands\n> WORDS\n(1 2)\n"]).failed).toBe(0);
});

test.each([
  ["define-values", "(define-values (hangman hangman-guess) (values start guess))"],
  ["set!", "(define hangman #f) (define hangman-guess #f) (set! hangman start) (set! hangman-guess guess)"],
])("a game that is put in place by %s gets its secret", (_how, ending) => {
  const program = IN_RACKET.replace("(define (hangman)", "(define (start)")
    .replace("(define (hangman-guess", "(define (guess")
    .replaceAll("WORDS", "LEXICON");
  expect(graded(program + ending, [ZEBRA]).failed).toBe(0);
});

test("a game that converts its words while loading gets its secret, and one that draws at each guess does not", () => {
  const converting = `${IN_RACKET.replace(PICK, "(list-ref SPELT (random 2))").replace(/\(define WORDS[^]*?\)\)\)/, '(define WORDS (list "cat" "dog"))')}
(define SPELT (for/list ([word WORDS]) (for/list ([letter word]) (string->symbol (string letter)))))`;
  expect(graded(converting, [ZEBRA]).failed).toBe(0);
  expect(graded(read("transcripts/coursework/wrong/new-word-each-guess.rkt"), [ZEBRA]).failed).toBeGreaterThan(0);
});

test("a game that draws only while loading can still play one round", () => {
  expect(graded(SOLUTION.replace(PICK, "secret").replace("(first WORDS)", PICK), [ZEBRA]).failed).toBe(0);
});

test("a program that needs what we lack is marked for the teacher", () => {
  expect(graded("#lang racket\n(define-syntax-rule (m) 1)", [IS]).warnings).toEqual([
    expect.stringContaining("graded in DrRacket"),
  ]);
});

test("a list of words is found under another name", () => {
  expect(
    graded(SOLUTION.replaceAll("WORDS", "dictionary"), [`;;! words: brands\n${round("volvo", "oz")}`]),
  ).toMatchObject({ failed: 0, error: null });
});

test("nothing that one transcript does is left for the next", () => {
  const program =
    "#lang racket\n(define count 0) (define cells (vector 0)) (define table (make-hash)) (define text (make-string 1 #\\a))";
  const text = `> (list count cells (hash-count table) text (gensym))
(0 #(0) 0 a [..])
> fresh
fresh: undefined;
[...]
> (set! count 1) (vector-set! cells 0 1) (hash-set! table 1 1) (string-set! text 0 #\\b) (define fresh 1) (define list 1)
`;
  expect(graded(program, [text, text, `${text}> (for ([n 1000000]) n)\n`, text]).failures).toEqual([]);
});
