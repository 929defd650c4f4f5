; What most students' programs use, so that the build has its bytecode ready. See warm-up.mjs.
#reader(lib "htdp-intermediate-lambda-reader.ss" "lang")((modname warm-up) (read-case-sensitive #t) (teachpacks ((lib "image.rkt" "teachpack" "2htdp"))) (htdp-settings #(#t constructor repeating-decimal #f #t none #f () #f)))
(require 2htdp/universe)
(require 2htdp/batch-io)
(require 2htdp/abstraction)

(define-struct ball [place speed])
(define RADIUS 2.5)
(define SCENE (empty-scene 100 (* 2 30)))
(define DOT (overlay (circle RADIUS "solid" "red") (square 10 "outline" "blue")))
(define START (make-ball (make-posn 10 20) 1/2))

(define (draw b)
  (place-image (beside DOT (above (text "x" 12 "black") (rectangle 2 3 "solid" "green") (triangle 4 "solid" "gold")))
               (posn-x (ball-place b))
               (posn-y (ball-place b))
               (add-line SCENE 0 0 5 5 "gray")))

(define (total numbers)
  (cond [(empty? numbers) 0]
        [(and (cons? numbers) (or (number? (first numbers)) (not #true))) (+ (first numbers) (total (rest numbers)))]
        [else (error "total: not a list of numbers")]))

(define (scaled numbers by)
  (local ((define (scale n) (if (> n 0) (/ (* n by) 3) (sqr n))))
    (map scale (filter (lambda (n) (= (remainder n 2) 0)) (append numbers (reverse numbers))))))

(define (template b) (... (ball-speed b) ...))

(check-expect (draw START) (draw START))
(check-expect (image-width DOT) 10)
(check-expect (total (cons 1 (list 2 3))) 6)
(check-expect (scaled '(1 2) 3) (build-list 2 (lambda (i) 2)))
(check-expect (foldr string-append "" (explode (substring "hello" 1))) "ello")
(check-expect (member? 'a (sort '() <)) #false)
(check-within (sqrt 2) 1.414 0.001)
(check-error (total (list "a")))
(check-satisfied START ball?)
(list START "a" 'b 0.5 (string=? "a" (number->string (length '()))))
(big-bang START [to-draw draw] [on-tick identity])
