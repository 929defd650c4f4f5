import { expect, test } from "vitest";
import { cli, folderWith } from "../support.js";

const CAPPED = ["--max-old-space-size=600"];

/** Evaluates the source in the middle of a round, in a process with a capped heap. */
function duringRound(source, flags = []) {
  const input = `(hangman) (hangman-guess 'i)\n${source}\n(hangman-guess 's)\n`;
  const { stdout, stderr } = cli(["--secrets", "is", ...flags], { input, node: CAPPED });
  expect(stdout.slice(-33)).toBe("(Congratulations! You Won! (i s))\n".slice(-33));
  return { printed: stdout.split("\n").slice(1, -2).join("\n"), stderr };
}

const FEW_STEPS = ["--max-steps", "5000000"];

test.each([
  ["endless recursion", "(define (f n) (+ 1 (f n))) (f 0)", "recursion too deep"],
  ["endless recursion through map", "(define (f n) (map f (list n))) (f 0)", "recursion too deep"],
  ...[
    "(filter f long)",
    "(foldr (lambda (a b) (f a)) 0 long)",
    "(sort long (lambda (a b) (f a)))",
    "(andmap f (list 1 (make-vector 50000)))",
  ].map((call) => [
    `endless recursion through ${call}`,
    `(define long (range 3000)) (define (f n) ${call}) (f 0)`,
    "out of memory",
  ]),
  ["a fraction that squares for ever", "(let loop ([x 2]) (loop (/ (+ x (/ 3 x)) 2)))", "number too large"],
  ["a loop that conses for ever", "(let loop ([l '()]) (loop (cons 1 l)))", "out of memory"],
  ["a list that doubles for ever", "(let loop ([l '(1)]) (loop (append l l)))", "out of memory"],
  ["a string that doubles for ever", '(let loop ([s "a"]) (loop (string-append s s)))', "out of memory"],
  ["a procedure that grows for ever", "(let loop ([f add1]) (loop (compose f add1)))", "out of memory"],
  ["a number that squares for ever", "(let loop ([n 2]) (loop (* n n)))", "number too large"],
  ["a huge power", "(expt 10 (expt 10 10))", "number too large"],
  ["a huge vector", "(make-vector 1000000000000 0)", "out of memory"],
  ["a huge list", "(build-list 1000000000 add1)", "out of memory"],
  ["a range that never ends", "(range 0 1 0)", "out of memory"],
  ["printing a hugely shared list", "(for/fold ([l '(1)]) ([i 100]) (list l l))", "too much output"],
  ["printing without end", "(let loop () (display (make-string 1000 #\\space)) (loop))", "too much output"],
  ["deep brackets", `${"(".repeat(100_000)}${")".repeat(100_000)}`, "nested too deeply"],
  ["an endless loop", "(let loop () (loop))", "too many steps", FEW_STEPS],
  [
    "a loop that catches every error",
    "(let again () (with-handlers ([void void]) (let loop () (loop))) (again))",
    "too many steps",
    FEW_STEPS,
  ],
])("%s is stopped, and the round goes on", (_name, source, reason, flags) => {
  expect(duringRound(source, flags).stderr).toContain(`stopped: ${reason}`);
});

test.each([
  ["recursion a million deep", "(define (f n) (if (= n 0) 0 (+ 1 (f (- n 1))))) (f 1000000)", "1000000"],
  [
    "the same through a function of one's own",
    "(define (plus a b) (+ a b)) (define (sum l) (if (null? l) 0 (plus (car l) (sum (cdr l))))) (sum (make-list 1000000 2))",
    "2000000",
  ],
  [
    "ten million tail calls",
    "(define (even n) (or (= n 0) (odd (- n 1)))) (define (odd n) (and (> n 0) (apply even (list (- n 1))))) (even 10000000)",
    "#t",
  ],
  ["making far more garbage than the memory limit", "(for/sum ([i 200]) (length (make-list 100000 i)))", "20000000"],
  [
    "keeping short parts of long strings",
    "(length (for/list ([i 200]) (substring (string-upcase (make-string 5000000 #\\a)) 0 20)))",
    "200",
  ],
  ["printing a cycle", "(define v (vector 1)) (vector-set! v 0 v) v", "#0=#(#0#)"],
  ["comparing deep lists", "(define (nest) (for/fold ([l '()]) ([i 200000]) (list l))) (equal? (nest) (nest))", "#t"],
  [
    "comparing hugely shared lists",
    "(define (tree) (for/fold ([l '(1)]) ([i 100]) (list l l))) (equal? (tree) (tree))",
    "#t",
  ],
])("%s works", (_name, source, printed) => {
  expect(duringRound(source)).toEqual({ printed, stderr: "" });
});

test("a session that has filled its memory can let go of it", () => {
  const { printed } = duringRound(
    "(define l '()) (let loop () (set! l (cons 1 l)) (loop)) (set! l '()) (length (range 1000000))",
  );
  expect(printed).toBe("1000000");
});

test("a file or an input past the size limit is refused", () => {
  const cwd = folderWith({ "big.txt": "> 1\n1\n".repeat(4_000_000), "big.rkt": "1 ".repeat(6_000_000) });
  expect(cli(["replay", "big.txt"], { cwd, node: CAPPED })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("larger than 20 MB"),
  });
  expect(cli(["run", "big.rkt"], { cwd, node: CAPPED })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("input too long"),
  });
});

test("a transcript whose inputs all print without end does not keep what they printed", () => {
  const cwd = folderWith({ "t.txt": "> (let loop () (display (make-string 100000 #\\λ)) (loop))\n".repeat(25) });
  const { status, stdout } = cli(["replay", "t.txt"], { cwd, node: ["--max-old-space-size=200"] });
  expect({ status, stdout }).toEqual({
    status: 1,
    stdout: expect.stringMatching(/stopped: too much output[^]*0 passed, 25 failed/),
  });
});
