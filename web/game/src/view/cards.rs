//! Cards that lead to a game, and that more than one feature shows.

use throughline_board::{BoardView, samples};
use throughline_core::ui::{Card, Pips, Thumbnail, Tile};
use throughline_core::{Context, Icon, Route, t};
use throughline_progress::PuzzleFact;
use throughline_rules::{Game, MODES, Mode};
use throughline_solo::Encounter;
use throughline_solo::arcade::Challenge;

use crate::names;

/// What a player is offered until they have games of their own.
pub const FIRST_GAMES: [&str; 3] = ["classic", "connect-four", "gomoku-15"];

pub fn mode_card(cx: &Context, mode: &'static Mode) -> Card {
    let options = cx.store.options_for(mode);
    Card {
        board: samples::sample(mode),
        title: names::mode_name(options.setup()),
        text: t!(&format!("mode-{}-blurb", mode.key)),
        input: Route::new_game(&options).into(),
    }
}

pub fn custom_game_route(cx: &Context) -> Route {
    Route::custom_game(&cx.store.options_for(&MODES[2]))
}

/// A missed win that the player has kept.
pub fn kept_puzzle_card(fact: &PuzzleFact) -> Option<Card> {
    let game: Game = fact.line.parse().ok()?;
    let ply = game.moves().len().checked_sub(1)?;
    Some(Card {
        board: BoardView::picture(&game.rewound(ply)),
        title: names::mode_name(game.setup()),
        text: t!("history-puzzle-text"),
        input: Route::retry(&game, ply).into(),
    })
}

pub fn daily_puzzle_tile(is_hard: bool, cx: &Context) -> Tile {
    let (is_done, _) = cx.store.career.day_puzzle(cx.today, is_hard);
    let (spot, title) = if is_hard {
        ("hard-puzzle", "daily-hard")
    } else {
        ("puzzle", "daily-easy")
    };
    let text = if is_done { "daily-solved" } else { "daily-waiting" };
    Tile {
        is_done,
        ..Tile::door(spot, title, text, Route::daily_of_level(is_hard))
    }
}

pub fn challenge_tile(cx: &Context) -> Tile {
    let result = cx.store.career.challenge(cx.today);
    let tile = Tile::new(
        Thumbnail::Spot("challenge"),
        t!("challenge-title"),
        matchup(&Challenge::of(cx.today).encounter),
    );
    Tile {
        is_done: result.is_some(),
        pips: result.map(|(_, earned)| stars(earned)),
        ..tile.leading_to(Route::arcade())
    }
}

pub fn matchup(encounter: &Encounter) -> String {
    let opponent = t!("versus-bot", level = names::level_name(encounter.level));
    t!(
        "game-summary",
        mode = t!(&format!("mode-{}", encounter.setup.mode.key)),
        opponent = opponent
    )
}

pub fn stars(filled: u32) -> Pips {
    Pips {
        icon: Icon::Star,
        filled,
        total: 3,
        label: t!("solo-stars", stars = filled),
    }
}
