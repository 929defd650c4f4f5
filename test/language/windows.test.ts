import { createSession } from "hangman-repl";
import { expect, test } from "vitest";

const WORLD = "(require 2htdp/image 2htdp/universe)";
const printed = (source, options = {}) => createSession(options).evaluate(source).text;

test.each([
  ["a world with no events returns at once", "(big-bang 1 [on-tick add1] [to-draw show])", "1"],
  [
    "ticks, keys and clicks come in order",
    `(window-events 'tick "left" (list 3 4 "button-down")) (big-bang '() [to-draw show] [on-tick (λ (w) (cons 0 w))] [on-key (λ (w key) (cons key w))] [on-mouse (λ (w x y what) (list* what y x w))])`,
    "(button-down 4 3 left 0)",
  ],
  [
    "stop-when ends it, with its last picture",
    `(window-events 'tick 'tick 'tick) (big-bang 0 [on-tick add1] [to-draw show] [stop-when positive? (λ (w) (show "end"))]) (window-text)`,
    "1\n(end)",
  ],
  ["animate counts its ticks", "(window-events 'tick 'tick) (animate show) (equal? (window-image) (show 2))", "2\n#t"],
  [
    "text is read row by row",
    "(big-bang 0 [to-draw (λ (w) (above (beside (show 1) (show 2)) (show 3)))]) (window-text)",
    "0\n(1 2 3)",
  ],
])("%s", (_title, source, expected) => {
  expect(printed(`${WORLD} (define (show w) (text (format "~a" w) 20 "red")) ${source}`)).toBe(`${expected}\n`);
});

test("rolling back undoes what was drawn and shown", () => {
  const session = createSession();
  session.evaluate(`(require htdp/draw htdp/gui) (start 50 50) (define blank (window-image)) (define note (make-message "before"))
(create-window (list (list note (make-button "Go" (λ (event) (draw-message note "after") (draw-solid-disk (make-posn 9 9) 5 'red))))))`);
  const [checkpoint, look] = [
    session.checkpoint(),
    () => session.evaluate("(window-text) (equal? blank (window-image))").text,
  ];
  session.evaluate('(window-events "Go")');
  expect(look()).toBe("(after Go)\n#f\n");
  session.rollback(checkpoint);
  expect(look()).toBe("(before Go)\n#t\n");
});

test("the hangman teachpack draws a part for each miss, in Racket's order", () => {
  const play = `(require htdp/hangman) (define (draw part) (display part) (display " ") #t)
(void (hangman-list (λ (word seen guess) seen) draw)) (window-events "a" "b" "c")`;
  expect(printed(play, { secrets: "is" })).toBe("noose head body right-arm ");
});

test("files are read beside the program, and written only within the session", () => {
  const files = {
    "in/a.rkt": "#lang htdp/bsl\n(require 2htdp/batch-io) (define (lines path) (read-lines path))",
    "in/w.txt": "a b\r\nc\r\n",
    "x.txt": "x",
  };
  const options = { load: "in/a.rkt", words: "htdp", readFile: (path) => files[path] };
  expect(
    printed(
      '(lines "w.txt") (first (lines "/usr/share/dict/words")) (write-file "w.txt" "new") (lines "w.txt")',
      options,
    ),
  ).toBe("(a b c)\nhello\nw.txt\n(new)\n");
  expect(createSession(options).evaluate('(lines "../x.txt")').error.message).toContain(
    "not found in the program's folder",
  );
});

test.each(['(square 1e9 "solid" "red")', '(let loop ([i (square 9 "solid" "red")]) (loop (overlay i i)))'])(
  "an absurd picture is refused: %s",
  (picture) => {
    expect(createSession({ maxSteps: 1e6 }).evaluate(`${WORLD} (image->color-list ${picture})`).error.cause).toBe(
      "limit",
    );
  },
);
