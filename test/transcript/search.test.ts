import { readFileSync as readFile } from "node:fs";
import fc from "fast-check";
import { createSession, replay } from "hangman-repl";
import { expect, test } from "vitest";
import { Files } from "../../src/session/index.js";
import { openTranscript, replayTranscript } from "../../src/transcript/index.js";
import { BOOK_WORDS, guessOrder, madeUpWords, playRound, roundText } from "../model.mjs";
import { DIALOG, fuzzing } from "../support.js";

const HOST = { files: new Files(undefined), random: () => 0, now: Date.now };
const rounds = (count, words, guesses) =>
  Array.from({ length: count }, (_, index) =>
    roundText(playRound(words.at(-1 - ((index * 977) % words.length)), guessOrder(index).slice(0, guesses))),
  ).join("");
const withLastLineWrong = (text) => text.replace(/.*\n$/, "(wrong)\n");

test("the bare dialog passes with three parts", () => {
  expect(replay(DIALOG, { parts: 3 })).toMatchObject({ passed: 8, failed: 0 });
});

test("with six parts it fails once, where the best attempt does", () => {
  expect(replay(DIALOG)).toMatchObject({
    error: null,
    failures: [{ line: 8, input: "(hangman-guess 'z)", actual: "(Sorry, no z in (_ _ _ _ _ a _) right-arm)" }],
  });
});

test("a dialog that no word can produce fails, showing the first of the equally good attempts", () => {
  const { failures } = replay("> (hangman)\n> (hangman-guess 'q)\n(Good Guess! (q _ _))\n");
  expect(failures).toMatchObject([{ actual: "(Sorry, no q in (_ _ _ _ _) head)" }]);
});

test("a seed leaves nothing to search, and secrets leave (random n) open", () => {
  const passing = [0, 1, 2].filter((outcome) => replay(`> (random 3)\n${outcome}\n`, { seed: 5 }).failed === 0);
  expect(passing).toHaveLength(1);
  expect(replay("> (list (random 3) (random 5))\n(2 3)\n", { secrets: "is" }).failed).toBe(0);
});

// The bound counts work, so a verdict with no error shows that the work stayed about linear.
const GAMES = [
  ["the built-in game", {}],
  ["a student's game", { load: "transcripts/coursework/solution.rkt", readFile }],
];
test.each(GAMES)("%s gets a verdict on a late mistake, however many words fit the rounds before", (_name, options) => {
  const many = madeUpWords(2500);
  for (const [text, words] of [
    [rounds(200, BOOK_WORDS, 20)],
    [rounds(200, BOOK_WORDS, 1)],
    [rounds(10, many, 20), many],
    [rounds(10, many, 1), many],
  ]) {
    expect(replay(text, { ...options, words })).toMatchObject({ failed: 0 });
    expect(replay(withLastLineWrong(text), { ...options, words })).toMatchObject({ failed: 1, error: null });
  }
});

test("a search that its bound cuts short is an error, and no mismatch", () => {
  expect(replay("> (random 1000000000)\n-1\n> 1\n1\n")).toMatchObject({
    passed: 0,
    error: expect.stringContaining(":1: the search for random draws was cut short"),
    failures: [{ actual: expect.stringMatching(/^not reached/) }, { line: 3 }],
  });
});

const NONZERO = "> (define (nonzero) (let ([n (random 10)]) (if (= n 0) (nonzero) n)))\n";

test("drawing again until a value fits gets a verdict, either way", () => {
  expect(replay(`${NONZERO}> (nonzero)\n7\n> (list (nonzero) (nonzero))\n(9 1)\n`).failures).toEqual([]);
  expect(replay(`${NONZERO}> (nonzero)\n0\n`)).toMatchObject({ error: null, failures: [{ line: 2, expected: "0" }] });
});

test("a retry that can never give the word makes the search go back to an earlier round", () => {
  const pick = "(define last -1) (define (pick!) (let ([n (random 3)]) (if (= n last) (pick!) (set! last n))))";
  expect(replay(`> ${pick}\n> (pick!)\n> (pick!)\n> last\n0\n> (pick!)\n> last\n2\n`).failures).toEqual([]);
});

