(define (around n side)
  (count (filter
    (lambda (m) (= (owner m) side))
    (neighbours n))))

(define (pieces without)
  (count (groups (filter
    (lambda (n)
      (not (has? without n)))
    (nodes :them)))))

(define (split n)
  (let ((open (filter contested?
                (nodes :them))))
    (- (pieces (cons n open))
       (pieces open))))

(define (harm n)
  (if (= (goal) :split)
    (+ (* 40 (split n))
       (* 8 (around n :them))
       -20)
    (* 2 (count (cuts n)))))

(define (guard n)
  (cond
    ((= (around n :them) 0) -2)
    ((braced? n) 6)
    ((contested? n) 10)
    (else 6)))

(define (rank move)
  (let ((n (target move)))
    (cond
      ((= (verb move) :capture)
       (+ 36 (harm n)
          (around n :me)))
      ((= (verb move) :claim)
       (+ 20 (count (neighbours n))))
      ((= (verb move) :contest)
       (+ 16 (* -2 (price n))
          (around n :me) (harm n)))
      (else
       (- (guard n)
          (* 2 (level n)))))))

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
