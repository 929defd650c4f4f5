import { expect, test } from "vitest";
import { runProgram } from "./run-program.js";

const DEFINITIONS = "#lang racket\n(define (say x) (display x) x) (define (no x) (display x) #f) (define (same x) x)\n";

// Each is run with pauses at every call too. What is printed shows that nothing is skipped or repeated on resuming.
test.for([
  ["(cond [(no 1) 'a] [(no 2) 'b] [(say 3) 'c] [else 'd])", "123'c\n"],
  ["(let () (say 1) (say 2) (say 3) (say 4) 5)", "12345\n"],
  ["(let ([a 1] [b 2]) ((same list) a (say b) a (say 3) b))", "23'(1 2 1 3 2)\n"],
  ["(let ([a 1]) (+ (say 2) a))", "23\n"],
  ["(let ([a 1]) (- (say 5) (say a)))", "514\n"],
  ["(let ([a 1]) (+ (say 1) (say 2) a (say 3)))", "1237\n"],
  ["(let ([a 1]) (set! a (same 2)) (define b (same a)) (list a b))", "'(2 2)\n"],
  ["(and (say 1) (or (no 2) (say 3)) (say 4))", "12344\n"],
  ["(map (lambda (x) (with-handlers ([number? add1]) (raise (say x)))) '(1 2))", "12'(2 3)\n"],
  ["(with-handlers ([void same]) (for-each (lambda (x) (same (raise (say x)))) '(1 2)))", "11\n"],
  ["((lambda (a [b (say 2)] . c) (list a b c)) 1)", "2'(1 2 ())\n"],
  ["(apply apply (list map list '((1 2) (3 4))))", "'((1 3) (2 4))\n"],
] as const)("%s", ([source, stdout]) => {
  expect(runProgram(DEFINITIONS + source)).toMatchObject({ stdout, error: undefined });
});

test.for([
  ["(same\n(car (same 1)))", 4],
  ["(map (lambda (x)\n(car x)) '(1))", 4],
  ["(same 1)\n(same\n1 2)", 4],
  ["(argmax (lambda (x)\n(same 'a)) '(1))", 3],
] as const)("the error of %j has its line", ([source, line]) => {
  expect(runProgram(DEFINITIONS + source).error?.place?.line).toBe(line);
});
