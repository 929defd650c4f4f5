#lang htdp/bsl+
;; A model solution of section 17.6. To play: (start 200 200) (hangman-list reveal-list draw-next-part)
(require htdp/hangman)

;; reveal-list : (listof letter) (listof letter) letter -> (listof letter)
;; What the player sees after a guess. The two lists are equally long.
(define (reveal-list hidden seen guess)
  (cond
    [(empty? hidden) '()]
    [else (cons (if (symbol=? (first hidden) guess) guess (first seen))
                (reveal-list (rest hidden) (rest seen) guess))]))

(check-expect (reveal-list '(n o o n) '(n _ _ n) 'o) '(n o o n))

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
