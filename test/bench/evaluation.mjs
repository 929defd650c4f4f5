import { file, GUILE, prints, race, report, US } from "./measure.mjs";

const REPEAT = "(define (repeat n f total) (if (= n 0) total (repeat (- n 1) f (+ total (f n)))))";
const STRUCT = "(define-struct point (x y))";
const RECORD = "(define-record-type point (fields x y))";

/** Each answer is worked out by hand or by JavaScript. */
const WORKLOADS = [
  ["calls", "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))", "(fib 29)", 514229],
  [
    "tail loops",
    "",
    "(let loop ((i 0) (sum 0)) (if (= i 2000000) sum (loop (+ i 1) (+ sum i))))",
    (1999999 * 2000000) / 2,
  ],
  [
    "lists",
    `(define (upto n) (if (= n 0) '() (cons n (upto (- n 1)))))
     (define (sum l) (if (null? l) 0 (+ (car l) (sum (cdr l)))))`,
    "(repeat 1000 (lambda (n) (sum (map (lambda (x) (* x 2)) (reverse (filter odd? (append (upto 500) (upto 500))))))) 0)",
    1000 * 2 * 2 * 250 ** 2,
  ],
  [
    "structures",
    `${STRUCT} (define (move p) (make-point (+ (point-x p) 1) (+ (point-y p) (point-x p))))`,
    "(let loop ((i 0) (p (make-point 0 0))) (if (= i 500000) (point-y p) (loop (+ i 1) (move p))))",
    (499999 * 500000) / 2,
  ],
  [
    "strings",
    `(define (grow text n)
       (let ((longer (string-append text "-" (number->string (+ n 1000000)))))
         (if (string=? (substring longer 0 1) "?") "" (if (> (string-length longer) 80) (substring longer 8 88) longer))))`,
    '(let loop ((i 0) (text "")) (if (= i 300000) (string->number (substring text 73 80)) (loop (+ i 1) (grow text i))))',
    1299999,
  ],
  [
    "strings as lists of characters",
    `(define (score n)
       (let ((text (string-append "word-" (number->string (+ n 1000000)) "!")))
         (if (string=? (substring text 0 4) "word") (string-length (list->string (reverse (string->list text)))) 0)))`,
    "(repeat 200000 score 0)",
    200000 * 13,
  ],
  [
    "three operands",
    "(define (divisor n m i) (if (= (remainder n i) (remainder m i) 0) i (divisor n m (- i 1))))",
    "(divisor 6000006 4000004 4000004)",
    2000002,
  ],
  [
    "floats",
    "(define (area x step total) (if (> x 1.0) total (area (+ x step) step (+ total (* step x x)))))",
    "(inexact->exact (round (* 3000 (area 0.0 0.0000005 0.0))))",
    1000,
  ],
  [
    "short lists",
    "",
    "(repeat 300000 (lambda (n) (apply + (map (lambda (a b) (* a b)) (filter odd? (list 1 2 3)) (map (lambda (x) (+ x 1)) '(1 2))))) 0)",
    300000 * 11,
  ],
  [
    "comparing",
    '(define (tree n) (if (= n 0) (list \'leaf "x" 1) (list (tree (- n 1)) n (tree (- n 1)))))',
    "(repeat 20000 (lambda (n) (if (and (equal? (tree 4) (tree 4)) (member 'e '(a b c d e))) 1 0)) 0)",
    20000,
  ],
  [
    "big numbers",
    "(define (factorial n) (if (= n 0) 1 (* n (factorial (- n 1)))))",
    "(repeat 100 (lambda (n) (string-length (number->string (factorial 2000)))) 0)",
    100 *
      String(Array.from({ length: 2000 }, (_, index) => BigInt(index + 1)).reduce((left, right) => left * right))
        .length,
  ],
];

export function evaluation() {
  for (const [name, definitions, expression, answer] of WORKLOADS) {
    const program = `${REPEAT}\n${definitions}\n(display ${expression})\n(newline)\n`;
    const [racket, scheme] = [file("work.rkt", `#lang racket/base\n${program}`), program.replace(STRUCT, RECORD)];
    const isRight = prints(`${answer}\n`);
    report(
      `Evaluating ${name}, whole process`,
      race(
        [
          { name: "hangman-repl", command: [...US, "run", racket], isRight },

          {
            name: "Guile, not compiled",
            command: [...GUILE, file("work.scm", `(use-modules (rnrs records syntactic))\n${scheme}`)],
            isRight,
          },
          { name: "Racket", command: ["racket", racket], isRight },
        ],
        5,
      ),
    );
  }
}
