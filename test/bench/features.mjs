import { guessOrder, playRound } from "../model.mjs";
import { times } from "./measure.mjs";

const IMAGE = "(require 2htdp/image)";
const scene = (count) =>
  `(for/fold ([scene (empty-scene 400 400)]) ([n ${count}]) (place-image (circle 5 "solid" "red") (modulo (* 37 n) 400) (modulo (* 11 n) 400) scene))`;

/** A name, the smaller size, and the inputs for any size. The last input's value is the size. */
export const FEATURES = [
  [
    "rounds",
    100,
    (count) => [
      ...times(count, (index) => [
        "(hangman)",
        ...playRound("is", guessOrder(index)).map(([letter]) => `(hangman-guess '${letter})`),
      ]).flat(),
      "(+ (cadr (assq 'won (hangman-score))) (cadr (assq 'lost (hangman-score))))",
    ],
  ],
  [
    "definitions with checks",
    200,
    (count) => [
      "(require rackunit)",
      "(define (f0 x) x)",
      ...times(count, (index) => [
        `(define (f${index + 1} x)\n  (+ x ${index + 1}))`,
        `(check-equal? (f${index + 1} 0) ${index + 1})`,
      ]).flat(),
      `(f${count} 0)`,
    ],
  ],
  ["lines of output", 10_000, (count) => [`(define shown (for/sum ([n ${count}]) (displayln n) 1))`, "shown"]],
  [
    "images compared",
    1000,
    (count) => [
      IMAGE,
      `(for/sum ([n ${count}]) (if (equal? (beside (square 20 "solid" "red") (square 20 "solid" "red")) (rectangle 40 20 "solid" "red")) 1 0))`,
    ],
  ],
  ["shapes in a shown image", 1000, (count) => [IMAGE, scene(count), `${count}`]],
  [
    "strokes on a canvas",
    1000,
    (count) => [
      "(require htdp/draw lang/posn)",
      "(start 300 300)",
      `(define drawn (for/sum ([n ${count}]) (draw-solid-disk (make-posn (modulo (* 7 n) 300) (modulo n 300)) 4 'red) 1))`,
      "(stop)",
      "drawn",
    ],
  ],
  [
    "lines written and read",
    10_000,
    (count) => [
      "(require 2htdp/batch-io)",
      `(write-file "words.txt" (string-join (for/list ([n ${count}]) "some words") "\\n"))`,
      '(length (read-words/line "words.txt"))',
    ],
  ],
];
