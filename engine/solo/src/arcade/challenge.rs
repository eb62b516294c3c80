//! One game a day, the same for everybody.

use throughline_progress::Day;
use throughline_rules::clock::Pace;
use throughline_rules::starts::add_handicap;
use throughline_rules::{Game, Rng, Seat};

use crate::{Encounter, feats};

/// Each game, and its par against a Beginner with no twist.
const GAMES: [(&str, u32); 12] = [
    ("grid-6", 6),
    ("grid-9", 9),
    ("gomoku-13", 9),
    ("gomoku-15", 9),
    ("gravity", 10),
    ("connect-four", 10),
    ("ultimate", 21),
    ("order-chaos", 7),
    ("obstacles", 10),
    ("powers", 10),
    ("pente", 10),
    ("qubic", 8),
];
/// From Monday.
const LEVELS: [u8; 7] = [1, 2, 2, 3, 3, 4, 3];
const STREAM: u64 = 7;
/// The second star is for a win within this many moves over par.
const NEAR_PAR: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub encounter: Encounter,
    /// Starting marks for the player; negative, for the bot.
    pub head_start: i8,
    pub par: u32,
}

impl Challenge {
    pub fn of(day: Day) -> Challenge {
        // Every game comes once in each twelve days.
        let mut games = GAMES;
        let count = GAMES.len() as u32;
        Rng::stream((day.0 / count).into(), STREAM + 1).shuffle(&mut games);
        let (word, par) = games[(day.0 % count) as usize];
        let mut rng = Rng::stream(day.0.into(), STREAM);
        let mut setup = super::set_up(word, &mut rng);
        let level = LEVELS[day.weekday() as usize];
        // With four in a row on an open board, a strong bot that opens or starts ahead cannot be beaten.
        let is_sharp = setup.run == 4 && level > 2;
        if rng.below(3) == 0 && !is_sharp {
            setup.turn = Seat::Two;
        }
        let head_start = match (rng.below(3), level) {
            (0, 1 | 2) if setup.turn == Seat::One => -(add_handicap(&mut setup, Seat::Two, 1) as i8),
            (0, _) | (_, 4) => add_handicap(&mut setup, Seat::One, 1 + u8::from(level > 2)) as i8,
            _ => 0,
        };
        let par = (par + 2 * u32::from(level - 1) + u32::from(setup.turn == Seat::Two))
            .saturating_add_signed((-head_start).into());
        let pace = (rng.below(3) == 0).then_some(Pace::Blitz);
        Challenge {
            encounter: Encounter {
                pace,
                ..Encounter::new(setup, level, rng.next_u64())
            },
            head_start,
            par,
        }
    }

    /// The most moves in which a win earns the second star, and the third.
    pub fn targets(&self) -> [u32; 2] {
        [self.par + NEAR_PAR, self.par]
    }

    /// The score and the stars. A win at par is 1,000, and each move either way is 40.
    pub fn result(&self, game: &Game) -> (u32, u32) {
        let moves = feats::moves_of(game, self.encounter.seat);
        match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == self.encounter.seat => {
                let stars = 1 + self.targets().into_iter().filter(|&most| moves <= most).count() as u32;
                ((1_000 + 40 * self.par).saturating_sub(40 * moves).max(400), stars)
            }
            Some(None) => (250, 0),
            _ => ((10 * moves).min(200), 0),
        }
    }
}
