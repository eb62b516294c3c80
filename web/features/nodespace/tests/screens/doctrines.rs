//! Doctrines, through the editor and the board.

use std::rc::Rc;

use throughline_core::{Input, Preference};
use throughline_doctrine::{BUILT_IN, play_contract};
use throughline_feature_nodespace::view::{Block, CodeView};
use throughline_feature_nodespace::{CodeField, Command, DoctrineAction, EditorAction, Page, Pane, TextEdit};
use throughline_harness::{Device, Event, Tab};
use throughline_territory::{Kind, Offer};

fn writer(device: &Device) -> Tab {
    let mut tab = device.open("nodespace");
    tab.earn(12);
    tab.push("Doctrines");
    tab.push("New doctrine");
    tab
}

fn code(tab: &Tab) -> Rc<CodeView> {
    tab.nodespace_page()
        .blocks
        .into_iter()
        .find_map(|block| {
            if let Block::Code(code) = block {
                Some(code)
            } else {
                None
            }
        })
        .unwrap()
}

fn type_in(tab: &mut Tab, blank: CodeField, text: &str) {
    tab.send(EditorAction::Write(blank, TextEdit::Typed(text.into(), text.encode_utf16().count())).into());
}

fn write(tab: &mut Tab, text: &str) {
    type_in(tab, CodeField::Source, text);
    tab.wait(700);
}

fn plain(text: &str) -> String {
    text.replace(['\u{2066}', '\u{2069}'], "")
}

fn try_out(tab: &mut Tab, text: &str) -> String {
    type_in(tab, CodeField::Tried, text);
    tab.send(EditorAction::Try.into());
    let Some(Block::Tried(all)) = tab
        .nodespace_page()
        .blocks
        .into_iter()
        .find(|block| matches!(block, Block::Tried(_)))
    else {
        panic!()
    };
    plain(format!("{} {}", all[0].value, all[0].remark).trim())
}

fn use_pane(tab: &mut Tab, label: &str) {
    if tab.board().pane.is_none() {
        tab.command(Command::Open(Pane::Doctrine));
    }
    tab.push(label);
}

const CONTROL: Offer = Offer {
    kind: Kind::Control,
    threat: 2,
    seed: 1,
};

#[test]
fn they_open_at_reputation_twelve() {
    let mut tab = Device::default().open("nodespace/doctrines?id=expand");
    tab.send(DoctrineAction::New.into());
    assert!(
        tab.nodespace_text().ends_with("Opens at reputation 12."),
        "{}",
        tab.nodespace_text()
    );
    tab.earn(12);
    assert!(tab.nodespace_text().contains("Custom Doctrine: "));
    tab.visit("nodespace/doctrines?id=expand");
    write(&mut tab, "()");
    assert_eq!(code(&tab).text, BUILT_IN[0].1);
}

#[test]
fn an_error_is_placed_and_the_repl_remembers_definitions() {
    let mut tab = writer(&Device::default());
    write(&mut tab, "; 😀\n(define (f n) (nth n 0))\n(define (turn) (f 1))");
    assert_eq!(
        plain(&code(&tab).verdict.clone().unwrap().0),
        "Line 2, column 20: This should be a list, but it is 1. It is written like this: (nth list number)"
    );
    assert_eq!(code(&tab).marked, Some(26..27));
    tab.push("Go to the error");
    assert_eq!(
        (code(&tab).caret, code(&tab).caret_words.as_str()),
        (24, "Line 2, column 20")
    );
    assert_eq!(try_out(&mut tab, "(define near (neighbours :E))"), "(:C :F :G)");
    assert_eq!(
        try_out(&mut tab, "(f ())"),
        "In the doctrine, line 2, column 15: The list has no such item."
    );
    assert_eq!(
        try_out(&mut tab, "(say (fortify (f near)))"),
        "true It would play: Fortify C. It says: true"
    );
    for _ in 0..60 {
        assert_eq!(try_out(&mut tab, "(first near)"), ":C");
    }
    write(&mut tab, "(define (heat n) (/ 1 0))");
    assert!(
        code(&tab)
            .verdict
            .clone()
            .unwrap()
            .0
            .starts_with("Line 1, column 18: This divides by zero")
    );
}

