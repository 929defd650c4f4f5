import { describe, expect, test } from "vitest";
import { runProgram } from "./run-program.js";

const header = (level: string, teachpack: string): string =>
  `;; A comment\n#reader(lib "htdp-${level}-reader.ss" "lang")((modname main) (read-case-sensitive #t) ` +
  `(teachpacks ((lib "${teachpack}.rkt" "teachpack" "2htdp"))) (htdp-settings #(#t constructor repeating-decimal #f #t none #f () #f)))\n`;

describe("require of a file", () => {
  const files = {
    "work/pets.rkt": `#lang racket
      (provide (struct-out pet) (rename-out [secret shown]) (contract-out [older (-> pet? pet?)]))
      (struct pet (age)) (define secret 7) (define (older p) (pet (add1 (pet-age p))))`,
    "work/lib/all.rkt": '#lang racket\n(provide (all-defined-out)) (display "loaded ") (define x 1)',
    "work/loop.rkt": '#lang racket\n(require "loop.rkt")',
    "outside.rkt": "#lang racket",
  };
  const run = (forms: string): ReturnType<typeof runProgram> => runProgram(`#lang racket\n${forms}`, files);

  test("gives what is provided, and nothing else", () => {
    expect(run('(require "pets.rkt") shown (match (older (pet 1)) [(pet age) age])').stdout).toBe("7\n2\n");
    expect(run('(require "pets.rkt") secret').error?.message).toBe("secret: unbound identifier");
  });

  test("runs the file once", () => {
    expect(run('(require "lib/all.rkt" (prefix-in a: "lib/all.rkt")) (+ x a:x)').stdout).toBe("loaded 2\n");
  });

  test.for([
    ["../outside.rkt", "not in or below"],
    ["missing.rkt", "cannot read"],
    ["loop.rkt", "cycle in loading"],
  ] as const)("refuses %s", ([path, reason]) => {
    expect(run(`(require "${path}")`).error?.message).toContain(reason);
  });
});

describe("DrRacket's files", () => {
  test.for([
    ["beginner", "(cons 0.5 '())\n"],
    ["beginner-abbr", "(list 0.5)\n"],
    ["advanced", "(list 0.5)\n"],
  ] as const)("the %s header picks the printing", ([level, printed]) => {
    expect(runProgram(`${header(level, "image")}(list 1/2)`).stdout).toBe(printed);
  });

  test("a teachpack in the header is required", () => {
    expect(runProgram(`${header("intermediate-lambda", "abstraction")}(for/sum ([i 4]) i)`).stdout).toBe("6\n");
  });

  test.for([
    ["quasiquote repeating-decimal", "#f", '`(1 a "s" #true () (b) ,(make-posn 1 `(2)) 0.5)\n\'a\n'],
    ["write repeating-decimal", "#f", '(1 a "s" #true () (b) #(struct:posn 1 (2)) 0.5)\na\n'],
    ["constructor mixed-fraction", "#t", `(list 1 'a "s" true '() (list 'b) (make-posn 1 (list 2)) 1/2)\n'a\n`],
  ])("the header's printing settings apply: %s", ([choices, last, printed]) => {
    const start = header("advanced", "image")
      .replace("constructor repeating-decimal", choices)
      .replace("() #f)", `() ${last})`);
    expect(runProgram(`${start}(list 1 'a "s" #t '() '(b) (make-posn 1 '(2)) 1/2) 'a`).stdout).toBe(printed);
  });
});

describe("what is outside the subset", () => {
  test.for([
    [header("beginner", "image"), '(bitmap/url "a")', "bitmap/url"],
    ["#lang htdp/bsl\n(require 2htdp/universe)", "(make-package 0 1)", "make-package"],
    ["#lang htdp/bsl\n(require htdp/dir)", '(create-dir ".")', "create-dir"],
    ["#lang htdp/bsl\n", "(sqrt -1)", "complex"],
    ["#lang htdp/bsl\n", '(string->number "1+2i")', "complex"],
    ["#lang racket\n", '(open-input-file "a")', "open-input-file"],
    ["#lang racket\n", '(string-split "a" #rx"a")', "regular expression"],
    ["#lang racket\n", "((let/cc k k) 1)", "continuation"],
    ["#lang racket\n(require rackunit)", "(map check-true '(#t))", "check-true"],
    ["#lang racket\n(require rackunit)", '(check-exn #rx"(a*)*b" void)', "regular expression"],
  ] as const)("is refused on use only: %#", ([start, use, name]) => {
    const unused = `${start} (define (f x) ${use}) 1`;
    expect(runProgram(unused)).toMatchObject({ stdout: "1\n", error: undefined });
    expect(runProgram(`${unused} (f 0)`).error?.message).toMatch(new RegExp(`${name}.*: not supported here$`));
  });

  test("a macro is refused where it is defined", () => {
    expect(runProgram("#lang racket\n(define-syntax-rule (m x) x) (m 1)").error?.message).toBe(
      "define-syntax-rule: not supported here",
    );
  });
});
