#lang htdp/isl+
;; A model solution of exercise 396. To play: (play "hello" 60)
(require 2htdp/image)
(require 2htdp/universe)

;; A Word is a [List-of 1String], in which "_" is a letter that is still hidden.

;; Word Word KeyEvent -> Word
;; What the player sees after a key.
(define (compare-word hidden seen key)
  (map (lambda (letter old) (if (string=? letter key) letter old)) hidden seen))

(check-expect (compare-word (explode "noon") (explode "n__n") "o") (explode "noon"))

;; Word -> Image
(define (show seen)
  (overlay (text (implode seen) 36 "navy") (empty-scene 320 100)))

;; String N -> String
;; Lets the player guess for so many seconds, and gives what they found.
(define (play word seconds)
  (implode
   (big-bang (make-list (string-length word) "_")
     [on-key (lambda (seen key) (compare-word (explode word) seen key))]
     [on-tick identity 1 seconds]
     [to-draw show])))
