//! The palette, and whatever may be typed.

use proptest::prelude::*;
use throughline_doctrine::palette::Draft;
use throughline_doctrine::vocabulary::WORDS;
use throughline_doctrine::*;
use throughline_territory::{Action, Node, Nodes};

fn draft(marked: &str) -> Draft {
    Draft {
        text: marked.replace('|', ""),
        caret: marked.find('|').unwrap(),
    }
}

fn nodes(count: u8) -> Nodes {
    (0..count).map(Node).collect()
}

fn marked(draft: &Draft) -> String {
    format!("{}|{}", &draft.text[..draft.caret], &draft.text[draft.caret..])
}

#[test]
fn the_palette_offers_what_fits_first() {
    for (text, expected) in [
        ("|", "rank heat turn"),
        ("(define (rank move) 1) |", "heat turn"),
        ("(define (turn) |)", "map claim contest capture"),
        ("(define (rank move) |)", "move cond if let + 0 1"),
        ("(define (turn) (claim |))", "target :A :B"),
        ("(define (turn) (nodes :me |))", ""),
        ("(define (rank move) (owner |))", "move target"),
        (
            "(define (rank move) (= (verb move) |))",
            ":claim :contest :capture :fortify",
        ),
        ("(define (heat n) (let ((k 1)) (+ |)))", "k n price"),
        ("(define (heat n) (count (|)))", "neighbours nodes"),
        ("(define (turn) (nodes th|))", ":them"),
        ("(define (mine n) 1) (define (turn) (filter |))", "lambda mine"),
        ("(define (rank move) (cl|))", ""),
        ("; (|", ""),
    ] {
        let labels = Vec::from_iter(
            draft(text)
                .suggestions(false, nodes(12))
                .into_iter()
                .map(|token| token.label),
        )
        .join(" ");
        assert!(
            labels.starts_with(expected) && labels.is_empty() == expected.is_empty(),
            "{text}: {labels}"
        );
    }
}

#[test]
fn the_palette_offers_every_node_of_the_board_and_no_other() {
    for (count, last) in [(12, ":L"), (22, ":V")] {
        let tokens = draft("(define (turn) (claim |))").suggestions(false, nodes(count));
        let named = Vec::from_iter(
            tokens
                .iter()
                .map(|token| &*token.label)
                .filter(|label| label.starts_with(':')),
        );
        assert_eq!((named.len(), named.last()), (usize::from(count), Some(&last)));
    }
}

#[test]
fn a_doctrine_can_be_written_by_the_palette_alone() {
    let mut own = draft("|");
    let turn = "turn map claim nodes :neutral ) ) cut )";
    let rank = "rank cond = verb move ) :claim ) 10 ) else 1";
    for label in turn.split(' ').chain(rank.split(' ')) {
        match own
            .suggestions(false, nodes(12))
            .into_iter()
            .find(|token| token.label == label)
        {
            Some(token) => own.insert(&token.insertion),
            None if label == ")" => own.close_bracket(),
            None => panic!("no {label} at {}", marked(&own)),
        }
    }
    let rank = "(define (rank move)\n  (cond ((= (verb move) :claim) 10) (else 1 |)))";
    assert_eq!(
        marked(&own).trim(),
        format!("(define (turn)\n  (map claim (nodes :neutral)) (cut))\n\n{rank}")
    );
}

#[test]
fn typed_brackets_stay_balanced() {
    for (before, typed, after) in [
        ("(a |)", "(a (|)", "(a (|))"),
        ("|a", "(|a", "(|a"),
        ("(a|)", "(a)|)", "(a)|"),
        ("((a|)", "((a)|)", "((a)|)"),
        ("(a (|))", "(a |))", "(a |)"),
        ("(a (b|))", "(a (b\n|))", "(a (b\n    |))"),
        ("; |", "; (|", "; (|"),
    ] {
        let mut own = draft(before);
        own.follow(draft(typed));
        assert_eq!(marked(&own), after);
    }
    assert_eq!(
        (marked(&Draft::new("😀é(".into(), 3)), draft("😀é|(").caret_units()),
        ("😀é|(".into(), 3)
    );
}

fn expression() -> impl Strategy<Value = String> {
    let atoms = "f g n 0 1 -2 1e300 :A :G :me :them :north true (board) (legal-moves) () map fortify".split(' ');
    let heads = Vec::from_iter(WORDS.iter().map(|word| word.name).chain([
        "f",
        "g",
        "f",
        "lambda (n)",
        "let ((n 1))",
        "define (f n)",
    ]));
    prop::sample::select(Vec::from_iter(atoms))
        .prop_map(String::from)
        .prop_recursive(5, 40, 3, move |inner| {
            (prop::sample::select(heads.clone()), prop::collection::vec(inner, 0..4))
                .prop_map(|(head, rest)| format!("({head} {})", rest.join(" ")))
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_doctrine_fails_cleanly_or_plays_a_whole_legal_turn(one in expression(), other in expression()) {
        let mut game = sample_game();
        let source = format!("(define n :D) (define (g n) n) (define (f n) {one}) (define (turn) {other})");
        if let Ok(report) = run(&source, &game, false, &Request::Play) {
            let actions = Action::read_all(&report.actions).unwrap();
            prop_assert!(game.play_all(&actions).is_ok() && matches!(actions.last(), Some(Action::Wait | Action::Resign)));
        }
    }

    #[test]
    fn the_palette_takes_any_text_and_keeps_a_sound_one_sound(
        text in "[() ;\né😀:|1a-e]{0,30}|\\PC{0,20}",
        caret in 0..40usize,
        pick in 0..16usize,
    ) {
        let mut own = Draft::new(text, caret);
        let was_sound = reader::read(&own.text, false).is_ok();
        own.enclosing_word();
        if let Some(token) = own.suggestions(pick % 2 == 0, nodes(12)).get(pick / 2) {
            own.insert(&token.insertion);
        }
        own.close_bracket();
        prop_assert!(own.text.is_char_boundary(own.caret) && (!was_sound || reader::read(&own.text, false).is_ok()), "{}", marked(&own));
    }
}
