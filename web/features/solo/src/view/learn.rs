//! The Learn tab: the ways to get better.

use throughline_core::ui::{Block, Button, Tile};
use throughline_core::{Context, Icon, Input, Route, t};
use throughline_game::view::daily_puzzle_tile;
use throughline_rules::Mode;

use super::lessons;
use crate::content::all_lessons;

pub(crate) fn page(cx: &Context) -> Vec<Block> {
    let of_a_game = all_lessons(cx)
        .iter()
        .filter(|lesson| Mode::by_key(&lesson.id).is_some());
    let games = of_a_game.map(|lesson| Button {
        icon: cx.store.career.has_learnt(&lesson.id).then_some(Icon::Check),
        ..Button::new(t!(&format!("mode-{}", lesson.id)), Input::from(lessons::start(lesson)))
    });
    vec![
        Block::Doors(vec![
            Tile::door("lessons", "solo-lessons", "solo-lessons-text", Route::lessons()),
            Tile::door("puzzle", "solo-puzzles", "solo-puzzles-text", Route::puzzles()),
            Tile::door("library", "library-title", "learn-library-text", Route::library()),
            Tile::door(
                "analysis",
                "study-actions",
                "learn-analysis-text",
                Route::empty_analysis(),
            ),
        ]),
        Block::Column,
        Block::Hero(lessons::next_tile(cx)),
        Block::Heading(t!("learn-games")),
        Block::Chips(t!("learn-games"), games.collect()),
        Block::Heading(t!("daily-heading")),
        Block::Tiles([false, true].map(|is_hard| daily_puzzle_tile(is_hard, cx)).into()),
    ]
}
