//! The game screen as plain values, and the parts that other screens with a board share with it.

mod across;
mod cards;
mod clock;
mod controls;
mod game;
mod hints;
mod moves;
mod player;
mod result;
mod setup_form;
mod sheets;
mod status;
mod tools;

pub use across::AcrossView;
pub use cards::{
    FIRST_GAMES, challenge_tile, custom_game_route, daily_puzzle_tile, kept_puzzle_card, matchup, mode_card, stars,
};
pub use clock::ClockView;
pub use controls::review_button;
pub use game::GameView;
pub(crate) use game::board;
pub use moves::{MoveEntry, move_list};
pub use player::PlayerView;
pub use result::{Earnings, ResultView, next_step};
pub use setup_form::SetupForm;
pub use sheets::{GameSheet, board_rules_sheet, match_sheet, rules_sheet};
pub use tools::tools;