#[test]
fn no_typing_is_lost_to_leaving_hiding_a_dead_store_or_a_huge_paste() {
    let device = Device::default();
    let mut tab = writer(&device);
    type_in(&mut tab, CodeField::Source, "; left");
    tab.send(Input::Leave);
    tab.push("Doctrine 1");
    assert_eq!(code(&tab).text, "; left");
    device.has_store.set(false);
    for count in 1..=12 {
        write(&mut tab, &format!("; left{}", "!".repeat(count)));
    }
    type_in(&mut tab, CodeField::Source, "; hidden");
    tab.send(EditorAction::Rename("<b>Mine</b>".into()).into());
    tab.tell(Event::Visible(false));
    device.has_store.set(true);
    let mut tab = tab.reloaded();
    assert_eq!(
        (code(&tab).text.as_str(), tab.nodespace_page().title.as_str()),
        ("; hidden", "<b>Mine</b>")
    );
    write(&mut tab, &"1 ".repeat(60_000));
    assert_eq!(
        (code(&tab).text.as_str(), code(&tab).verdict.clone().unwrap().1),
        ("; hidden", true)
    );
    write(&mut tab, "oops");
    tab.push("Undo");
    assert_eq!(code(&tab).text, "; hidden");
}

#[test]
fn two_devices_edits_merge_even_under_a_typing_hand_and_an_edit_outlives_a_deletion() {
    let phone = Device::default();
    let mut tab = writer(&phone);
    write(&mut tab, "; one\n; two\n");
    let tablet = phone.twin();
    let mut tab = tab.reloaded();
    let mut other = tablet.open("nodespace/doctrines");
    other.push("Doctrine 1");
    let sync = |tabs: [&mut Tab; 3]| {
        for tab in tabs {
            tab.tell(Event::Online);
            tab.wait(10_000);
        }
    };
    let mut last = other.reloaded();
    phone.server.is_down.set(true);
    write(&mut tab, "; one é\n; two\n");
    write(&mut other, "; one\n; two\n; three");
    phone.server.is_down.set(false);
    sync([&mut other, &mut tab, &mut last]);
    assert_eq!([&code(&tab).text, &code(&last).text], ["; one é\n; two\n; three"; 2]);

    // This tab has not heard of the merge.
    write(&mut other, "; zero\n; one\n; two\n; three");
    assert_eq!(code(&other).text, "; zero\n; one é\n; two\n; three");

    phone.server.is_down.set(true);
    tab.push("Delete");
    tab.choose("Delete");
    assert!(!tab.nodespace_text().contains("Doctrine 1"), "{}", tab.nodespace_text());
    phone.server.is_down.set(false);
    sync([&mut other, &mut tab, &mut last]);
    assert!(
        tab.nodespace_text().contains("Doctrine 1: 4 lines"),
        "{}",
        tab.nodespace_text()
    );
    last.push("Delete");
    last.choose("Delete");
    sync([&mut last, &mut tab, &mut other]);
    assert!(!tab.nodespace_text().contains("Doctrine 1"));
}

#[test]
fn it_advises_paints_and_plays_one_turn_and_the_player_can_take_over() {
    let mut tab = writer(&Device::default());
    write(
        &mut tab,
        "(define (rank move) (if (= (verb move) :claim) 2.5 -1)) (define (heat n) (if (core? n) -4 2))",
    );
    tab.accept(CONTROL);
    use_pane(&mut tab, "Advice");
    assert!(
        tab.nodespace_text().contains("Advice\nClaim C: Scores 2.5\n"),
        "{}",
        tab.nodespace_text()
    );
    use_pane(&mut tab, "Heat map");
    let mut tab = tab.reloaded();
    assert!(tab.board().doctrine.unwrap().0.starts_with("Advice: Claim C"));
    assert_eq!(
        [0, 1].map(|node| tab.board().map.nodes[node].pull),
        [Some(-100), Some(50)]
    );
    use_pane(&mut tab, "Play this turn");
    for _ in 0..20 {
        tab.wait(700);
    }
    assert_eq!((tab.saved_contract().position().turn, tab.board().state), (2, "player"));
    use_pane(&mut tab, "Let it play");
    tab.wait(350);
    tab.command(Command::Undo);
    let paused = tab.saved_contract();
    tab.wait(5_000);
    assert_eq!((tab.saved_contract(), paused.can_take_back()), (paused, false));
}

