//! Studies, chapters and puzzles as cards.

use throughline_board::BoardView;
use throughline_core::ui::{Button, Card};
use throughline_core::{Icon, Input, Route, t, text};
use throughline_game::library::{in_place, pairing, study_name};
use throughline_game::view::kept_puzzle_card;
use throughline_library::{Head, Row};
use throughline_progress::PuzzleFact;
use throughline_rules::{Game, Seat};

use crate::sheets::{LibrarySheet, Target};

#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    /// Side by side with large pictures, or else one to a row.
    pub is_shelf: bool,
    /// Whether the game of a row is shown beside them.
    pub has_preview: bool,
    /// Each with the small buttons beside it.
    pub items: Vec<(Card, Vec<Button>)>,
}

/// Whatever its options, as the chips that filter by it have it.
fn mode_name(game: &Game) -> String {
    t!(&format!("mode-{}", game.setup().mode.key))
}

pub(super) fn study(head: &Head) -> Option<(Card, Vec<Button>)> {
    let cover: Game = head.cover.parse().ok()?;
    let facts = [
        (head.modes.len() == 1).then(|| mode_name(&cover)),
        Some(t!("library-chapters", count = head.chapters)),
        head.id.stays_offline().then(|| t!("library-offline-tag")),
    ];
    let card = Card {
        board: BoardView::picture(&cover),
        title: study_name(&head.id, &head.name),
        text: text::dotted(facts.into_iter().flatten()),
        input: Route::study(&head.id).into(),
    };
    Some((card, Vec::new()))
}

/// Within its own study it can be renamed and deleted. Elsewhere it says which study it is in.
pub(super) fn row(row: &Row, is_in_own_study: bool) -> Option<(Card, Vec<Button>)> {
    let (game, header): (Game, _) = (row.game.parse().ok()?, &row.header);
    let (mode, players) = (mode_name(&game), pairing(&header.players));
    let name = Some(header.title.clone()).filter(|title| !title.is_empty());
    let title = name.clone().or(players.clone()).unwrap_or(mode.clone());
    let score = |winner| {
        t!(match winner {
            Some(Seat::One) => "library-first-won",
            Some(Seat::Two) => "library-second-won",
            None => "verdict-drawn",
        })
    };
    let given = |fact: &str| Some(text::isolated(fact)).filter(|fact| !fact.is_empty());
    let study = row
        .place
        .as_ref()
        .filter(|_| !is_in_own_study)
        .map(|place| study_name(&place.study, &row.study_name));
    let facts = [
        (row.due > 0).then(|| t!("library-due-count", count = row.due)),
        players.filter(|_| name.is_some()),
        row.result.map(score),
        Some(mode).filter(|mode| *mode != title),
        Some(t!("library-moves", count = row.size)),
        given(&header.event),
        given(&header.date),
        study.as_deref().filter(|&study| study != title).and_then(given),
    ];
    // A tree with no result is read from its start.
    let is_tree = row.result.is_none() && row.size > game.moves().len();
    let ply = row
        .ply
        .or(is_tree.then_some(0))
        .map(|ply| ply.to_string())
        .unwrap_or_default();
    let route = Route::analysis(&game)
        .with("ply", &ply)
        .with("view", if row.due > 0 { "drill" } else { "" });
    let target = row.place.as_ref().filter(|_| is_in_own_study);
    let target = target.map(|place| Target {
        study: place.study.clone(),
        chapter: Some(place.chapter),
        seen: row.seen,
    });
    let buttons = target.into_iter().flat_map(|target| {
        [
            sheet_button(
                "library-rename",
                Icon::Pencil,
                LibrarySheet::Rename(target.clone(), header.title.clone()),
            ),
            sheet_button(
                "library-delete",
                Icon::Discard,
                LibrarySheet::Delete(target, title.clone()),
            ),
        ]
    });
    let buttons = buttons.collect();
    let card = Card {
        board: BoardView::picture(&row.ply.map_or(game.clone(), |ply| game.rewound(ply))),
        title,
        text: text::dotted(facts.into_iter().flatten()),
        input: row.place.iter().fold(route, in_place).into(),
    };
    Some((card, buttons))
}

pub(super) fn puzzle(fact: &PuzzleFact) -> Option<(Card, Vec<Button>)> {
    let delete = sheet_button(
        "library-delete",
        Icon::Discard,
        LibrarySheet::DeletePuzzle(fact.at, fact.line.clone()),
    );
    Some((kept_puzzle_card(fact)?, vec![delete]))
}

pub(super) fn sheet_button(id: &str, icon: Icon, sheet: LibrarySheet) -> Button {
    Button::new(t!(id), Input::open_sheet(sheet)).icon(icon)
}
