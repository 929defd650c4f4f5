import { expect, test } from "vitest";
import { runProgram } from "./run-program.js";

const START = "#lang htdp/bsl\n(define (hangman-guess letter) letter)\n";

test.for([
  ["a missing quote", "(hangman-guess a)", "'a"],
  ["a curly quote", "(hangman-guess ‘a)", "curly quote"],
  ["curly double quotes", "(hangman-guess “a”)", "curly quote"],
  ["a near miss", "(hangman-gues 'a)", "hangman-guess?"],
  ["a near miss of a built-in", "(lenght '())", "length?"],
  ["a call in the style of other languages", "hangman-guess('a)", "(hangman-guess ...)"],
  ["an unclosed bracket", "(define (f x)\n  (+ x 1)\n(f 1)", "line 3"],
  ["a name from a later level", "(map add1 '())", "Intermediate Student"],
] as const)("%s gets a hint", ([, forms, hint]) => {
  expect(runProgram(START + forms).error?.hint).toContain(hint);
});

test("an error has its file, line and column", () => {
  expect(runProgram(`${START}(+ 1 (first 2))`).error?.place).toMatchObject({
    file: "work/main.rkt",
    line: 3,
    column: 5,
  });
});
