//! The analysis board's sheets.

use serde::{Deserialize, Serialize};
use throughline_board::{Look, mark_name};
use throughline_core::ui::{Button, Control, Field, Paragraph, SheetView, Tone, Widget};
use throughline_core::{Context, Icon, Input, LEVELS, Shared, t};
use throughline_game::library::{TextBox, study_name};
use throughline_game::names;
use throughline_library::{Head, MAX_COMMENT_CHARS, MAX_LABEL_CHARS, Stamp, StudyId};
use throughline_protocol::records::Format;
use throughline_records::write;
use throughline_rules::{Cell, Seat};
use throughline_tree::Sign;

use crate::action::Export;
use crate::analysis::Analysis;
use crate::{Action, AnalysisMode, Cursor};

/// The latest changed.
const STUDIES_OFFERED: usize = 30;

#[derive(Serialize, Deserialize)]
pub(crate) enum AnalysisSheet {
    Share,
    PlayFromHere,
    Comment,
    /// On the cell with this number.
    Label(u16),
    Drill,
    AddToStudy,
    Keys,
}

pub(crate) fn sheet(cx: &Context, analysis: &Analysis) -> Option<SheetView> {
    match cx.navigation.sheet()? {
        AnalysisSheet::Share => Some(share(analysis)),
        AnalysisSheet::PlayFromHere => play_from_here(analysis, &analysis.cursor),
        AnalysisSheet::Comment => Some(comment(analysis)),
        AnalysisSheet::Label(cell) => {
            let text = match analysis.annotation().sign(Cell(cell)) {
                Some(Sign::Label(label)) => label.clone(),
                _ => String::new(),
            };
            Some(typing(t!("notes-label"), text, MAX_LABEL_CHARS))
        }
        AnalysisSheet::Keys => Some(super::keys::help()),
        AnalysisSheet::Drill => Some(drill(&analysis.cursor)),
        AnalysisSheet::AddToStudy => Some(add_to_study(cx, analysis)),
    }
}

fn typing(title: String, text: String, most_chars: usize) -> SheetView {
    let field = TextBox {
        label: title.clone(),
        text,
        most_chars,
        is_multiline: most_chars == MAX_COMMENT_CHARS,
        buttons: vec![Button::new(t!("action-done"), Input::CloseSheet).tone(Tone::Primary)],
    };
    SheetView {
        title,
        form: Some(Widget::new(field)),
        ..SheetView::default()
    }
}

/// An imported comment can be longer than one that is typed. Editing it would cut it short, so it is only shown.
fn comment(analysis: &Analysis) -> SheetView {
    let (title, text) = (t!("notes-comment"), analysis.annotation().comment());
    if text.chars().count() > MAX_COMMENT_CHARS {
        SheetView::explanation(
            title,
            vec![Paragraph::plain(t!("notes-too-long", limit = MAX_COMMENT_CHARS))],
        )
    } else {
        typing(title, text, MAX_COMMENT_CHARS)
    }
}

fn share(analysis: &Analysis) -> SheetView {
    let cursor = &analysis.cursor;
    let game = &cursor.game;
    let row = |label, icon, shared| Button::new(label, Input::Share(shared)).icon(icon);
    let export = |label, icon, export| Button::new(label, Input::from(Action::Export(export))).icon(icon);
    let file = |name: &str, format| {
        export(
            t!("library-save-as", format = name),
            Icon::Install,
            Export::Tree(format),
        )
    };
    let link = Shared::Link(cursor.in_mode(AnalysisMode::Plain).route());
    let psq = |text| Shared::File {
        name: format!("{}.psq", game.setup().mode.key),
        text,
    };
    let rows = [
        (!analysis.workbook.stays_offline())
            .then(|| row(t!("share-link"), Icon::Share, link).detail(t!("share-link-detail"))),
        Some(export(t!("share-picture"), Icon::Picture, Export::Picture)),
        Some(export(t!("share-diagram"), Icon::Picture, Export::Diagram)),
        Some(export(t!("share-animation"), Icon::Play, Export::Animation)),
        Some(row(t!("share-line"), Icon::Copy, Shared::Text(game.to_string()))),
        Some(file("SGF", Format::Sgf).detail(t!("share-tree-detail"))),
        write::fits_renlib(game.setup()).then(|| file("RenLib", Format::RenLib)),
        write::psq(game).map(|text| row(t!("library-save-as", format = ".psq"), Icon::Install, psq(text))),
    ];
    SheetView {
        title: t!("action-share"),
        rows: rows.into_iter().flatten().collect(),
        buttons: vec![Button::new(t!("action-done"), Input::CloseSheet)],
        ..SheetView::default()
    }
}

fn drill(cursor: &Cursor) -> SheetView {
    let game = cursor.game.rewound(cursor.ply);
    let side = |seat| {
        Button::new(
            t!("study-play-as", side = names::side_name(&game, seat)),
            Input::from(Action::Drill(seat)),
        )
    };
    SheetView {
        title: t!("drill-title"),
        paragraphs: vec![Paragraph::plain(t!("drill-text"))],
        buttons: Seat::BOTH.map(side).into(),
        ..SheetView::default()
    }
}

fn add_to_study(cx: &Context, analysis: &Analysis) -> SheetView {
    let row = |id: &StudyId, name: &str, latest| {
        Button::new(
            study_name(id, name),
            Input::from(Action::AddToStudy(id.clone(), latest)),
        )
        .icon(Icon::Chapter)
    };
    let heads = || {
        analysis
            .studies
            .iter()
            .flatten()
            .filter(|head| !head.id.stays_offline())
            .take(STUDIES_OFFERED)
    };
    let notebook = StudyId::notebook(&cx.step.now.date);
    let new_notebook = (analysis.studies.is_some() && heads().all(|head| head.id != notebook))
        .then(|| row(&notebook, "", Stamp::default()));
    SheetView {
        title: t!("study-add"),
        paragraphs: vec![Paragraph::plain(t!("study-add-text"))],
        rows: heads()
            .map(|Head { id, name, seen, .. }| row(id, name, seen.latest))
            .chain(new_notebook)
            .collect(),
        buttons: vec![Button::new(t!("action-keep"), Input::CloseSheet)],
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
