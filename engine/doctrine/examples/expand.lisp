(define (rank move)
  (let ((kind (verb move))
        (n (target move)))
    (cond
      ((= kind :capture) 30)
      ((= kind :claim)
       (+ 20 (count (neighbours n))))
      ((= kind :contest)
       (- 12 (price n)))
      (else 1))))

(define (heat n)
  (influence n))
