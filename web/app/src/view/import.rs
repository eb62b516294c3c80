//! The import screen.

use throughline_records::{Fault, ImportError, Imported, MAX_BYTES, MAX_GAMES, MAX_NESTING, Note};

use super::board::BoardView;
use super::{Button, Card, names};
use crate::study::{Lens, Spot};
use crate::{App, Icon, Input, Problem, t, text};

const MEGABYTES: usize = MAX_BYTES / 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ImportView {
    pub text: String,
    pub choose: Button,
    /// How many games were found, or why none were.
    pub outcome: String,
    pub has_failed: bool,
    pub games: Vec<Card>,
    pub more: Option<Button>,
}

pub(super) fn view(app: &App) -> ImportView {
    let (result, listed) = (app.importing.result.as_ref(), app.importing.listed);
    let games = result.and_then(|result| result.as_deref().ok()).unwrap_or_default();
    ImportView {
        text: t!("record-text", megabytes = MEGABYTES),
        choose: Button::new(t!("record-choose"), Input::ChooseRecord).icon(Icon::Import),
        outcome: match result {
            Some(Err(error)) => reason(error),
            Some(Ok(games)) => t!("record-found", count = games.len()),
            None => String::new(),
        },
        has_failed: matches!(result, Some(Err(_))),
        games: games.iter().take(listed).map(card).collect(),
        more: (games.len() > listed).then(|| Button::new(t!("record-more"), Input::ListMoreImported)),
    }
}

fn card(Imported { game, notes }: &Imported) -> Card {
    let note = |note: &Note| {
        t!(match note {
            Note::AssumedBoard => "record-assumed-board",
            Note::AssumedGomoku => "record-assumed-gomoku",
            Note::AssumedExact => "record-assumed-exact",
            Note::MainLineOnly => "record-main-line",
        })
    };
    Card {
        board: BoardView::picture(game),
        title: t!(
            "game-detail",
            opponent = names::mode_name(game.setup()),
            moves = game.moves().len()
        ),
        text: notes.iter().map(note).collect::<Vec<_>>().join(" "),
        input: Input::Go(Spot::end_of(game.clone(), Lens::Plain).into()),
    }
}

fn reason(error: &ImportError) -> String {
    let reason = match &error.fault {
        Fault::TooLarge => t!("record-too-large", megabytes = MEGABYTES),
        Fault::TooManyGames => t!("record-too-many", limit = MAX_GAMES),
        Fault::TooDeep => t!("record-too-deep", limit = MAX_NESTING),
        Fault::Unrecognised => t!("record-unrecognised"),
        Fault::CutOff => t!("record-cut-off"),
        Fault::Unreadable(quoted) => t!("record-unreadable", text = text::isolated(quoted)),
        Fault::Unsupported(quoted) => t!("record-unsupported", text = text::isolated(quoted)),
        &Fault::OutOfTurn(number) => t!("record-out-of-turn", number = number),
        &Fault::LateSetup(number) => t!("record-late-setup", number = number),
        Fault::Line(error) => text::problem(&Problem::BadGame(error.clone())),
    };
    error
        .game
        .filter(|&number| number > 1)
        .map_or(reason.clone(), |number| {
            t!("record-in-game", number = number, reason = reason)
        })
}
