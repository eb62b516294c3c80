//! The marks on the board, and the tools that write in the tree.

use throughline_board::markers::of_move;
use throughline_board::{Marker, Markers};
use throughline_core::ui::{Button, Tone};
use throughline_core::{Icon, Input, t};
use throughline_library::MAX_LABEL_CHARS;
use throughline_rules::Game;
use throughline_tree::Sign;

use super::{AnalysisSheet, act};
use crate::Action;
use crate::action::{Marking, NoteAction};
use crate::analysis::Analysis;

/// A marker's kind, and the id of its name.
fn look(sign: &Sign) -> (&'static str, &'static str) {
    match sign {
        Sign::Circle => ("circle", "notes-circle"),
        Sign::Triangle => ("triangle", "notes-triangle"),
        Sign::Square => ("square", "notes-square"),
        Sign::Cross => ("cross", "notes-cross"),
        Sign::Label(_) => ("label", "notes-label"),
    }
}

/// The author's signs, and at a fork a dot for each way on.
pub(super) fn markers(analysis: &Analysis, game: &Game) -> Markers {
    let marker = |sign: &Sign| {
        let (kind, name) = look(sign);
        let (text, spoken) = match sign {
            Sign::Label(label) => (label.chars().take(MAX_LABEL_CHARS).collect(), label.clone()),
            _ => (String::new(), t!(name)),
        };
        Marker {
            kind,
            piece: None,
            text,
            spoken,
        }
    };
    let annotation = analysis.annotation();
    let signs = annotation
        .signs()
        .filter(|(cell, _)| cell.0 < game.setup().shape.cell_count());
    let mut markers = Vec::from_iter(signs.map(|(cell, sign)| (cell, marker(sign))));
    let tree = &analysis.workbook.record.tree;
    let ways = tree
        .find(game.moves())
        .into_iter()
        .flat_map(|node| tree.children(node))
        .map(|child| tree.played(child));
    let ways = Vec::from_iter(ways.filter(|&played| game.position().check(played).is_ok()));
    if ways.len() > 1 {
        let spoken = t!("notes-branch");
        markers.extend(
            ways.into_iter()
                .flat_map(|played| of_move(game.position(), &game.word(played), "branch", "", &spoken)),
        );
    }
    markers
}

fn note(id: &str, icon: Icon, action: NoteAction) -> Button {
    act(id, Action::Note(action)).icon(icon)
}

pub(super) fn tools(analysis: &Analysis) -> Vec<Button> {
    let is_marking = analysis.notes.marking.is_some();
    vec![
        Button::new(t!("notes-comment"), Input::open_sheet(AnalysisSheet::Comment))
            .icon(Icon::Comment)
            .key("c"),
        note(
            "notes-mark",
            Icon::Shapes,
            NoteAction::Pick((!is_marking).then_some(Marking::Letter)),
        )
        .chosen(is_marking),
        note("notes-promote", Icon::Promote, NoteAction::Promote)
            .key("u")
            .enabled(analysis.last_side_step().is_some()),
        note("library-delete", Icon::Discard, NoteAction::Delete)
            .key("delete")
            .enabled(analysis.cursor.ply > 0),
        note("notes-undo", Icon::Undo, NoteAction::Undo)
            .key("z")
            .enabled(analysis.workbook.can_undo()),
    ]
}

pub(super) fn brushes(analysis: &Analysis) -> Vec<Button> {
    let brush = |id, marking: Marking| {
        let is_chosen = analysis.notes.marking.as_ref() == Some(&marking);
        act(id, Action::Note(NoteAction::Pick(Some(marking)))).chosen(is_chosen)
    };
    let shapes = Sign::SHAPES
        .map(|sign| brush(look(&sign).1, Marking::Shape(sign.clone())).art(&format!("sign-{}", look(&sign).0)));
    let others = [
        brush("notes-letter", Marking::Letter),
        brush("notes-label", Marking::Text),
        act("action-done", Action::Note(NoteAction::Pick(None))).tone(Tone::Primary),
    ];
    [&shapes[..], &others].concat()
}
