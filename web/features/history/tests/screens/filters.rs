//! The history's filters and pages.

use std::rc::Rc;

use throughline_core::ui::{Button, Control, Listing};
use throughline_core::{Input, Route};
use throughline_feature_history::view::HistoryView;
use throughline_game::GameAction;
use throughline_harness::{Device, Tab};

fn open(device: &Device, route: &str) -> Tab {
    let mut tab = device.open("");
    tab.studies = true;
    tab.send(Input::Go(Route::new(route)));
    tab
}

fn history(tab: &Tab) -> Rc<HistoryView> {
    tab.screen::<HistoryView>()
}

fn listed(tab: &Tab) -> Vec<String> {
    let Listing::Ready(games) = &history(tab).games else {
        panic!("no games")
    };
    games
        .iter()
        .map(|game| format!("{}: {}", game.card.title, game.card.text))
        .collect()
}

fn press_among(tab: &mut Tab, buttons: &[Button], label: &str) {
    let button = buttons
        .iter()
        .find(|button| button.label.contains(label))
        .unwrap_or_else(|| panic!("no `{label}`"));
    tab.send(button.input.clone().unwrap());
}

#[test]
fn the_history_is_filtered_and_paged() {
    let mut tab = open(&Device::default(), "play/classic?vs=friend");
    for _ in 0..31 {
        tab.press("a1 a2 b1 b2 c1");
        tab.act(GameAction::BeginAgain);
    }
    tab.send(Input::Go(Route::new("play/pente?vs=bot")));
    tab.act(GameAction::Resign);
    tab.send(Input::Go(Route::history()));
    let paging = history(&tab).paging.clone();
    press_among(&mut tab, &paging, "Earlier");
    assert_eq!((history(&tab).range.as_str(), listed(&tab).len()), ("31–32 of 32", 2));
    for (field, label, range) in [
        (1, "Bot", "1–1 of 1"),
        (2, "Won", "No game matches these filters."),
        (2, "Lost", "1–1 of 1"),
        (0, "Classic", "No game matches these filters."),
    ] {
        let (Control::Segments(buttons) | Control::Chips(buttons)) = history(&tab).filters[field].control.clone()
        else {
            panic!()
        };
        press_among(&mut tab, &buttons, label);
        assert_eq!(history(&tab).range, range, "{label}");
        assert_eq!(history(&tab.reloaded()).range, range, "{label}");
    }
}
