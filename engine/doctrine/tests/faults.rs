//! What is said of a faulty doctrine.

use throughline_doctrine::reader::span;
use throughline_doctrine::*;
use throughline_territory::Game;

fn fault(source: &str) -> ScriptError {
    run(source, &sample_game(), false, &Request::Play).expect_err(source)
}

#[test]
fn a_slip_is_marked_and_gets_a_hint() {
    let meant = |code: &str| Some(Hint::Meant(code.into()));
    let usage = |code: &str| Some(Hint::Usage(code.into()));
    for (body, marked, hint) in [
        ("(count (neighbors :C))", "neighbors", meant("neighbours")),
        ("(cutt)", "cutt", meant("cut")),
        ("(cutt :C)", "cutt", meant("cuts")),
        ("(tagret move)", "tagret", meant("target")),
        ("(level (target mvoe))", "mvoe", meant("move")),
        ("(length (board))", "length", meant("count")),
        ("(score me)", "me", meant(":me")),
        ("(level C)", "C", meant(":C")),
        ("(level :I)", ":I", meant(":Z")),
        ("(score :thme)", ":thme", meant(":them")),
        ("(score \"them\")", "\"them\"", meant(":them")),
        ("(level move)", "move", meant("(target move)")),
        ("(+ 1 (cuts\n :H))", "(cuts\n :H)", meant("(count …)")),
        ("(* 2 turn-count)", "turn-count", meant("(turn-count)")),
        ("(count :me)", ":me", meant("(nodes :me)")),
        ("(1 + 1)", "(1 + 1)", meant("(+ … …)")),
        (
            "(if (= (verb move) :claim) 5)",
            "(if (= (verb move) :claim) 5)",
            Some(Hint::NoElse),
        ),
        ("(distance :A)", "(distance :A)", usage("(distance node node)")),
        ("(nth (board) :B)", ":B", usage("(nth list number)")),
        ("(let (a 1) a)", "(let (a 1) a)", usage("(let ((name value)) value)")),
        ("(cut)", "(cut)", usage("(define (turn) …)")),
        ("(größenwahn)", "größenwahn", None),
    ] {
        let source = format!("; 😀\n(define (rank move) {body})");
        let error = fault(&source);
        let span = span(&source, error.location.unwrap()).unwrap();
        assert_eq!((&source[span], error.hint), (marked, hint), "{body}");
    }
    assert_eq!(span("(a (b)", fault("(a (b)").location.unwrap()), Some(0..1));
}

#[test]
fn a_rank_that_fails_stops_the_turn_and_names_its_move_even_if_turn_plays() {
    let rank = "(define (rank move) (/ 1 (if (= move (list :contest :H)) 0 1)))";
    for source in [rank.to_owned(), format!("{rank} (define (turn) (claim :D))")] {
        let error = fault(&source);
        assert_eq!(
            (error.kind, error.ranking.as_deref()),
            (ErrorKind::Arithmetic, Some("contest:H"))
        );
    }
}

#[test]
fn a_trials_contract_stops_on_the_turn_of_a_fault() {
    let source = "(define (rank move) (/ 1 (- 4 (turn-count))))".to_owned();
    let answer = answer(&serde_json::to_string(&Work::Trial { source, number: 7 }).unwrap()).unwrap();
    let (line, fault): (String, Option<ScriptError>) = serde_json::from_str(&answer).unwrap();
    let game = Game::from_line(&line).unwrap();
    assert_eq!((game.contract.offer, game.position().turn), (trial_offer(7), 4));
    assert_eq!(fault.unwrap().kind, ErrorKind::Arithmetic);
}