test.each([
  ["(define a (list 1))", "(if (= (random 3) 2) a (list 1))", "(eq? a b)"],
  ["(define a (string #\\a))", "(if (= (random 3) 2) a (string #\\a))", "(pair? (memq a (list b)))"],
  ["(define (a) '(1))", "(if (= (random 3) 2) (a) (list 1))", "(eqv? (a) b)"],
  ["(define a (list 1))", "(hasheq (if (= (random 3) 2) a (list 1)) 1)", "(hash-has-key? b a)"],
  ["(define a (/ 1 3))", "(if (= (random 3) 2) a (/ 1 3))", "(eq? a b)"],
  ["", "(in-range (random 3))", "(= 2 (length (sequence->list b)))"],
  ["", "(when (= (random 3) 2) (gensym) (void))", "(eq? (gensym) 'g1000002)"],
  ["", "(make-hash (list (cons 1 (random 3))))", "(= 2 (hash-ref b 1))"],
  [
    "",
    "(hash-remove (if (= (random 3) 2) (hash 'x 1 'y 1) (hash 'y 1 'x 1)) 'x)",
    "(equal? (hash-keys (hash-set b 'x 1)) '(x y))",
  ],
  [
    "",
    "(let ([v (vector 0)]) (list v (if (= (random 3) 2) v (vector 0))))",
    "(begin (vector-set! (car b) 0 1) (equal? (car b) (cadr b)))",
  ],
  ["", "(const (random 3))", "(= 2 (b))"],
  ["", "(let ([n (random 3)]) (lambda () n))", "(= 2 (b))"],
  ["", "(vector-ref (vector 1 1.0 2.0) (random 3))", "(eqv? 2.0 b)"],
  ["", '(list-ref (list "a" \'a #\\a) (random 3))', "(char? b)"],
  ["(struct p (x)) (struct q (x))", "((if (= (random 3) 2) q p) 1)", "(q? b)"],
])("states that differ only in %s %s are told apart", (setup, value, question) => {
  expect(
    replay(`> 1 ${setup}\n1\n> (define b ${value})\n> (define c (random 2))\n> ${question}\n#t\n`).failures,
  ).toEqual([]);
});

const SETUP =
  "(define a 0) (define b 0) (define v (vector 0)) (define add! (let ([sum 0]) (lambda (n) (set! sum (+ sum n)) sum))) (define one (list 1)) (define l one) (define h (make-hash)) (define (other-than n) (let ([m (random 3)]) (if (= m n) (other-than n) m))) (define (tries) (if (= 0 (random 2)) (+ 1 (tries)) 0))";
const ACTIONS = [
  "(set! a (random 3))",
  "(set! b (+ a (random 2)))",
  "(set! a (* a (random 3)))",
  "(when (= 0 (random 2)) (set! b 5))",
  "(if (= 0 (random 2)) (set! a 1) (set! b a))",
  "(vector-set! v 0 (+ (vector-ref v 0) (random 2)))",
  "(void (add! (random 3)))",
  "(even? (+ a b))",
  "(set! a (other-than a))",
  "(set! b (min 2 (tries)))",
  "(set! l (if (= 0 (random 2)) one (list 1)))",
  "(eq? l one)",
  "(hash-set! h (random 2) a)",
  "(hash-remove! h (random 2))",
  "(hash->list h)",
  "(set! a (exact-floor (* 3 (random))))",
  "(for ([i 2]) (set! b (+ b (random 2))))",
  "(car (shuffle '(1 2 3)))",
];

test("any session replays with its seed removed, or is cut short, and is never a mismatch", () => {
  let [verdicts, runs] = [0, 0];
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.constantFrom(...ACTIONS), { maxLength: 9, size: "max" }), (seed, actions) => {
      const session = createSession({ seed });
      const text = [SETUP, ...actions, "(list a b v (add! 0))"]
        .map((input) => `> ${input}\n${session.evaluate(input).text}`)
        .join("");
      const { results } = replayTranscript(openTranscript(text, "t").transcript, {}, HOST, {
        bound: { base: 1_000_000, perAction: 0 },
      });
      expect(results.checks.filter(({ status }) => status === "failed")).toEqual([]);
      expect(results.error ?? "cut short").toContain("cut short");
      verdicts += Number(results.error === null);
      runs++;
    }),
    fuzzing(150),
  );
  expect(verdicts / runs).toBeGreaterThan(0.8);
});

test("more draws than can be counted give no mismatch", () => {
  const text = "> (define n (for/sum ([i 100001]) (if (< i 100000) (random 1) (random 1000))))\n> n\n-1\n";
  expect(replay(text).error).toContain("cut short");
});

test("after a mistake, replay goes on from the attempt that got furthest", () => {
  const text =
    "> (define a (random 3))\n> (define b (random 3))\n> a\n2\n> b\n1\n> 1\n2\n> (list a b)\n(2 1)\n> (random 3)\n2\n";
  expect(replay(text).failures).toMatchObject([{ line: 7 }]);
});

test("states that differ only in which equal object they use are told apart", () => {
  const text = `> (define a (box 1))
> (define b (box 1))
> (define pick (if (= (random 2) 0) (lambda () a) (lambda () b)))
> (define coin (random 2))
> (eq? (pick) b)
#t
`;
  expect(replay(text).failures).toEqual([]);
});

test("states that differ only in the function that they hold are told apart", () => {
  expect(
    replay(
      "> (define f (list-ref (list car cdr (lambda (x) 1) (lambda (x) 2)) (random 4)))\n> (define coin (random 2))\n> (f '(0))\n2\n",
    ).failures,
  ).toEqual([]);
});
