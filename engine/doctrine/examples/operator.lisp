(define (around n side)
  (count (filter
    (lambda (m) (= (owner m) side))
    (neighbours n))))

(define (pieces without)
  (count (groups (filter
    (lambda (n)
      (not (has? without n)))
    (nodes :them)))))

(define (open)
  (filter contested? (nodes :them)))

(define (split n)
  (- (pieces (cons n (open)))
     (pieces (open))))

(define (harm n)
  (if (= (goal) :split)
    (+ (* 40 (split n))
       (* 8 (around n :them))
       -20)
    (* 3 (count (cuts n)))))

; My contested nodes next to it.
(define (threats n)
  (count (filter
    (lambda (m)
      (and (contested? m)
           (= (owner m) :me)))
    (neighbours n))))

; Race away from home.
(define (claiming n)
  (+ 16 (/ (count (neighbours n)) 2)
     (* 2 (distance :A n))))

; One attack at a time, on a node
; that cannot be braced if possible.
(define (contesting n)
  (+ 13 (harm n)
     (* -2 (price n))
     (* 6 (around n :me))
     (* 2 (around n :them))
     (* -15 (threats n))
     (* -6 (count (open)))
     (if (supplied? n) 0 10)
     (if (= (level n) 3) 8 0)))

; Keep levels for when they brace.
(define (fortifying n)
  (cond
    ((braced? n) (- 21 (level n)))
    ((contested? n)
     (+ 30 (* 3 (brace-cost))
        (count (cuts n))))
    (else (- (count (cuts n)) 4
             (level n)
             (* 4 (- (brace-cost) 1))))))

(define (worth kind n)
  (cond
    ((= kind :capture)
     (+ 53 (harm n)
        (* 5 (threats n))))
    ((= kind :claim) (claiming n))
    ((= kind :contest) (contesting n))
    (else (fortifying n))))

; An unspent action carries over,
; so the last one is worth more.
(define (rank move)
  (- (worth (verb move) (target move))
     (if (= (cost move) (actions-left))
       6 0)))

(define (heat n)
  (cond
    ((core? n) 0)
    ((= (owner n) :neutral)
     (count (neighbours n)))
    ((= (owner n) :them)
     (+ (around n :me) (harm n)))
    (else
     (- 0 (around n :them)
        (count (cuts n))))))
