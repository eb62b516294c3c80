//! Games of a level against itself, from random starts.

use throughline_ai::score::Score;
use throughline_ai::{Level, Search};
use throughline_rules::{Ending, Rng, Setup, SetupError};

use crate::openings;
use crate::record::Record;

const MOST_RANDOM_PLIES: u32 = 8;
/// Starts more lopsided than this teach little, so most are drawn again.
const LOPSIDED: Score = 450;
const REDRAWS: usize = 3;
/// A game this long is a draw in all but name.
const MOST_PLIES: usize = 130;

pub fn play(setup: &Setup, level: Level, rng: &mut Rng) -> Result<Record, SetupError> {
    let mut redraws = 0;
    'drawing: loop {
        let mut game = openings::random(setup, 1 + rng.below(MOST_RANDOM_PLIES), rng)?;
        let mut scores = Vec::new();
        while let Some(mut search) = Search::for_game(&game, level, None, rng.next_u64()) {
            search.advance(u64::MAX);
            if scores.is_empty() && search.score().abs() > LOPSIDED && redraws < REDRAWS {
                redraws += 1;
                continue 'drawing;
            }
            scores.push(search.score());
            game.play(search.answer()).expect("a search answers with a legal move");
            if game.moves().len() >= MOST_PLIES {
                // It fails only if that move ended the game anyway.
                let _ = game.end(Ending::Draw);
            }
        }
        return Ok(Record { game, scores });
    }
}
