//! One game of the journey or the arcade.

use throughline_rules::clock::Pace;
use throughline_rules::{Game, Seat, Setup, Style};

use crate::feats;

/// A way to lose that the mode itself does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The player must win within this many moves.
    Race(u32),
    /// The player may be threatened this many times, and loses at the next.
    Strikes(u32),
}

impl Rule {
    /// How many moves, or threats, the player can still afford.
    pub fn left(self, game: &Game, player: Seat) -> i64 {
        match self {
            Rule::Race(moves) => i64::from(moves) - i64::from(feats::moves_of(game, player)),
            Rule::Strikes(threats) => i64::from(threats) - i64::from(feats::threats_against(game, player)),
        }
    }

    pub fn is_broken(self, game: &Game, player: Seat) -> bool {
        game.position().outcome().is_none() && self.left(game, player) < i64::from(matches!(self, Rule::Race(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub setup: Setup,
    /// The player's.
    pub seat: Seat,
    pub level: u8,
    pub style: Option<Style>,
    pub pace: Option<Pace>,
    /// The bot's seed for a move is this plus the moves played.
    pub seed: u64,
    pub rule: Option<Rule>,
    pub allows_hints: bool,
    pub allows_undo: bool,
}

impl Encounter {
    /// The player is seat 1, and has no help.
    pub(crate) fn new(setup: Setup, level: u8, seed: u64) -> Encounter {
        Encounter {
            setup,
            seat: Seat::One,
            level,
            style: None,
            pace: None,
            seed,
            rule: None,
            allows_hints: false,
            allows_undo: false,
        }
    }
}
