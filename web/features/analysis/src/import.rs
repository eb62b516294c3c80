//! The import screen.

use std::cell::RefCell;
use std::rc::Rc;

use throughline_board::BoardView;
use throughline_core::ui::{Button, Card};
use throughline_core::{
    Context, Effect, Icon, Input, Message, Recipient, Redraw, Route, RouteError, Screen, ScreenView, t, text,
};
use throughline_game::names;
use throughline_records::{ImportError, ImportErrorKind, Imported, MAX_BYTES, MAX_GAMES, MAX_NESTING, Note};

const LISTED_AT_A_TIME: usize = 30;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportAction {
    ChooseFile,
    Paste(String),
    ListMore,
}

impl From<ImportAction> for Input {
    fn from(action: ImportAction) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

#[derive(Default)]
pub(crate) struct LastImport {
    result: Option<Result<Vec<Imported>, ImportError>>,
    listed: usize,
}

pub(crate) struct ImportScreen(pub Rc<RefCell<LastImport>>);

impl Screen for ImportScreen {
    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::new("import", t!("record-title"), view(&self.0.borrow()))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match message.read() {
            Some(ImportAction::ChooseFile) => cx.step.emit(Effect::ChooseRecord),
            Some(ImportAction::Paste(text)) => {
                if let Some(game) = self.import(Ok(text.clone())) {
                    cx.go(game);
                }
            }
            Some(ImportAction::ListMore) => self.0.borrow_mut().listed += LISTED_AT_A_TIME,
            None => return Redraw::No,
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(record) = cx.opened_record.take() else { return };
        match self.import(record.text) {
            Some(game) if record.came_from_elsewhere => cx.replace_route(game),
            Some(game) => cx.go(game),
            None => {}
        }
    }
}

impl ImportScreen {
    /// A single game about which there is nothing to say opens at once, at the address that this gives.
    fn import(&self, text: Result<String, ImportErrorKind>) -> Option<Route> {
        let result = text
            .map_err(|kind| ImportError { game: None, kind })
            .and_then(|text| throughline_records::read(&text));
        let route = match result.as_deref() {
            Ok([only]) if only.notes.is_empty() => Some(Route::analysis(&only.game)),
            _ => None,
        };
        self.0.replace(LastImport {
            result: Some(result),
            listed: LISTED_AT_A_TIME,
        });
        route
    }
}

fn view(import: &LastImport) -> ImportView {
    let result = import.result.as_ref();
    let listed = import.listed;
    let games = result.and_then(|result| result.as_deref().ok()).unwrap_or_default();
    ImportView {
        text: t!("record-text", megabytes = MEGABYTES),
        choose: Button::new(t!("record-choose"), Input::from(ImportAction::ChooseFile)).icon(Icon::Import),
        outcome: match result {
            Some(Err(error)) => reason(error),
            Some(Ok(games)) => t!("record-found", count = games.len()),
            None => String::new(),
        },
        has_failed: matches!(result, Some(Err(_))),
        games: games.iter().take(listed).map(card).collect(),
        more: (games.len() > listed).then(|| Button::new(t!("record-more"), Input::from(ImportAction::ListMore))),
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
        input: Route::analysis(game).into(),
    }
}

fn reason(error: &ImportError) -> String {
    let reason = match &error.kind {
        ImportErrorKind::TooLarge => t!("record-too-large", megabytes = MEGABYTES),
        ImportErrorKind::TooManyGames => t!("record-too-many", limit = MAX_GAMES),
        ImportErrorKind::TooDeep => t!("record-too-deep", limit = MAX_NESTING),
        ImportErrorKind::Unrecognised => t!("record-unrecognised"),
        ImportErrorKind::CutOff => t!("record-cut-off"),
        ImportErrorKind::Unreadable(quoted) => t!("record-unreadable", text = text::isolated(quoted)),
        ImportErrorKind::Unsupported(quoted) => t!("record-unsupported", text = text::isolated(quoted)),
        &ImportErrorKind::OutOfTurn(number) => t!("record-out-of-turn", number = number),
        &ImportErrorKind::LateSetup(number) => t!("record-late-setup", number = number),
        ImportErrorKind::Line(error) => text::route_error(&RouteError::BadGame(error.clone())),
    };
    error
        .game
        .filter(|&number| number > 1)
        .map_or(reason.clone(), |number| {
            t!("record-in-game", number = number, reason = reason)
        })
}
