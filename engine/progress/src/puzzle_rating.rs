//! The player's rating in puzzles: Elo, with each puzzle's difficulty as the opponent's rating.

use crate::{Career, SoloFact};

/// The most that one puzzle can move the rating. It starts wide, to find the player's level soon, and then narrows.
const FIRST_STAKE: u32 = 160;
const NARROWING: u32 = 8;
const LEAST_STAKE: u32 = 32;
/// Each point of difference multiplies the odds by this, so that 400 points make them ten to one.
const ODDS_PER_POINT: f32 = 1.005_773;
const BOUNDS: (u32, u32) = (100, 4_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRating {
    pub rating: u32,
    puzzles: u32,
}

impl Default for PuzzleRating {
    /// About that of a win in one move.
    fn default() -> PuzzleRating {
        PuzzleRating {
            rating: 500,
            puzzles: 0,
        }
    }
}

impl PuzzleRating {
    pub fn after(self, difficulty: u32, is_clean: bool) -> PuzzleRating {
        let bounded = |rating: u32| rating.clamp(BOUNDS.0, BOUNDS.1);
        let expected = 1.0 / (1.0 + ODDS_PER_POINT.powi(bounded(difficulty) as i32 - bounded(self.rating) as i32));
        let stake = FIRST_STAKE.saturating_sub(NARROWING * self.puzzles).max(LEAST_STAKE) as f32;
        let change = (stake * (f32::from(u8::from(is_clean)) - expected)).round() as i32;
        PuzzleRating {
            rating: bounded(self.rating.saturating_add_signed(change)),
            puzzles: self.puzzles + 1,
        }
    }
}

impl Career {
    /// The rating before the first rated puzzle, and after each, with its id. Empty if none has been rated.
    pub fn puzzle_ratings(&self) -> Vec<(&str, u32)> {
        let mut rated = Vec::from_iter(self.solo_facts().filter_map(|solo_fact| match solo_fact {
            SoloFact::RatedPuzzle {
                at,
                id,
                from,
                difficulty,
                is_clean,
            } => Some((*at, id, *from, *difficulty, *is_clean)),
            _ => None,
        }));
        rated.sort_unstable_by_key(|&(at, id, ..)| (at, id));
        let Some(&(_, _, rating, ..)) = rated.first() else {
            return Vec::new();
        };
        let mut current = PuzzleRating { rating, puzzles: 0 };
        let mut ratings = vec![("", rating)];
        for (_, id, _, difficulty, is_clean) in rated {
            current = current.after(difficulty, is_clean);
            ratings.push((id, current.rating));
        }
        ratings
    }
}
