//! The analysis board's two sheets: sharing, and playing on from a position.

use serde::{Deserialize, Serialize};
use throughline_board::{BoardOptions, BoardView, Look, mark_name, svg};
use throughline_core::ui::{Button, Control, Field, Paragraph, SheetView, Tone};
use throughline_core::{Context, Icon, Input, LEVELS, Shared, t};
use throughline_game::names::{self, Subject};
use throughline_game::narration;
use throughline_records::write;
use throughline_rules::Seat;

use crate::analysis::Analysis;
use crate::{Action, AnalysisMode, Cursor};

#[derive(Serialize, Deserialize)]
pub(crate) enum AnalysisSheet {
    Share,
    PlayFromHere,
}

pub(crate) fn sheet(cx: &Context, analysis: &Analysis) -> Option<SheetView> {
    match cx.navigation.sheet()? {
        AnalysisSheet::Share => Some(share(&analysis.cursor)),
        AnalysisSheet::PlayFromHere => play_from_here(analysis, &analysis.cursor),
    }
}

fn picture(cursor: &Cursor) -> String {
    let game = cursor.shown();
    let side = |seat| Subject::side_in(&game, seat);
    let caption = match narration::result(&game, side) {
        Some((winner, reason)) => format!("{winner} {reason}"),
        None if cursor.ply == 0 => t!("replay-start"),
        None => t!("replay-move", number = cursor.ply, total = cursor.game.moves().len()),
    };
    svg::draw(
        &BoardView::new(&game, BoardOptions::default()),
        [&names::mode_name(game.setup()), &caption, &t!("app-name")],
    )
}

fn share(cursor: &Cursor) -> SheetView {
    let game = &cursor.game;
    let key = cursor.game.setup().mode.key;
    let row = |label, icon, shared| Button::new(label, Input::Share(shared)).icon(icon);
    let file = |format: &str, text: Option<String>| {
        let name = format!("{key}.{}", format.trim_start_matches('.').to_ascii_lowercase());
        Some(row(
            t!("share-file", format = format),
            Icon::Install,
            Shared::File { name, text: text? },
        ))
    };
    let picture = Shared::Picture {
        name: format!("{key}.png"),
        svg: picture(cursor),
    };
    let link = Shared::Link(cursor.in_mode(AnalysisMode::Plain).route());
    let rows = [
        Some(row(t!("share-link"), Icon::Share, link).detail(t!("share-link-detail"))),
        Some(row(t!("share-picture"), Icon::Picture, picture)),
        Some(row(t!("share-line"), Icon::Copy, Shared::Text(game.to_string()))),
        file("SGF", write::sgf(game)),
        file(".psq", write::psq(game)),
    ];
    let buttons = vec![Button::new(t!("action-done"), Input::CloseSheet)];
    SheetView {
        title: t!("action-share"),
        rows: rows.into_iter().flatten().collect(),
        buttons,
        ..SheetView::default()
    }
}

fn play_from_here(analysis: &Analysis, cursor: &Cursor) -> Option<SheetView> {
    let game = cursor.game.rewound(cursor.ply);
    let on_turn = game.to_move()?;
    let level = |level: u8| {
        Button::new(names::level_name(level), Input::from(Action::Level(level)))
            .art(&format!("bot-{level}"))
            .chosen(level == analysis.level)
    };
    let side = |seat: Seat| {
        let mark = || mark_name(Look::of(game.setup()), game.position().side_of(seat));
        let label = t!(
            "study-play-as",
            side = names::role_name(game.setup(), seat).unwrap_or_else(mark)
        );
        Button::new(label, Input::from(Action::PlayFromHere(seat))).tone(if seat == on_turn {
            Tone::Primary
        } else {
            Tone::Plain
        })
    };
    Some(SheetView {
        title: t!("study-play"),
        paragraphs: vec![Paragraph {
            icon: None,
            heading: None,
            text: t!("study-play-text"),
        }],
        fields: vec![Field::new(
            t!("field-level"),
            Control::Portraits(LEVELS.map(level).collect()),
        )],
        buttons: vec![side(on_turn.other()), side(on_turn)],
        ..SheetView::default()
    })
}