#[test]
fn a_custom_doctrine_contract_is_played_by_the_script_alone_and_pays_a_bonus() {
    let mut tab = Device::default().open("nodespace");
    tab.earn(12);
    let offers = (1..).map(|seed| Offer {
        kind: Kind::Doctrine,
        threat: 2,
        seed,
    });
    let game = offers
        .map(|offer| play_contract(BUILT_IN[2].1, offer.contract()).unwrap())
        .find(|game| game.is_won())
        .unwrap();
    tab.accept(game.contract.offer);
    tab.send(DoctrineAction::Choose("operator".into()).into());
    tab.take_words("claim:C");
    assert!(tab.saved_contract().actions().is_empty());
    assert_eq!(
        (tab.log().as_str(), tab.board().selection[0].as_str()),
        ("Only your doctrine plays here.", "No doctrine chosen")
    );
    use_pane(&mut tab, "Operator");
    tab.push("Let it play");
    for _ in 0..20 {
        tab.wait(700);
    }

    let waiting = tab.saved_contract();
    use_pane(&mut tab, "Edit Operator 2");
    tab.wait(60_000);
    tab.push("Back to the board");
    assert_eq!(tab.saved_contract(), waiting);
    tab.push("Let it play");
    for _ in 0..600 {
        tab.wait(700);
    }
    tab.push("Debrief");
    assert!(
        tab.nodespace_text().contains("Fee: 300\nPlayed by a doctrine: 150\n"),
        "{}",
        tab.nodespace_text()
    );
}

#[test]
fn a_copy_and_a_new_doctrine_each_get_a_name_of_their_own() {
    let mut tab = writer(&Device::default());
    let mut names = Vec::new();
    for original in ["Operator", "Operator", "Operator 2", "Doctrine 1"] {
        tab.visit("nodespace/doctrines");
        tab.push(original);
        tab.push("Make a copy");
        names.push(tab.nodespace_page().title);
    }
    tab.send(EditorAction::Rename("é".repeat(40)).into());
    tab.wait(700);
    tab.push("Make a copy");
    names.push(tab.nodespace_page().title);
    assert_eq!(
        names,
        [
            "Operator 2",
            "Operator 3",
            "Operator 4",
            "Doctrine 2",
            &format!("{} 2", "é".repeat(38))
        ]
    );
}

#[test]
fn a_rank_that_fails_later_in_play_is_reported_and_stops_the_doctrine() {
    let mut tab = writer(&Device::default());
    write(
        &mut tab,
        "(define (turn) (map claim (board)))\n(define (rank move) (/ 1 (- 7 (* 3.5 (turn-count)))))",
    );
    tab.accept(CONTROL);
    use_pane(&mut tab, "Let it play");
    for _ in 0..40 {
        tab.wait(700);
    }
    let (said, is_fault) = tab.board().doctrine.unwrap();
    assert!(
        is_fault && said.starts_with("Line 2, column 21: This divides by zero") && said.contains("While ranking"),
        "{said}"
    );
    assert_eq!(tab.saved_contract().position().turn, 2);
}

#[test]
fn a_lost_worker_is_reported_and_nothing_is_played() {
    let mut tab = writer(&Device::default());
    write(&mut tab, BUILT_IN[0].1);
    tab.accept(CONTROL);
    tab.answers_nodespace = false;
    use_pane(&mut tab, "Let it play");
    tab.tell(Event::BotCrashed);
    assert_eq!(
        tab.board().doctrine,
        Some(("The doctrine could not be run. Nothing has changed.".into(), true))
    );
    tab.answers_nodespace = true;
    use_pane(&mut tab, "Play this turn");
    tab.wait(350);
    assert_eq!(tab.saved_contract().actions().len(), 1);
}

/// A message that is missing or wrongly called panics in a test build.
#[test]
fn every_flaw_has_its_own_words_in_every_language() {
    let mut tab = writer(&Device::default());
    let runaways = [
        "(define (f) (f)) (f)",
        "(define (f) (+ (f))) (f)",
        "(define (f l) (f (append l l))) (f (list 1))",
    ];
    let slips = [
        "(",
        ")",
        "\"",
        "(let)",
        "(lambda ())",
        "x",
        "(not)",
        "(not (owner 1))",
        "(first ())",
        "(/ 1 0)",
        &"(".repeat(65),
        &"1 ".repeat(10_001),
    ];
    for language in throughline_core::text::LANGUAGES
        .into_iter()
        .rev()
        .map(|language| language.tag)
    {
        tab.send(Input::Set(Preference::Language, language.into()));
        let told = runaways.iter().chain(&slips).map(|text| try_out(&mut tab, text));
        assert_eq!(
            std::collections::BTreeSet::from_iter(told).len(),
            runaways.len() + slips.len()
        );
    }
    tab.send(Page::Doctrines.into());
    assert!(tab.nodespace_text().contains("Operator: A strong all-round player"));
}
