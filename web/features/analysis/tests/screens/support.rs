//! Using the analysis board, with the real engine and store behind it.

use std::rc::Rc;

use throughline_board::{BoardInput, BoardView, Pointer};
use throughline_core::ui::Listing;
use throughline_core::{Input, Route};
use throughline_feature_analysis::view::{AnalysisView, TreeItem};
use throughline_harness::visited::HistoryView;
use throughline_harness::{Device, Tab};
use throughline_rules::notation::{cell_name, parse_cell};

pub fn open(device: &Device, route: &str) -> Tab {
    let mut tab = device.open("");
    tab.studies = true;
    tab.send(Input::Go(Route::new(route)));
    tab
}

pub fn board(tab: &Tab) -> Rc<AnalysisView> {
    tab.screen::<AnalysisView>()
}

pub fn history(tab: &Tab) -> Rc<HistoryView> {
    tab.screen::<HistoryView>()
}

pub fn listed(tab: &Tab) -> Vec<String> {
    let Listing::Ready(games) = &history(tab).games else {
        panic!("no games")
    };
    games
        .iter()
        .map(|game| format!("{}: {}", game.card.title, game.card.text))
        .collect()
}

/// Each label in turn, in the open sheet or else on the screen.
pub fn press(tab: &mut Tab, labels: &str) {
    for label in labels.split(" > ") {
        let (view, sheet) = (board(tab), tab.app.view().sheet);
        let in_sheet = sheet.iter().flat_map(|sheet| sheet.buttons.iter().chain(&sheet.rows));
        let button = in_sheet
            .chain(view.buttons())
            .find(|button| button.label.starts_with(label));
        let input = button.unwrap_or_else(|| panic!("no `{label}`")).input.clone();
        tab.send(input.unwrap_or_else(|| panic!("`{label}` is disabled")));
    }
}

pub fn play(tab: &mut Tab, names: &str) {
    for name in names.split(' ') {
        tab.act(BoardInput::Press(
            parse_cell(board(tab).board.layout.shape, name).unwrap(),
            Pointer::Precise,
        ));
    }
}

pub fn markers(board: &BoardView) -> Vec<String> {
    let cells = board.rows.iter().rev().flat_map(|row| row.iter());
    let marked = cells.filter_map(|view| Some((cell_name(board.layout.shape, view.cell), view.marker.as_ref()?)));
    marked
        .map(|(name, marker)| format!("{name} {}{}", marker.kind, marker.text))
        .collect()
}

/// A text for each row, with a `>` for each indent and a `*` on the move on show.
pub fn tree(tab: &Tab) -> Vec<String> {
    let item = |item: &TreeItem| match item {
        TreeItem::Move(one) => format!("{}{}", one.word, if one.is_current { "*" } else { "" }),
        TreeItem::Comment(text) => format!("({text})"),
        TreeItem::Fold(button) => button.label.clone(),
        TreeItem::More => "…".to_owned(),
    };
    let rows = Rc::clone(&board(tab).tree);
    rows.iter()
        .map(|row| ">".repeat(row.depth) + &Vec::from_iter(row.items.iter().map(item)).join(" "))
        .collect()
}
