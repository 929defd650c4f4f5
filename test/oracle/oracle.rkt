#lang racket/base
;; Reads one JSON string a line, each a whole program, and answers each with a line
;; {"stdout": ..., "error": ...}: what `racket FILE` prints, without starting Racket anew.
(require json racket/port)

(define shared (make-base-namespace))
(define heavy-libraries '(racket lang/htdp-advanced lang/htdp-beginner lang/htdp-intermediate-lambda))
(parameterize ([current-namespace shared])
  (for ([library heavy-libraries]) (dynamic-require library #f)))

(define (evaluate source name)
  (define in (open-input-string source))
  (port-count-lines! in)
  (parameterize ([read-accept-reader #t] [current-module-declare-name (make-resolved-module-path name)])
    (eval (read-syntax name in)))
  (define configuration `(submod ',name configure-runtime))
  (when (module-declared? configuration) (dynamic-require configuration #f))
  (dynamic-require `',name #f)
  (define main `(submod ',name main))
  (when (module-declared? main) (dynamic-require main #f)))

(define (answer source)
  (define out (open-output-string))
  (define err (open-output-string))
  (define (report raised)
    (if (exn? raised)
        ((error-display-handler) (exn-message raised) raised)
        (eprintf "uncaught exception: ~e" raised)))
  ;; A thread keeps the parameters that a language sets from reaching the next program.
  (define worker
    (parameterize ([current-output-port out] [current-error-port err] [current-namespace shared]
                   [error-print-context-length 0] [error-print-source-location #f]
                   [exit-handler (lambda (status) (kill-thread (current-thread)))])
      (thread (lambda () (with-handlers ([void report]) (evaluate source (gensym 'program)))))))
  (unless (sync/timeout 20 worker) (kill-thread worker))
  (define message (get-output-string err))
  (hasheq 'stdout (get-output-string out) 'error (if (equal? message "") (json-null) message)))

(for ([line (in-lines)])
  (write-json (answer (call-with-input-string line read-json)))
  (newline)
  (flush-output))
