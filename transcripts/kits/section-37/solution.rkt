#lang htdp/asl
;; A model solution of section 37. To play with buttons: (open-game)
(require htdp/gui)

(define WORDS '((h e l l o) (w o r l d) (h a n g m a n) (i s) (a) (f a b u l o u s) (p r o g r a m)))
(define PARTS '(head body right-arm left-arm right-leg left-leg))

;; The state of a round: the hidden word, what the player sees of it, and the parts not yet lost.
(define hidden '())
(define seen '())
(define spare '())

;; hangman : -> void
;; Starts a round.
(define (hangman)
  (begin
    (set! hidden (list-ref WORDS (random (length WORDS))))
    (set! seen (make-list (length hidden) '_))
    (set! spare PARTS)))

;; hangman-guess : letter -> string or list
;; Makes a guess, and says how it went.
(define (hangman-guess guess)
  (let ([next (map (lambda (letter old) (if (symbol=? letter guess) letter old)) hidden seen)])
    (cond
      [(equal? next hidden) "You won"]
      [(not (equal? next seen)) (begin (set! seen next) (list "Good guess!" seen))]
      [(empty? (rest spare)) (list "The End" hidden)]
      [else (begin0 (list "Sorry" (first spare) seen) (set! spare (rest spare)))])))

;; open-game : -> window
;; Starts a round in a window with a button for each letter.
(define (open-game)
  (local [(define answer (make-message "Choose a letter"))
          (define (button letter)
            (make-button letter
                         (lambda (event)
                           (draw-message answer (format "~a" (hangman-guess (string->symbol letter)))))))]
    (begin
      (hangman)
      (create-window (list (map button (explode "abcdefghijklm"))
                           (map button (explode "nopqrstuvwxyz"))
                           (list answer))))))
