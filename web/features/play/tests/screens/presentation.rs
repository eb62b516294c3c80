//! Callouts, typed moves and what a screen reader is told.

use throughline_board::{BoardInput, Tool};
use throughline_core::{Input, Preference};
use throughline_game::GameAction;
use throughline_harness::{Device, Tab};

fn typed(route: &str, words: &str) -> Tab {
    let mut tab = Device::default().open(&format!("play/{route}vs=friend"));
    for word in words.split(' ') {
        tab.act(BoardInput::Type(word.to_owned()));
    }
    tab
}

#[test]
fn a_callout_says_only_what_is_exactly_so() {
    for (route, words, callout) in [
        ("classic?", "a1 b2", ""),
        ("classic?", "a1 b2 b1 c1", "Blocked!"),
        ("classic?", "a1 b2 c3 a3 c1", "Fork!"),
        // Two threats are no fork while the other side can win first.
        ("classic?", "a1 b2 c3 a2 c1", ""),
        ("connect-four?", "3 3 4 4 5", "Fork!"),
        ("gomoku-15?", "h8 a1 i8 a3 j8", "Open three!"),
        ("gomoku-15?", "h8 a1 i8 a3 k8", "Open three!"),
        ("gomoku-15?", "h8 g8 i8 a3 j8", ""),
        ("gomoku-15?", "h8 f8 i8 l8 j8", ""),
        ("gomoku-15?", "h8 a1 i8 a3 j9 a5 j10 o1 j8", "Fork!"),
        ("gomoku-15?", "h8 a1 i8 a3 j8 a5 k8", "Fork!"),
        ("gomoku-13?", "d4 a1 e4 a13 f4 c4 g5 m1 g6 m13 g4", "Fork!"),
        ("gomoku-15?", "h8 g8 i8 a1 j8 a3 k8", ""),
        // Blocking one end of an open four stops nothing.
        ("gomoku-15?", "h8 a1 i8 a3 j8 a5 k8 l8", ""),
        // A bomb would break this one.
        ("powers?", "c5 a1 d5 a3 e5 a9 f5", ""),
        ("pente?", "g7 h7 a1 i7 j7", "Capture!"),
        ("misere?", "a1 b2 b1 c1", ""),
    ] {
        let view = typed(route, words).play();
        let mover = &view.players()[words.split(' ').count() % 2];
        assert_eq!(mover.callout.as_deref().unwrap_or_default(), callout, "{route} {words}");
        assert!(view.narration.ends_with(callout));
    }
}

#[test]
fn callouts_go_with_an_undo_and_can_be_turned_off() {
    let mut tab = typed("classic?", "a1 b2 b1 c1");
    tab.act(GameAction::Undo);
    assert_eq!(tab.play().opponent.callout, None);
    tab.send(Input::Set(Preference::Callouts, "off".into()));
    tab.press("c1");
    assert_eq!(tab.play().opponent.callout, None);
}

#[test]
fn a_typed_move_may_be_loose_and_a_bad_one_says_why() {
    for (route, words, played) in [
        ("wild?", "B2 a1=O", "b2=x a1=o"),
        ("connect-four?", "4 c1", "4 3"),
        ("quantum?", "a1 b2 b2-a1 a1", "a1-b2 a1-b2 !a1"),
        ("gomoku-pro?", "h8 swap", "h8 swap"),
    ] {
        assert_eq!(typed(route, words).words(), played);
    }
    for (word, reason) in [
        ("z9", "That is off the board."),
        ("<b>", "That is not a move."),
        ("", "That is not a move."),
    ] {
        let tab = typed("classic?", word);
        assert_eq!((tab.words().as_str(), tab.play().detail.as_str()), ("", reason));
    }
    let mut tab = Device::default().open("play/classic?vs=bot&seat=2");
    tab.act(BoardInput::Type("a1".into()));
    assert_eq!(
        (tab.words().as_str(), tab.play().detail.as_str()),
        ("", "Wait for your turn.")
    );
}

#[test]
fn each_press_is_spoken_once_and_afresh() {
    let mut tab = typed("connect-four?", "4");
    assert_eq!(tab.play().narration, "Player 1 played Red on column 4, row 1.");
    tab.act(GameAction::Undo);
    assert_eq!(tab.play().narration, "The last move was taken back.");

    let mut tab = typed("classic?", "a1 a1");
    let first = tab.play();
    tab.press("a1");
    assert_eq!(
        (first.narration.as_str(), first.detail.as_str()),
        ("", "That spot is taken.")
    );
    assert_ne!(tab.play().error_count, first.error_count);

    let swapped = typed("gomoku-pro?", "h8 swap").play();
    assert_eq!(
        (swapped.narration.as_str(), swapped.detail.as_str()),
        ("", "Player 2 took Black.")
    );
    let mut tab = typed("wild?", "a1");
    tab.act(BoardInput::Pick(Tool::Chosen(throughline_rules::Mark::O)));
    assert_eq!(tab.play().narration, "Place O");
}
