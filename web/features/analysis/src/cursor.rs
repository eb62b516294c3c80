//! Which line and move the analysis board shows. It is kept in the address.

use std::rc::Rc;

use throughline_core::{Route, RouteError};
use throughline_rules::{Game, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnalysisMode {
    #[default]
    Plain,
    Review,
    /// The next move of the line was a mistake, and the player looks for a better one.
    Retry,
    Edit,
    /// The app plays one side of the tree, and the player has to recall the other.
    Drill,
}

impl AnalysisMode {
    const WORDS: [(AnalysisMode, &str); 4] = [
        (AnalysisMode::Review, "review"),
        (AnalysisMode::Retry, "retry"),
        (AnalysisMode::Edit, "edit"),
        (AnalysisMode::Drill, "drill"),
    ];
}

/// Where the board stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub game: Rc<Game>,
    pub ply: usize,
    pub mode: AnalysisMode,
}

impl Cursor {
    pub(crate) fn of_route(route: &Route) -> Result<Cursor, RouteError> {
        let query = route.query();
        let game: Game = query
            .get("game")
            .unwrap_or("gomoku-15")
            .parse()
            .map_err(RouteError::BadGame)?;
        let ply = query.get("ply").and_then(|ply| ply.parse().ok()).unwrap_or(usize::MAX);
        let named = AnalysisMode::WORDS
            .into_iter()
            .find(|&(_, word)| Some(word) == query.get("view"));
        // The editor has only starting marks to work on.
        let can_edit = game.moves().is_empty() && game.setup().mode.takes.starting_marks;
        let mode = match named {
            Some((mode, _)) if mode != AnalysisMode::Edit || can_edit => mode,
            _ => AnalysisMode::Plain,
        };
        Ok(Cursor {
            ply: ply.min(game.moves().len()),
            game: Rc::new(game),
            mode,
        })
    }

    pub fn route(&self) -> Route {
        let mut route = Route::analysis(&self.game);
        if self.ply < self.game.moves().len() {
            route = route.with("ply", &self.ply.to_string());
        }
        match AnalysisMode::WORDS.into_iter().find(|&(mode, _)| mode == self.mode) {
            Some((_, word)) => route.with("view", word),
            None => route,
        }
    }

    pub fn end_of(game: Game, mode: AnalysisMode) -> Cursor {
        Cursor {
            ply: game.moves().len(),
            game: Rc::new(game),
            mode,
        }
    }

    pub fn at(&self, ply: usize) -> Cursor {
        Cursor { ply, ..self.clone() }
    }

    pub(crate) fn in_mode(&self, mode: AnalysisMode) -> Cursor {
        Cursor { mode, ..self.clone() }
    }

    /// The moves that lead to the position on show.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.game.moves()[..self.ply]
    }

    /// The game as far as it is shown. Only the whole line has an ending off the board.
    pub(crate) fn shown(&self) -> Game {
        if self.ply == self.game.moves().len() {
            Game::clone(&self.game)
        } else {
            self.game.rewound(self.ply)
        }
    }
}
