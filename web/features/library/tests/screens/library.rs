//! Importing, finding, renaming, deleting and exporting.

use throughline_core::ui::{Block, BlockPage, Button, Card, Control};
use throughline_feature_library::import::{ImportAction, ImportView};
use throughline_feature_library::view::Cards;
use throughline_game::library::{TextBox, Typed};
use throughline_harness::visited::{AnalysisAction, AnalysisView, ProfileView};
use throughline_harness::{Device, Tab};

const CLUB: &[u8] =
    b"(;SZ[15]RU[Renju]PB[Birch]PW[Rowan]EV[Cup]DT[2026-05-01]RE[W+R];B[hh];W[hg]C[solid](;B[jf])(;B[aa]))
    (;SZ[15];B[hh];W[hh])
    (;SZ[15]PB[Alder]PW[Birch]RE[0];B[hh];W[gg])";

fn cards(tab: &Tab) -> Vec<(Card, Vec<Button>)> {
    let page = tab.screen::<BlockPage>();
    let lists = page.blocks.iter().filter_map(|block| match block {
        Block::Custom(widget) => widget.downcast::<Cards>(),
        _ => None,
    });
    lists.flat_map(|list| list.items.clone()).collect()
}

fn titles(tab: &Tab) -> Vec<String> {
    cards(tab).into_iter().map(|(card, _)| card.title).collect()
}

/// Each label in turn, in the open sheet or else on the screen.
fn press(tab: &mut Tab, labels: &str) {
    for label in labels.split(" > ") {
        let mut buttons = Vec::new();
        if let Some(sheet) = tab.app.view().sheet {
            buttons.extend(sheet.buttons.clone());
            for field in &sheet.fields {
                if let Control::Chips(all) = &field.control {
                    buttons.extend(all.clone());
                }
            }
            buttons.extend(
                sheet
                    .form
                    .iter()
                    .flat_map(|form| form.downcast::<TextBox>().unwrap().buttons.clone()),
            );
        }
        for block in &tab.screen::<BlockPage>().blocks {
            if let Block::Buttons(all) | Block::Chips(_, all) = block {
                buttons.extend(all.clone());
            }
        }
        for (card, beside) in cards(tab) {
            buttons.extend(beside.into_iter().chain([Button::new(card.title, card.input)]));
        }
        let button = buttons.into_iter().find(|button| button.label == label);
        tab.send(button.unwrap_or_else(|| panic!("no `{label}`")).input.unwrap());
    }
}

fn with_club(device: &Device) -> Tab {
    let mut tab = device.open("");
    tab.drop_files(&[("club.sgf", CLUB)]);
    tab
}

#[test]
fn an_import_keeps_the_good_games_with_their_players_and_names_the_bad_one() {
    let device = Device::default();
    let mut tab = with_club(&device);
    let view = tab.screen::<ImportView>();
    assert_eq!(view.outcome, "2 games are in your library.");
    assert_eq!(
        view.faults,
        ["Game 2: Move 2, “hh”, cannot be played. That spot is taken."]
    );
    tab.send(view.open.clone().unwrap().input.unwrap());
    let mut tab = tab.reloaded();
    let (card, _) = cards(&tab).remove(0);
    assert_eq!(
        (card.title.as_str(), card.text.as_str()),
        (
            "Birch – Rowan",
            "Second player won · Renju · 4\u{a0}moves · Cup · 2026-05-01"
        )
    );
    tab.send(card.input);
    let board = tab.screen::<AnalysisView>();
    assert_eq!((board.title.as_str(), board.tree.len()), ("Birch – Rowan", 2));
    tab.visit("profile");
    assert_eq!(tab.screen::<ProfileView>().figures[0].value, "0");
}

#[test]
fn one_plain_game_opens_at_once_and_a_refusal_adds_nothing() {
    let mut tab = Device::default().open("import");
    for (text, outcome) in [
        (
            "Dear diary",
            "No game was found in that. Check that it is in one of the formats listed.",
        ),
        ("h8i9", "1 game is in your library."),
    ] {
        tab.act(ImportAction::Paste(text.into()));
        assert_eq!(tab.screen::<ImportView>().outcome, outcome);
    }
    for _ in 0..2 {
        tab.drop_files(&[("one.txt", b"4453")]);
        assert_eq!(
            tab.screen::<AnalysisView>().cursor.game.to_string(),
            "connect-four 4 4 5 3"
        );
    }
    tab.visit("library");
    assert_eq!(titles(&tab).len(), 2);
}

