#lang htdp/asl
;; A model solution of the hangman exercise.

;; A letter is a symbol from 'a to 'z, or '_. A word is a list of letters.
(define WORDS
  '((h e l l o) (w o r l d) (h a n g m a n) (i s) (a) (f a b u l o u s) (p r o g r a m)))

(define PARTS '(head body right-arm left-arm right-leg left-leg))

;; The state of a round: the hidden word, what the player sees of it, and the parts not yet lost.
(define secret (first WORDS))
(define shown '())
(define parts-left PARTS)

;; hangman : -> void
;; Starts a round.
(define (hangman)
  (begin
    (set! secret (list-ref WORDS (random (length WORDS))))
    (set! shown (map (lambda (letter) '_) secret))
    (set! parts-left PARTS)))

;; reveal : word word letter -> word
;; What the player sees after a guess.
(define (reveal word seen guess)
  (cond
    [(empty? word) '()]
    [(symbol=? (first word) guess) (cons guess (reveal (rest word) (rest seen) guess))]
    [else (cons (first seen) (reveal (rest word) (rest seen) guess))]))

(check-expect (reveal '(a l l) '(_ _ _) 'z) '(_ _ _))
(check-expect (reveal '(a l l) '(_ l l) 'a) '(a l l))

;; hangman-guess : letter -> list
;; Makes a guess, and says how it went.
(define (hangman-guess guess)
  (local [(define next (reveal secret shown guess))]
    (cond
      [(equal? next secret) (list "Congratulations! You Won!" secret)]
      [(not (equal? next shown))
       (begin
         (set! shown next)
         (list "Good Guess!" shown))]
      [(empty? (rest parts-left)) (list "Game Over" secret)]
      [else
       (begin0
         (list "Sorry, no" guess "in" shown (first parts-left))
         (set! parts-left (rest parts-left)))])))
