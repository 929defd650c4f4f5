import { resolve } from "node:path";
import { expect, test } from "vitest";
import { madeUpWords } from "../model.mjs";
import { cli, folderWith, read } from "../support.js";

const KIT = resolve("transcripts/coursework");
const SOLUTION = read(KIT, "solution.rkt");
const TOTAL = 59;

function grade(programs, flags = []) {
  const { status, stdout } = cli(["grade", "--against", `${KIT}/spec`, "--reporter", "json", ...flags, "."], {
    cwd: folderWith(programs),
    node: ["--max-old-space-size=600"],
  });
  const { suites } = JSON.parse(stdout);
  for (const { passed, failed } of suites) expect(passed + failed).toBe(TOTAL);
  return { status, ...Object.fromEntries(suites.map((suite) => [suite.name, suite])) };
}

test("correct programs pass however they draw, and their own checks and printing do not count", () => {
  const pick = "(list-ref WORDS (random (length WORDS)))";
  const inRacket = SOLUTION.replace(
    "#lang htdp/asl",
    "#lang racket\n(require test-engine/racket-tests rackunit rackunit/text-ui)",
  );
  const results = grade(
    {
      "model.rkt": SOLUTION,
      "noisy.scm": `${SOLUTION}\n(display "loading") 42 (check-expect (no-such-function) 2)`,
      "draws-at-load.ss": SOLUTION.replace("(first WORDS)", pick),
      "scales-a-fraction.rkt": inRacket.replace(pick, "(list-ref WORDS (exact-floor (* (random) (length WORDS))))"),
      "sorts-by-chance.rkt": inRacket.replace(pick, "(first (sort WORDS < #:key (lambda (word) (random))))"),
      "vector.rkt": SOLUTION.replace("'((h e", "(list->vector '((h e")
        .replace("(p r o g r a m)))", "(p r o g r a m))))")
        .replace("(first WORDS)", "'()")
        .replace(pick, "(vector-ref WORDS (random (vector-length WORDS)))"),
      "shuffles.rkt": inRacket.replace(pick, "(first (shuffle WORDS))"),
      "exits-in-tests.rkt": `${inRacket}\n(module+ test (exit 1)) (exit (run-tests (test-suite "s" (check-true #f))))`,
      "windows.rkt": `\ufeff${SOLUTION.replaceAll("\n", "\r\n")}`,
    },
    ["--seed", "1"],
  );
  expect(results.status).toBe(0);
  expect(Object.keys(results)).toHaveLength(10);
});

test.each([
  ["", "the program is empty"],
  ["#lang htdp/asl\n; to do", "the program is empty"],
  ["#lang htdp/asl\n(define (hangman)", "a.rkt:2:0: read-syntax"],
  ['#reader(lib"read.ss""wxme")WXME0108 ## \n', "damaged or cut off"],
  [`${SOLUTION}(exit)`, "exit was called"],
  [`${SOLUTION}(let loop () (loop))`, "too many steps"],
  [`${SOLUTION}(let loop ([l '(1)]) (loop (append l l)))`, "out of memory"],
  [`${SOLUTION}(let loop () (begin (display (make-string 9999 #\\a)) (loop)))`, "too much output"],
  [`${SOLUTION}(define (first l) 1)`, "cannot be re-defined"],
  [`${SOLUTION}(with-input-from-file "b.rkt" read)`, "not supported here"],
  [SOLUTION.replace("(first WORDS)", "(list-ref WORDS (random (+ 1 (length WORDS))))"), "while loading"],
])("a program that fails in way %# scores nothing, says why, and costs no other", (program, reason) => {
  expect(grade({ "a.rkt": program, "b.rkt": SOLUTION })).toMatchObject({
    status: 1,
    "a.rkt": { score: 0, error: expect.stringContaining(reason) },
    "b.rkt": { passed: TOTAL, error: null },
  });
});

test("the built-in game does not stand in for a misspelt one", () => {
  expect(grade({ "a.rkt": "(define (hangmann) 1)" })["a.rkt"].score).toBe(0);
});

test("a failure says when there was no PARTS for the header to replace", () => {
  const cwd = folderWith({ "a.rkt": SOLUTION.replaceAll("PARTS", "LIMBS") });
  expect(cli(["grade", "--against", resolve("transcripts/documented-session.txt"), "a.rkt"], { cwd }).stdout).toContain(
    "hint: the program has no definition of PARTS",
  );
});

test("csv has one row a program, and gradescope takes exactly one", () => {
  const cwd = folderWith({ "=a.rkt": "", "b.rkt": SOLUTION });
  const against = ["grade", "--against", `${KIT}/spec`, "--reporter"];
  expect(cli([...against, "csv", "."], { cwd }).stdout).toBe(
    "program,passed,total,error,score,out_of\n'=a.rkt,0,59,the program is empty,0,100\nb.rkt,59,59,,100,100\n",
  );
  expect(JSON.parse(cli([...against, "gradescope", "b.rkt"], { cwd }).stdout).score).toBe(100);
  expect(cli([...against, "gradescope", "=a.rkt", "b.rkt"], { cwd })).toMatchObject({ status: 2, stdout: "" });
});

test.each([
  ["Prose", "nothing to check"],
  [";;! words: none.txt\n> 1\n1\n", "cannot read none.txt"],
])("the transcript %j is the teacher's mistake", (text, message) => {
  const cwd = folderWith({ "t.txt": text, "a.rkt": SOLUTION });
  expect(cli(["grade", "--against", "t.txt", "a.rkt"], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a transcript that loads the model solution still grades the submission", () => {
  const text = '> (load "solution.rkt")\n> (hangman)\n> (hangman-guess \'i)\n(Good Guess! (i _))\n';
  const cwd = folderWith({ "t.txt": text, "solution.rkt": SOLUTION, "a.rkt": "(define x 1)" });
  expect(cli(["grade", "--against", "t.txt", "--reporter", "csv", "a.rkt", "solution.rkt"], { cwd }).stdout).toContain(
    "a.rkt,1,3,,1,3\nsolution.rkt,3,3,",
  );
});

test("an index that is one too high is found in a list too long to count through", () => {
  const cwd = folderWith({ "t.txt": ";;! words: all.txt\n> (hangman)\n", "all.txt": madeUpWords(12_000).join("\n") });
  expect(cli(["grade", "--against", "t.txt", `${KIT}/wrong/index-past-words.rkt`], { cwd }).stdout).toContain(
    "index too large",
  );
});

test("a submission with the wrong ending is not left out in silence", () => {
  const cwd = folderWith({ "ada/game.rkt": SOLUTION, "bob/game.rkt.txt": SOLUTION });
  expect(cli(["grade", "--against", `${KIT}/spec`, "."], { cwd }).stderr).toContain("bob/game.rkt.txt is left out");
});

test("a huge error message makes a small report", () => {
  const cwd = folderWith({ "a.rkt": "(error (make-string 5000000 #\\x))" });
  for (const reporter of ["junit", "json", "tap", "gradescope"])
    expect(cli(["grade", "--against", `${KIT}/spec`, "--reporter", reporter, "."], { cwd }).stdout.length).toBeLessThan(
      300_000,
    );
});
