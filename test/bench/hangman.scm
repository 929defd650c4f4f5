;; The book's game in the Scheme that Racket, Guile and BiwaScheme share.
(define secret '())
(define shown '())
(define parts '())

(define (hangman word)
  (set! secret word)
  (set! shown (map (lambda (letter) '_) word))
  (set! parts '(head body right-arm)))

(define (respond letter)
  (let ((next (map (lambda (own seen) (if (eq? own letter) own seen)) secret shown))
        (part (car parts)))
    (cond ((equal? next secret) (list "Congratulations! You Won!" secret))
          ((not (equal? next shown)) (set! shown next) (list "Good Guess!" shown))
          ((null? (cdr parts)) (list "Game Over" secret))
          (else (set! parts (cdr parts)) (list "Sorry, no" letter "in" shown part)))))

;; BiwaScheme's display puts quotes around strings inside a list.
(define (show value)
  (if (pair? value)
      (begin (display "(")
             (show (car value))
             (for-each (lambda (item) (display " ") (show item)) (cdr value))
             (display ")"))
      (display (if (symbol? value) (symbol->string value) value))))

(define (guess letter)
  (show (respond letter))
  (newline))
