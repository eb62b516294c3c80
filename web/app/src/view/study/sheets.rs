//! The analysis board's two sheets: sharing, and playing on from a position.

use throughline_records::write;
use throughline_rules::Seat;

use crate::options::LEVELS;
use crate::study::{Action, Desk, Lens, Spot};
use crate::view::board::{BoardView, Look, svg};
use crate::view::names::Subject;
use crate::view::{Button, Control, Field, Passage, SheetView, Tone, names, narration};
use crate::{Icon, Input, Route, Shared, t};

fn picture(spot: &Spot) -> String {
    let game = spot.shown();
    let side = |seat| Subject {
        name: names::side_name(&game, seat),
        person: "other",
    };
    let caption = match narration::result(&game, side) {
        Some((winner, reason)) => format!("{winner} {reason}"),
        None if spot.ply == 0 => t!("replay-start"),
        None => t!("replay-move", number = spot.ply, total = spot.game.moves().len()),
    };
    svg::draw(
        &BoardView::picture(&game),
        [&names::mode_name(game.setup()), &caption, &t!("app-name")],
    )
}

pub(in crate::view) fn share(spot: &Spot) -> SheetView {
    let (game, key) = (&spot.game, spot.game.setup().mode.key);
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
        svg: picture(spot),
    };
    let link = Shared::Link(Route::from(spot.through(Lens::Plain)).url());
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

pub(in crate::view) fn play_from_here(desk: &Desk, spot: &Spot) -> Option<SheetView> {
    let game = spot.game.rewound(spot.ply);
    let on_turn = game.to_move()?;
    let level = |level: u8| {
        Button::new(names::level_name(level), Input::Study(Action::Level(level)))
            .art(&format!("bot-{level}"))
            .chosen(level == desk.level)
    };
    let side = |seat: Seat| {
        let mark = || names::mark_name(Look::of(game.setup()), game.position().side_of(seat));
        let label = t!(
            "study-play-as",
            side = names::role_name(game.setup(), seat).unwrap_or_else(mark)
        );
        Button::new(label, Input::PlayFromHere(seat)).tone(if seat == on_turn { Tone::Primary } else { Tone::Plain })
    };
    Some(SheetView {
        title: t!("study-play"),
        passages: vec![Passage {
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
