#lang typed/racket/base
;; A perfect bot for plain Nim in normal play, and a wrapper for a student's function.
;;
;;     nim-game grade --bot 'racket examples/bot.rkt' --startup 20
;;     nim-game gradebook --bot 'racket examples/bot.rkt {}' submissions/*.rkt --startup 20
;;
;; A student's file, in any #lang, provides `choose`. It gets a board such as '((X) (X X X)), and
;; returns a row, counted from 1, and how many sticks to take, such as '(2 2).

(require racket/list typed/json)

(define-type Board (Listof (Listof Symbol)))
(define-type Strategy (-> Board (List Integer Integer)))

(require/typed racket/base [(dynamic-require load-strategy) (-> Path Symbol Strategy)])

(: perfect Strategy)
(define (perfect board)
  (define sizes (map (lambda ([row : (Listof Symbol)]) (length row)) board))
  (define nim-sum (apply bitwise-xor sizes))
  (define (surplus [size : Integer]) : Integer (- size (bitwise-xor size nim-sum)))
  (define winning (index-where sizes (lambda ([size : Integer]) (positive? (surplus size)))))
  (if winning
      (list (add1 winning) (surplus (list-ref sizes winning)))
      (list (add1 (assert (index-where sizes positive?))) 1)))

;; Whatever the student's code prints goes to standard error, where it is no answer.
(define answers : Output-Port (current-output-port))
(current-output-port (current-error-port))

(define choose : Strategy
  (let ([arguments (current-command-line-arguments)])
    (if (zero? (vector-length arguments))
        perfect
        (load-strategy (string->path (vector-ref arguments 0)) 'choose))))

(for ([line (in-lines)])
  (define question (cast (string->jsexpr line) (Immutable-HashTable Symbol Any)))
  (define sizes (cast (hash-ref question 'board) (Listof Natural)))
  (displayln (choose (map (lambda ([size : Natural]) (make-list size 'X)) sizes)) answers)
  (flush-output answers))
