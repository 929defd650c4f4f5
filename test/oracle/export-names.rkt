#lang racket/base
;; Prints src/language/library/racket-names.json: the names that Racket's languages and common libraries export.
;; They let us say "not supported here" where Racket would not say "not defined".
(require json racket/list racket/string)

(define (names-of library)
  (define-values (variables syntax) (module->exports (begin (module-declared? library #t) library)))
  (define (at-run-time phases) (map car (cond [(assv 0 phases) => cdr] [else '()])))
  (for/list ([name (append (at-run-time variables) (at-run-time syntax))]
             #:unless (string-prefix? (symbol->string name) "#%"))
    (symbol->string name)))

;; In a chain, each name is listed under the first library that has it.
(define (chain . entries)
  (for/fold ([table '()] [seen '()] #:result (reverse table)) ([entry entries])
    (define own (sort (remove* seen (names-of (cadr entry))) string<?))
    (values (cons (cons (car entry) (string-join own)) table) (append own seen))))

(define (as-itself library) (list library library))

(define table
  (append
   (chain '(bsl lang/htdp-beginner) '(bsl+ lang/htdp-beginner-abbr) '(isl lang/htdp-intermediate)
          '(isl+ lang/htdp-intermediate-lambda) '(asl lang/htdp-advanced))
   (apply chain (map as-itself '(racket/base racket/list racket/string racket/math racket/function racket/format
                                             racket/match racket/bool racket/vector racket/local racket/set racket)))
   (append-map (lambda (library) (chain (as-itself library)))
               '(2htdp/image 2htdp/universe 2htdp/batch-io 2htdp/abstraction rackunit rackunit/text-ui
                             test-engine/racket-tests lang/posn racket/random htdp/draw htdp/gui htdp/hangman
                             htdp/arrow htdp/convert htdp/dir htdp/graphing htdp/guess htdp/master 2htdp/itunes 2htdp/web-io))))

(displayln "{")
(displayln (string-join (for/list ([entry table])
                          (format "  ~a: ~a" (jsexpr->string (symbol->string (car entry))) (jsexpr->string (cdr entry))))
                        ",\n"))
(displayln "}")
