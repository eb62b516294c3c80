//! The addresses by which one feature leads to another. Those that a feature uses only itself are its own.

use throughline_protocol::ids::{GameCode, PlayerTag};
use throughline_rules::Game;

use crate::{MatchOptions, Route};

impl Route {
    pub fn home() -> Route {
        Route::new("")
    }

    pub fn modes() -> Route {
        Route::new("modes")
    }

    pub fn history() -> Route {
        Route::new("history")
    }

    pub fn profile() -> Route {
        Route::new("profile")
    }

    pub fn settings() -> Route {
        Route::new("settings")
    }

    pub fn account() -> Route {
        Route::new("account")
    }

    pub fn journey() -> Route {
        Route::new("journey")
    }

    /// The journey's map, with this stage's briefing open.
    pub fn stage(id: &str) -> Route {
        Route::journey().with("stage", id)
    }

    pub fn learn() -> Route {
        Route::new("learn")
    }

    pub fn puzzles() -> Route {
        Route::new("puzzles")
    }

    pub fn daily_puzzle() -> Route {
        Route::new("puzzles/daily")
    }

    /// Today's.
    pub fn daily_of_level(is_hard: bool) -> Route {
        Route::daily_puzzle().with("level", if is_hard { "hard" } else { "easy" })
    }

    pub fn lessons() -> Route {
        Route::new("lessons")
    }

    pub fn arcade() -> Route {
        Route::new("arcade")
    }

    pub fn progress() -> Route {
        Route::new("progress")
    }

    pub fn collection() -> Route {
        Route::new("collection")
    }

    pub fn nodespace() -> Route {
        Route::new("nodespace")
    }

    pub fn online() -> Route {
        Route::new("online")
    }

    pub fn inbox() -> Route {
        Route::new("online/inbox")
    }

    pub fn player(tag: &PlayerTag) -> Route {
        Route::new("online/player").with("id", tag)
    }

    pub fn library() -> Route {
        Route::new("library")
    }

    pub fn study(id: &str) -> Route {
        Route::library().with("study", id)
    }

    /// The games and chapters that reach the position at the end of this one.
    pub fn games_with(position: &Game) -> Route {
        Route::library().with("position", &position.to_string())
    }

    pub fn import() -> Route {
        Route::new("import")
    }

    /// The account screen, with the form that creates an account.
    pub fn register() -> Route {
        Route::account().with("form", "register")
    }

    /// The form before a game.
    pub fn new_game(options: &MatchOptions) -> Route {
        Route::new(format!("new/{}", options.link()))
    }

    /// The same form, with the board's own options too.
    pub fn custom_game(options: &MatchOptions) -> Route {
        Route::new(format!("custom/{}", options.link()))
    }

    pub fn play(options: &MatchOptions) -> Route {
        Route::new(format!("play/{}", options.link()))
    }

    pub fn empty_analysis() -> Route {
        Route::new("analysis")
    }

    pub fn analysis(game: &Game) -> Route {
        Route::new("analysis").with("game", &game.to_string())
    }

    pub fn review(game: &Game) -> Route {
        Route::analysis(game).with("view", "review")
    }

    /// Where the player looks for a better move than the one after `ply` moves.
    pub fn retry(game: &Game, ply: usize) -> Route {
        Route::analysis(game)
            .with("ply", &ply.to_string())
            .with("view", "retry")
    }

    /// `step` is from 1.
    pub fn lesson(id: &str, step: usize) -> Route {
        Route::lessons().with("id", id).with("step", &step.to_string())
    }

    pub fn online_game(code: &GameCode) -> Route {
        Route::new(format!("join/{code}"))
    }
}
