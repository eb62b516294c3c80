//! Callouts, typed moves, languages and the first offer of graphics.

mod support;

use support::{Device, Tab};
use throughline_app::play::Action;
use throughline_app::text::{self, LANGUAGES};
use throughline_app::view::Screen;
use throughline_app::{Input, Notice, Preference, t};

fn typed(route: &str, words: &str) -> Tab {
    let mut tab = Device::default().open(&format!("play/{route}vs=friend"));
    words
        .split(' ')
        .for_each(|word| tab.send(Input::TypeMove(word.to_owned())));
    tab
}

fn dress(tab: &Tab, name: &str) -> String {
    tab.app
        .view()
        .dress
        .into_iter()
        .find(|(own, _)| *own == name)
        .unwrap()
        .1
}

#[test]
fn a_callout_says_only_what_is_exactly_so() {
    for (route, words, callout) in [
        ("classic?", "a1 b2", ""),
        ("classic?", "a1 b2 b1 c1", "Block!"),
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
        let mover = &view.players[words.split(' ').count() % 2];
        assert_eq!(mover.callout.as_deref().unwrap_or_default(), callout, "{route} {words}");
        assert!(view.narration.ends_with(callout));
    }
}

#[test]
fn callouts_go_with_an_undo_and_can_be_turned_off() {
    let mut tab = typed("classic?", "a1 b2 b1 c1");
    tab.act(Action::Undo);
    assert_eq!(tab.play().players[0].callout, None);
    tab.send(Input::Set(Preference::Callouts, "off".into()));
    tab.press("c1");
    assert_eq!(tab.play().players[0].callout, None);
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
    tab.send(Input::TypeMove("a1".into()));
    assert_eq!(
        (tab.words().as_str(), tab.play().detail.as_str()),
        ("", "Wait for your turn.")
    );
}

#[test]
fn the_language_follows_the_device_until_one_is_chosen() {
    let mut tab = Device::default().open("settings");
    let device = |tags: &str| Input::DeviceLanguages(tags.split(' ').map(str::to_owned).collect());
    tab.send(device("ja de-AT en"));
    assert_eq!((dress(&tab, "lang"), dress(&tab, "dir")), ("de".into(), "ltr".into()));
    tab.send(Input::Set(Preference::Language, "fa".into()));
    tab.send(device("fr"));
    assert_eq!((dress(&tab, "lang"), dress(&tab, "dir")), ("fa".into(), "rtl".into()));
    tab.send(Input::Set(Preference::Language, "device".into()));
    assert_eq!(dress(&tab, "lang"), "fr");
    tab.send(device("ja"));
    assert_eq!(tab.app.view().title, "Settings · Throughline");
}

#[test]
fn numbers_and_plurals_are_the_languages_own() {
    let mut tab = Device::default().open("play/connect-four?vs=friend&clock=blitz");
    for (tag, written) in [
        ("en", "1,234,567"),
        ("de", "1.234.567"),
        ("fr", "1\u{202f}234\u{202f}567"),
        ("fa", "۱٬۲۳۴٬۵۶۷"),
    ] {
        tab.send(Input::Set(Preference::Language, tag.into()));
        assert_eq!(t!("number", number = 1_234_567), written);
    }
    assert_eq!(tab.play().players[0].clock.unwrap().face(tab.steady()), "۱:۴۰");
    tab.send(Input::TypeMove("۴".into()));
    assert_eq!(tab.words(), "4");
    // French has 0 in the singular, and Spanish does not.
    for (tag, is_singular) in [("fr", true), ("es", false)] {
        tab.send(Input::Set(Preference::Language, tag.into()));
        assert_eq!(
            t!("series-wins", wins = 0).replace('0', "1") == t!("series-wins", wins = 1),
            is_singular,
            "{tag}"
        );
    }
}

#[test]
fn a_missing_or_broken_message_comes_in_english() {
    assert!(text::speak(
        LANGUAGES[1],
        "app-name = Throughline\ntab-home = Inicio\ntab-modes = { $nothing }\n"
    ));
    assert_eq!(
        [t!("tab-home"), t!("tab-modes"), t!("tab-history")],
        ["Inicio", "Games", "History"]
    );
    assert!(!text::speak(LANGUAGES[2], "<!doctype html>"));
    assert_eq!(text::language(), LANGUAGES[1]);
}

#[test]
fn graphics_are_offered_at_home_until_a_launch_after_they_are_chosen() {
    let is_offered = |tab: &Tab| matches!(tab.app.view().screen, Screen::Home(home) if home.graphics.is_some());
    let mut tab = Device::default().open("");
    tab.send(Input::Set(Preference::Graphics, "low".into()));
    assert!(is_offered(&tab) && !is_offered(&tab.reloaded()));
    assert_eq!(dress(&tab.reloaded(), "data-graphics"), "low");

    let mut tab = Device::default().open("");
    assert!(is_offered(&tab.reloaded()));
    tab.send(Input::Dismiss(Notice::Graphics));
    assert!(!is_offered(&tab) && !is_offered(&tab.reloaded()));
    assert_eq!(dress(&tab, "data-graphics"), "high");
}

#[test]
fn each_press_is_spoken_once_and_afresh() {
    let mut tab = typed("connect-four?", "4");
    assert_eq!(tab.play().narration, "Player 1 played X on column 4, row 1.");
    tab.act(Action::Undo);
    assert_eq!(tab.play().narration, "The last move was taken back.");

    let mut tab = typed("classic?", "a1 a1");
    let first = tab.play();
    tab.press("a1");
    assert_eq!(
        (first.narration.as_str(), first.detail.as_str()),
        ("", "That spot is taken.")
    );
    assert_ne!(tab.play().refusals, first.refusals);

    let swapped = typed("gomoku-pro?", "h8 swap").play();
    assert_eq!(
        (swapped.narration.as_str(), swapped.detail.as_str()),
        ("", "Player 2 took Black.")
    );
    let mut tab = typed("wild?", "a1");
    tab.act(Action::Pick(throughline_app::play::Tool::Chosen(
        throughline_rules::Mark::O,
    )));
    assert_eq!(tab.play().narration, "Place O");
}