#[test]
fn several_files_make_one_study_and_a_bad_one_is_named() {
    let mut tab = Device::default().open("");
    tab.drop_files(&[("a.txt", b"4453"), ("b.png", b"\x89PNG\x01\x02"), ("c.txt", b"44")]);
    let view = tab.screen::<ImportView>();
    assert_eq!(
        (view.outcome.as_str(), &view.faults[..]),
        (
            "2 games are in your library.",
            &["b.png · No game was found in that. Check that it is in one of the formats listed.".to_owned()][..]
        )
    );
}

#[test]
fn a_rif_database_says_that_it_does_not_sync() {
    let mut tab = Device::default().open("");
    let rif = br#"<database><rule id="1" category="1"/><game rule="1" bresult="1"><move>h8</move></game></database>"#;
    tab.drop_files(&[("all.rif", rif)]);
    assert!(tab.screen::<ImportView>().notes[0].contains("do not sync"));
    tab.visit("library");
    assert_eq!(cards(&tab)[0].0.text, "Renju · 1\u{a0}chapter · Does not sync");
}

#[test]
fn games_are_found_by_name_mode_and_position_and_what_is_found_is_exported() {
    let mut tab = with_club(&Device::default());
    tab.visit("library");
    tab.act(Typed("birch".into()));
    assert_eq!(titles(&tab), ["Birch – Rowan", "Alder – Birch"]);
    press(&mut tab, "Renju > Save as RenLib > Save as SGF");
    assert_eq!(titles(&tab.reloaded()), ["Birch – Rowan"]);
    let files = std::mem::take(&mut tab.saved_files);
    assert_eq!(
        Vec::from_iter(files.iter().map(|(name, _)| name.as_str())),
        ["games.lib", "games.sgf"]
    );
    assert!(String::from_utf8_lossy(&files[1].1).contains("C[solid]\n(;B[jf])\n(;B[aa]))"));
    tab.visit("library?position=gomoku-15+h8+i7");
    assert_eq!(titles(&tab), ["This position", "Alder – Birch"]);
}

#[test]
fn a_study_is_made_given_a_chapter_renamed_and_deleted() {
    let mut tab = Device::default().open("library");
    press(&mut tab, "New study > Renju");
    tab.act(Typed("Traps".into()));
    press(&mut tab, "Create");
    tab.send(tab.screen::<AnalysisView>().study[0].input.clone().unwrap());
    press(&mut tab, "New chapter > Pente");
    tab.act(Typed("Second".into()));
    press(&mut tab, "Create");
    assert_eq!(tab.screen::<AnalysisView>().title, "Second");
    tab.visit("library");
    press(&mut tab, "Traps > Rename");
    tab.act(Typed("Tricks".into()));
    press(&mut tab, "Done");
    assert_eq!(
        (tab.screen::<BlockPage>().title.as_str(), titles(&tab).len()),
        ("Tricks", 2)
    );
    tab.send(cards(&tab)[0].1[1].input.clone().unwrap());
    press(&mut tab, "Delete");
    assert_eq!(titles(&tab), ["Second"]);
    press(&mut tab, "Delete > Delete > Library");
    assert_eq!(titles(&tab.reloaded()), [""; 0]);
}

#[test]
fn a_kept_puzzle_can_be_deleted_and_kept_again() {
    let mut tab = Device::default().open("");
    for _ in 0..2 {
        tab.wait(1);
        tab.visit("analysis");
        tab.act(AnalysisAction::KeepPuzzle("classic a1 a2 b3".into()));
        tab.visit("library");
        assert_eq!(titles(&tab), ["Classic"]);
        press(&mut tab, "Delete > Delete");
        assert_eq!(titles(&tab), [""; 0]);
    }
}
