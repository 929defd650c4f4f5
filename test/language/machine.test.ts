import { expect, test } from "vitest";
import { Files, Session } from "../../src/session/index.js";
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
  ["(let ([a 1] [f (lambda (x y) (list x y))]) (f (say a) (say (+ a 1))))", "12'(1 2)\n"],
  ["(let ([a 1] [f (lambda (x y) (list x y))]) ((same f) (say 2) a))", "2'(2 1)\n"],
  ["(let ([a 1]) (list (say 2) a (say 3) a))", "23'(2 1 3 1)\n"],
  ["(let ([a '(1)]) ((same car) (say a)))", "(1)1\n"],
  ["(let ([a (box 1)] [b (box 1)]) (hash-count (hasheq a 1 b 2 a 3)))", "2\n"],
  ["(let ([a (box 1)]) (hash-ref (hasheq a 1 (box 1) 2) a))", "1\n"],
  ["(for/sum ([n 3000]) (with-handlers ([number? same]) (same (same (same (raise 1))))))", "3000\n"],
  ["(cond [(no 1) 'a] [(no 2) 'b] [(no 3) 'c] [(no 4) 'd] [(say 5) 'e])", "12345'e\n"],
  ["(let ([a 1] [b 2]) ((lambda (c) ((lambda () (list (- a c) (- c b) (same c) (+ a b c))))) 5))", "'(-4 3 5 8)\n"],
  ["(let ([f (lambda (x y z) (define w (say 4)) (list x y z w))]) (f (say 1) (say 2) (say 3)))", "1234'(1 2 3 4)\n"],
  ["((same list) (say 1) (say 2) (say 3))", "123'(1 2 3)\n"],
  [
    "(let ([f (lambda (a) (define b 2) (define c 3) (define d 4) (define e 5) (define g 6) (define h (say 7)) (list a b c d e g h))]) (f 1))",
    "7'(1 2 3 4 5 6 7)\n",
  ],
  ["(foldr (lambda (a b total) (cons (say (+ a b)) total)) '() '(1 2) '(3 4))", "64'(4 6)\n"],
  ["(foldl (lambda (a total) (cons (say a) total)) '() '(1 2 3))", "123'(3 2 1)\n"],
  ["(call-with-values (lambda () (partition (lambda (x) (odd? (say x))) '(1 2 3))) list)", "123'((1 3) (2))\n"],
  [
    "(list (ormap (lambda (x) (and (> (say x) 1) x)) '(1 2 3)) (andmap no '(4 5)) (andmap say '()) (ormap say '()))",
    "124'(2 #f #t #f)\n",
  ],
  ["(map (lambda (a b c) (say (+ a b c))) '(1 2) '(3 4) '(5 6))", "912'(9 12)\n"],
  [
    "(list (member 2 '(1 2 3) (lambda (a b) (= a (say b)))) (sort '(2 1) (lambda (a b) (< (same a) b))))",
    "12'((2 3) (1 2))\n",
  ],
  ["(hash-ref (hash) 1 (lambda () (say 2)))", "22\n"],
  ["(apply apply (list map list '((1 2) (3 4))))", "'((1 3) (2 4))\n"],
] as const)("%s", ([source, stdout]) => {
  expect(runProgram(DEFINITIONS + source)).toMatchObject({ stdout, error: undefined });
});

test.for([
  ["(same\n(car (same 1)))", 4],
  ["(map (lambda (x)\n(car x)) '(1))", 4],
  ["(same 1)\n(same\n1 2)", 4],
  ["(define (two a b) a)\n(two (same 1)\n(same 2) 3)", 4],
  ["(same\n((same 1) (same\n2)))", 4],
  ["(same\n(substring (same\n1) 2 3))", 4],
  ["(same\n((same car)\n(same 1)))", 4],
  ["(same\n(map (lambda (x)\n(same x)) '(1) '(1 2)))", 4],
  ["(same\n(append-map (lambda (x)\n(same x)) '(1 2)))", 4],
  ["(argmax (lambda (x)\n(same 'a)) '(1))", 3],
] as const)("the error of %j has its line", ([source, line]) => {
  expect(runProgram(DEFINITIONS + source).error?.place?.line).toBe(line);
});

// The counts follow from the rule: two steps for a call of a procedure, the input being one, and one for a simple primitive.
test.for([
  ["1", 2],
  ["(+ 1 (* 2 3))", 4],
  ["(same (same 1))", 6],
  ["(down 100)", 2 + 101 * 3 + 100],
  ["(pair 1 (pair 2 3))", 8],
  ["((same add1) 1)", 5],
] as const)("%s takes its steps, however the machine is paced", ([source, steps]) => {
  for (const pacing of [undefined, { slice: 1, depth: 1200 }, { slice: 200_000, depth: 4 }]) {
    const session = new Session({}, { files: new Files(undefined), random: () => 0, now: () => 0, pacing });
    session.evaluate(
      "(define (same x) x) (define (pair a b) (cons a b)) (define (down n) (if (= n 0) 0 (down (- n 1))))",
    );
    const before = session.timeline.steps;
    session.evaluate(`(define result ${source})`);
    expect(session.timeline.steps - before).toBe(steps);
  }
});

test.for([
  "(same (values 1 2))",
  "(two (values 1 2) 3)",
  "(two 1 (values 2 3))",
  "(if (values 1 2) 1 2)",
  "((same list) 1 2 (values 3 4))",
  "((same add1) (values 3 4))",
])("%s refuses several values", (source) => {
  expect(runProgram(`${DEFINITIONS}(define (two a b) 0) ${source}`).error?.message).toContain("result arity mismatch");
});

test("a stop names the budget", () => {
  const session = new Session({ maxSteps: 1000 }, { files: new Files(undefined), random: () => 0, now: () => 0 });
  expect(session.evaluate("(let loop () (loop))").error?.hint).toContain("now 1,000");
});
