#lang htdp/bsl
;; A model solution of section 6.7. To play: (start 200 200) (hangman make-word reveal draw-next-part)
(require htdp/hangman)

;; A letter is a symbol from 'a to 'z, or '_.
(define-struct word (one two three))

;; reveal : word word letter -> word
;; What the player sees after a guess.
(define (reveal hidden seen guess)
  (make-word (uncover (word-one hidden) (word-one seen) guess)
             (uncover (word-two hidden) (word-two seen) guess)
             (uncover (word-three hidden) (word-three seen) guess)))

;; uncover : letter letter letter -> letter
(define (uncover hidden seen guess)
  (if (symbol=? hidden guess) guess seen))

(check-expect (reveal (make-word 'o 'w 'l) (make-word 'o '_ '_) 'l) (make-word 'o '_ 'l))

;; draw-next-part : symbol -> true
;; Draws one part of the figure on a canvas of at least 200 by 200.
(define (draw-next-part part)
  (cond
    [(symbol=? part 'noose) (and (stroke 10 10 100 10) (stroke 100 10 100 30))]
    [(symbol=? part 'head) (draw-circle (make-posn 100 50) 20 'black)]
    [(symbol=? part 'body) (stroke 100 70 100 130)]
    [(symbol=? part 'right-arm) (stroke 100 85 140 105)]
    [(symbol=? part 'left-arm) (stroke 100 85 60 105)]
    [(symbol=? part 'right-leg) (stroke 100 130 135 185)]
    [(symbol=? part 'left-leg) (stroke 100 130 65 185)]))

;; stroke : number number number number -> true
(define (stroke x1 y1 x2 y2)
  (draw-solid-line (make-posn x1 y1) (make-posn x2 y2) 'black))
