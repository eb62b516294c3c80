//! The analysis board's keys. Each presses a button that is on the screen, or stands for a press in a panel.

use throughline_board::BoardInput;
use throughline_core::ui::{Button, Paragraph, SheetView};
use throughline_core::{Input, t, text};
use throughline_rules::notation::parse_move;

use super::{AnalysisSheet, AnalysisView};
use crate::Action;
use crate::action::Ask;
use crate::analysis::Analysis;

const EXPLORER_KEYS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// What is on the key, and the id of what it does.
const HELP: [(&str, &str); 15] = [
    ("← →", "keys-step"),
    ("Home End", "keys-ends"),
    ("↑ ↓", "keys-variation"),
    ("A", "replay-play"),
    ("L", "engine-title"),
    ("G", "keys-best"),
    ("E", "explorer-title"),
    ("1–9", "keys-explorer"),
    ("R", "action-review"),
    ("C", "notes-comment"),
    ("U", "keys-promote"),
    ("Delete", "keys-delete"),
    ("Z", "notes-undo"),
    ("F", "study-flip"),
    ("/", "entry-label"),
];

/// The keys that step back and on. The buttons are mirrored with the page, and so are these.
pub(super) fn step_keys() -> [&'static str; 2] {
    if text::language().is_right_to_left {
        ["arrowright", "arrowleft"]
    } else {
        ["arrowleft", "arrowright"]
    }
}

/// To the move that stands `offset` places from the last one among its alternatives.
fn to_sibling(analysis: &Analysis, offset: isize) -> Option<Input> {
    let (last, before) = analysis.cursor.moves().split_last()?;
    let tree = &analysis.workbook.record.tree;
    let siblings = Vec::from_iter(tree.children(tree.find(before)?).map(|child| tree.played(child)));
    let place = siblings
        .iter()
        .position(|played| played == last)?
        .checked_add_signed(offset)?;
    Some(Action::GoTo([before, &[*siblings.get(place)?]].concat()).into())
}

fn to_best_move(analysis: &Analysis) -> Option<Input> {
    let thought = Some(&analysis.engine.thought).filter(|thought| thought.ask != Ask::Threat)?;
    let played = parse_move(analysis.cursor.game.setup().shape, thought.lines.first()?.line.first()?).ok()?;
    Some(BoardInput::Choose(played).into())
}

/// Those that have no button of their own on the screen.
pub(super) fn unshown(analysis: &Analysis, view: &AnalysisView) -> Vec<Button> {
    let key = |key, input| Button::new(String::new(), input).key(key);
    let rows = view
        .explorer
        .iter()
        .flat_map(|explorer| &explorer.groups)
        .flat_map(|group| &group.rows);
    let flip = super::more(analysis).into_iter().filter(|button| button.key.is_some());
    let own = [
        key("arrowup", to_sibling(analysis, -1)),
        key("arrowdown", to_sibling(analysis, 1)),
        key("g", to_best_move(analysis)),
        key("?", Some(Input::open_sheet(AnalysisSheet::Keys))),
    ];
    own.into_iter()
        .chain(flip)
        .chain(
            EXPLORER_KEYS
                .into_iter()
                .zip(rows)
                .map(|(own, row)| key(own, row.play.clone())),
        )
        .collect()
}

pub(super) fn help() -> SheetView {
    let line = |(key, id): (&str, &str)| Paragraph {
        icon: None,
        heading: Some(key.to_owned()),
        text: t!(id),
    };
    let paragraphs = HELP.map(line).into_iter().chain([Paragraph::plain(t!("keys-note"))]);
    SheetView::explanation(t!("keys-title"), paragraphs.collect())
}
