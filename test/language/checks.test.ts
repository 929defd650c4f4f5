import { describe, expect, test } from "vitest";
import { runProgram } from "./run-program.js";

type Pair = readonly [passing: string, failing: string];

describe("the test engine", () => {
  const run = (forms: string): ReturnType<typeof runProgram> => runProgram(`#lang htdp/isl+\n${forms}`);

  test.for<Pair>([
    ["(check-expect (list 1/2) (list 0.5))", "(check-expect 1 2)"],
    ["(check-expect (make-posn 1 2) (make-posn 1 2))", "(check-expect (list #i1.0) (list #i1.0))"],
    ["(check-expect 'a 'a)", "(check-expect (list add1) (list add1))"],
    ["(check-within (list (sqrt 2)) (list 1.41) 0.01)", "(check-within (sqrt 2) 1.41 0.001)"],
    ["(check-error (/ 1 0))", "(check-error 1)"],
    ['(check-error (error \'f "x" 1) "f: x1")', '(check-error (error "a") "b")'],
    ["(check-member-of 2 1 2)", "(check-member-of 3 1 2)"],
    ["(check-member-of 1 1)", "(check-member-of #i1.0 #i1.0)"],
    ["(check-range 2 1 2)", "(check-range 3 1 2)"],
    ["(check-satisfied 2 even?)", "(check-satisfied 1 even?)"],
    ["(check-random (random 1000) (random 1000))", "(check-random (random 9) (+ 1 (random 9)))"],
  ])("%s passes and %s fails", ([passing, failing]) => {
    expect(run(`${passing} ${failing}`)).toEqual({ stdout: "", error: undefined, checks: [true, false] });
  });

  test("checks run after the whole program", () => {
    expect(run("(check-expect (f 1) 2) (define (f x) (+ x 1))").checks).toEqual([true]);
  });

  test.for(["(/ 1 0)", "(unwritten 1)", "(cond)", "(... 1)"])("testing %s fails that check alone", (tested) => {
    expect(run(`(check-expect ${tested} 1) (check-expect 1 1) 5`)).toEqual({
      stdout: "5\n",
      error: undefined,
      checks: [false, true],
    });
  });

  test("an undefined name as the expected value stops the program", () => {
    expect(run("(check-expect 1 y)").error?.message).toBe("y: this variable is not defined");
  });

  test("#lang racket can require it", () => {
    expect(
      runProgram("#lang racket\n(require test-engine/racket-tests) (check-expect 1 1) (check-expect 1 2) (test)")
        .checks,
    ).toEqual([true, false]);
  });
});

describe("rackunit", () => {
  const run = (forms: string): ReturnType<typeof runProgram> =>
    runProgram(`#lang racket\n(require rackunit rackunit/text-ui)\n${forms}`);

  test.for<Pair>([
    ['(check-equal? (list 1) \'(1) "why")', "(check-equal? 1 1.0)"],
    ["(check-eq? 'a 'a)", "(check-eq? (list 1) (list 1))"],
    ["(check-not-equal? 1 2)", "(check-not-equal? 1 1)"],
    ["(check-= 1.0 1.05 0.1)", "(check-= 1 2 0.1)"],
    ["(check-true #t)", "(check-true 1)"],
    ["(check-false #f)", "(check-false '())"],
    ["(check-not-false 1)", "(check-not-false #f)"],
    ["(check-pred even? 2)", "(check-pred even? 1)"],
    ["(check < 1 2)", "(check < 2 1)"],
    ["(check-exn exn:fail? (thunk (car 1)))", "(check-exn exn:fail? (thunk 1))"],
    ['(check-exn #rx"^f: o" (thunk (error \'f "oops")))', '(check-exn #rx"other" (thunk (error "oops")))'],
    ["(check-not-exn void)", "(check-not-exn (thunk (car 1)))"],
    ['(test-equal? "a" 1 1)', '(test-equal? "b" 1 2)'],
    ['(test-case "a" (define x 1) (check-eq? x 1))', '(test-case "b" (car 1))'],
  ])("%s passes and %s fails", ([passing, failing]) => {
    expect(run(`${passing} ${failing}`)).toEqual({ stdout: "", error: undefined, checks: [true, false] });
  });

  test("a suite waits for run-tests, which counts the failures", () => {
    const suite = '(define-test-suite all (check-true #f) (test-suite "inner" (check-true #t)))';
    expect(run(suite).checks).toEqual([]);
    expect(run(`${suite} (run-tests all)`)).toMatchObject({ stdout: "1\n", checks: [false, true] });
  });

  test("module+ test runs after the program", () => {
    expect(run("(module+ test (check-equal? (f) 1)) (define (f) 1)").checks).toEqual([true]);
  });
});
