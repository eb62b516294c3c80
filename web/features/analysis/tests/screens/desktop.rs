//! The board on a desktop: its panels, and its keys.

use throughline_core::{FormFactor, Input, Preference};
use throughline_harness::{Device, Event, Tab};

use crate::support::*;

fn at_a_desk(route: &str) -> Tab {
    let mut tab = open(&Device::default(), "");
    tab.tell(Event::Resized(FormFactor::Desktop));
    tab.visit(route);
    tab
}

fn type_keys(tab: &mut Tab, keys: &str) {
    for key in keys.split(' ') {
        tab.send(
            board(tab)
                .input_for(key)
                .unwrap_or_else(|| panic!("`{key}` does nothing")),
        );
    }
}

#[test]
fn the_engine_and_the_explorer_are_open_from_the_start_but_not_over_a_review_or_a_retry() {
    for (view, are_open) in [("", true), ("review", false), ("retry", false)] {
        let shown = board(&at_a_desk(&format!("analysis?game=classic+a1+b2&ply=1&view={view}")));
        assert_eq!(
            [shown.engine.is_some(), shown.explorer.is_some()],
            [are_open; 2],
            "{view}"
        );
    }
}

#[test]
fn keys_walk_the_tree_and_work_the_panels() {
    let mut tab = at_a_desk("analysis?game=classic+a1+b1+a2+b2");
    type_keys(&mut tab, "g");
    assert_eq!(tree(&tab), ["a1 b1 a2 b2 a3*"]);
    type_keys(&mut tab, "home arrowright");
    play(&mut tab, "c3");
    type_keys(&mut tab, "arrowup");
    assert!(tree(&tab)[0].contains("b1*") && board(&tab).input_for("arrowup").is_none());
    type_keys(&mut tab, "arrowdown delete");
    assert_eq!(tree(&tab), ["a1* b1 a2 b2 a3"]);
    type_keys(&mut tab, "z l e");
    assert!(tree(&tab).len() > 1 && board(&tab).engine.is_none() && board(&tab).explorer.is_none());
    type_keys(&mut tab, "?");
    assert_eq!(tab.app.view().sheet.unwrap().title, "Keys");
}

#[test]
fn a_number_plays_that_row_of_the_explorer_and_the_arrows_follow_the_language() {
    let mut tab = at_a_desk("analysis?game=connect-four");
    let first = board(&tab).explorer.clone().unwrap().groups[0].rows[1].word.clone();
    type_keys(&mut tab, "2");
    assert_eq!(tree(&tab), [format!("{first}*")]);
    tab.send(Input::Set(Preference::Language, "fa".into()));
    type_keys(&mut tab, "arrowright");
    assert_eq!(board(&tab).cursor.ply, 0);
}
