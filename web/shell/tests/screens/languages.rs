//! Choosing a language, and what it changes.

use throughline_board::BoardInput;
use throughline_core::text::{self, LANGUAGES};
use throughline_core::{Input, Preference, t};
use throughline_harness::{Device, Tab};
use throughline_shell::Event;

fn root_attribute(tab: &Tab, name: &str) -> String {
    tab.app
        .view()
        .root_attributes
        .into_iter()
        .find(|(own, _)| *own == name)
        .unwrap()
        .1
}

#[test]
fn the_language_follows_the_device_until_one_is_chosen() {
    let mut tab = Device::default().open("settings");
    let device = |tags: &str| Event::DeviceLanguages(tags.split(' ').map(str::to_owned).collect());
    tab.tell(device("ko de-AT en"));
    assert_eq!(
        (root_attribute(&tab, "lang"), root_attribute(&tab, "dir")),
        ("de".into(), "ltr".into())
    );
    tab.send(Input::Set(Preference::Language, "fa".into()));
    tab.tell(device("fr"));
    assert_eq!(
        (root_attribute(&tab, "lang"), root_attribute(&tab, "dir")),
        ("fa".into(), "rtl".into())
    );
    tab.send(Input::Set(Preference::Language, "device".into()));
    assert_eq!(root_attribute(&tab, "lang"), "fr");
    tab.tell(device("ko"));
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
    assert_eq!(tab.play().opponent.clock.unwrap().face(tab.steady()), "۱:۴۰");
    tab.act(BoardInput::Type("۴".into()));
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
    assert!(text::set_language(
        LANGUAGES[1],
        "app-name = Throughline\ntab-home = Inicio\ntab-modes = { $nothing }\n"
    ));
    assert_eq!(
        [t!("tab-home"), t!("tab-modes"), t!("tab-history")],
        ["Inicio", "Games", "History"]
    );
    assert!(!text::set_language(LANGUAGES[2], "<!doctype html>"));
    assert_eq!(text::language(), LANGUAGES[1]);
}
