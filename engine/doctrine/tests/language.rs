//! The language, its limits, and the examples of its page in the manual.

use throughline_doctrine::vocabulary::WORDS;
use throughline_doctrine::*;
use throughline_territory::{Action, Game, Kind, Offer, Side};

const MANUAL: &str = include_str!("../../../docs/players/doctrines.md");

fn try_on(game: &Game, source: &str, text: &str) -> Result<Report, ScriptError> {
    run(
        source,
        game,
        true,
        &Request::Try {
            earlier: Vec::new(),
            text: text.into(),
        },
    )
}

fn kind(text: &str) -> ErrorKind {
    try_on(&sample_game(), "", text).unwrap_err().kind
}

/// A block that has `; ⇒` is a list of expressions, each followed by its value and any actions. Any other is a whole doctrine.
#[test]
fn every_example_of_the_manual_runs_and_gives_what_it_says() {
    let blocks = Vec::from_iter(
        MANUAL
            .split("```lisp\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap()),
    );
    assert!(blocks.len() >= 5 && MANUAL.matches("```").count() == 2 * blocks.len());
    for block in blocks {
        let mut earlier = Vec::new();
        for (text, expected) in block
            .lines()
            .filter(|_| block.contains("; ⇒"))
            .map(|line| line.split_once("; ⇒").expect(line))
        {
            let report = run(
                "",
                &sample_game(),
                true,
                &Request::Try {
                    earlier: earlier.clone(),
                    text: text.into(),
                },
            )
            .expect(text);
            assert_eq!(
                format!("{} {}", report.value, report.actions).trim(),
                expected.trim(),
                "{text}"
            );
            earlier.push(text.to_owned());
        }
        if earlier.is_empty() {
            let wish = Request::Advise {
                ranks: block.contains("(rank "),
                heat: block.contains("(heat "),
            };
            assert_eq!(run(block, &sample_game(), true, &wish).err(), None, "{block}");
            let game = play_contract(
                block,
                Offer {
                    kind: Kind::Control,
                    threat: 1,
                    seed: 1,
                }
                .contract(),
            )
            .expect(block);
            assert!(
                game.moments()
                    .filter(|moment| moment.side() == Side::Player && moment.cost() > 0)
                    .count()
                    > 10,
                "{block}"
            );
        }
    }
}

#[test]
fn every_word_is_in_the_manual_and_is_known_to_the_evaluator() {
    for word in WORDS {
        assert!(
            [" ", ")"]
                .iter()
                .any(|next| MANUAL.contains(&format!("({}{next}", word.name))),
            "{}",
            word.name
        );
        let result = try_on(
            &sample_game(),
            "",
            &format!("({} {})", word.name, ":A ".repeat(word.takes.len())),
        );
        assert!(
            !matches!(
                result,
                Err(ScriptError {
                    kind: ErrorKind::Unknown(_) | ErrorKind::Arity { .. },
                    ..
                })
            ),
            "{}",
            word.name
        );
    }
}

#[test]
fn an_endless_loop_deep_recursion_and_a_memory_hog_each_stop_by_name() {
    for (text, expected) in [
        ("(define (f) (f)) (f)", ErrorKind::Steps),
        ("(define (f g) (f (lambda () g))) (f 0)", ErrorKind::Steps),
        ("(define (f) (influence-map) (f)) (f)", ErrorKind::Memory),
        ("(define (f n) (+ 1 (f n))) (f 0)", ErrorKind::Depth),
        ("(define (f n) (map f (list n))) (f 0)", ErrorKind::Depth),
        ("(define (f l) (f (append l l))) (f (list 1))", ErrorKind::Memory),
        ("(define (f l) (f (list l l))) (f (list 1))", ErrorKind::Memory),
        ("(define (f l) (f (list l))) (f (list 1))", ErrorKind::TooNested),
        ("(define (f n) (f (* n n))) (f 2)", ErrorKind::Arithmetic),
        (&"(".repeat(65), ErrorKind::TooNested),
        (&"1 ".repeat(10_001), ErrorKind::TooLong),
    ] {
        assert_eq!(kind(text), expected, "{text}");
    }
}

#[test]
fn a_fault_names_its_line_and_column_in_characters() {
    let location = |source: &str| {
        let ScriptError { kind, location, .. } = run(source, &sample_game(), false, &Request::Play).unwrap_err();
        (kind, location.map(|location| (location.line, location.column)))
    };
    for (source, kind, place) in [
        (
            "\u{feff}; ( ü\r\n(define (turn)\r\n  (claim :D)",
            ErrorKind::Unclosed,
            (2, 1),
        ),
        ("(define größe 1))", ErrorKind::Unopened, (1, 17)),
        (
            "(define (turn)\n  (clam :D))",
            ErrorKind::Unknown("clam".into()),
            (2, 4),
        ),
        (
            "(define (turn)\n  (claim :D :E))",
            ErrorKind::Arity {
                name: "claim".into(),
                takes: 1,
                given: 2,
            },
            (2, 3),
        ),
        (
            "(define (on-opponent-move) 1)",
            ErrorKind::Arity {
                name: "on-opponent-move".into(),
                takes: 0,
                given: 1,
            },
            (1, 28),
        ),
        ("(define (turn) )", ErrorKind::NoBody("turn".into()), (1, 1)),
        (
            "(define (turn) (claim :Y))",
            ErrorKind::Expected(vocabulary::Type::Node, ":Y".into()),
            (1, 23),
        ),
        (
            "(define (rank move) :high)",
            ErrorKind::Expected(vocabulary::Type::Number, ":high".into()),
            (1, 21),
        ),
        ("(define (rank move) (cut))", ErrorKind::NotNow("cut".into()), (1, 21)),
        ("(let (a 1) a)", ErrorKind::BadForm("let".into()), (1, 1)),
        ("(say \"hello\")", ErrorKind::BadToken("\"hello\"".into()), (1, 6)),
    ] {
        assert_eq!(location(source), (kind, Some(place)), "{source}");
    }
    assert_eq!(
        location("(define (heat n) 1)"),
        (ErrorKind::Undefined("turn".into()), None)
    );
}

#[test]
fn hooks_hear_each_opposing_move_and_phase_as_things_then_stood() {
    let source = "(define seen (list))
        (define (on-opponent-move move) (set! seen (cons (list move (score :them)) seen)) (say move))
        (define (on-phase-change now) (set! seen (cons (list now (turn-count)) seen)))
        (define (turn) (wait) (resign))";
    let mut game = sample_game();
    game.play_all(&Action::read_all("claim:D").unwrap()).unwrap();
    let seen = "(((:claim :J) 3) ((:claim :Z) 4) ((:claim :H) 5) ((:claim :F) 6) ((:contest :G) 6) (:middle 4))";
    assert_eq!(try_on(&game, source, "(reverse seen)").unwrap().value, seen);
    let report = run(source, &game, false, &Request::Play).unwrap();
    assert_eq!(
        (report.actions.as_str(), report.said),
        ("wait", vec!["(:claim :F)".to_owned(), "(:contest :G)".to_owned()])
    );
}

#[test]
fn a_doctrine_sees_no_more_than_the_player() {
    let game = sample_game();
    let source = "(define (turn) (say (forecast) (scout) (> (count (forecast)) 0)))";
    let said = |can_scout| run(source, &game, can_scout, &Request::Play).unwrap().said.concat();
    assert_eq!([said(false), said(true)], ["() false false", "() true true"]);
    // Trying is free, so it does not scout.
    assert_eq!(try_on(&game, "", "(do (scout) (forecast))").unwrap().value, "()");

    // Nothing else that it can ask depends on the seed, which is all that the opponent hides.
    let mut other = game.clone();
    other.contract.offer.seed = 99;
    for word in WORDS
        .iter()
        .filter(|word| word.takes.is_empty() && word.family == vocabulary::Family::Query)
    {
        assert_eq!(
            try_on(&game, "", &format!("({})", word.name)),
            try_on(&other, "", &format!("({})", word.name))
        );
    }
}

#[test]
fn every_built_in_doctrine_plays_and_the_operator_is_strong_at_threat_three() {
    let wins = |source: &str, kind, threat, games| {
        (0..games)
            .filter(|&seed| {
                play_contract(source, Offer { kind, threat, seed }.contract())
                    .unwrap()
                    .is_won()
            })
            .count()
    };
    for (_, source) in BUILT_IN {
        assert!(
            run(
                source,
                &sample_game(),
                false,
                &Request::Advise {
                    ranks: false,
                    heat: true
                }
            )
            .is_ok()
                && wins(source, Kind::Doctrine, 2, 20) > 0
        );
    }
    let won = [Kind::Control, Kind::Encirclement, Kind::Severance].map(|kind| wins(BUILT_IN[2].1, kind, 3, 60));
    assert!(won[0] > 48 && won[1] > 30 && won[2] > 6, "{won:?}");
}
