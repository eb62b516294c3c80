(define pressed 0)

(define (on-opponent-move move)
  (if (= (verb move) :contest)
    (set! pressed (+ pressed 1))))

(define (on-phase-change now)
  (say now :pressed pressed))

(define (heat n)
  (if (= (owner n) :me)
    (- -1 (count (cuts n)))
    (+ 1 (count (cuts n)))))

(define (turn)
  (map capture (nodes :them))
  (map fortify
    (filter contested?
      (chokepoints :me)))
  (map claim (nodes :neutral))
  (cut)
  (if (> pressed (turn-count))
    (map fortify (chokepoints :me)))
  (map contest
    (sort price (nodes :them))))
