//! Varied starts for self-play and matches.

use throughline_ai::score::Score;
use throughline_ai::{Level, Search};
use throughline_rules::{Cell, Game, Move, Rng, Setup, SetupError, Stage, starts};

/// On a larger board, random stones are kept together, or they would have nothing to do with each other.
const MOST_CELLS_TO_SCATTER: u16 = 64;
const CLUSTER_REACH: i32 = 3;
const JUDGING_NODES: u64 = 20_000;
const EVEN_ENOUGH: Score = 100;
const TRIES: usize = 40;

/// An unfinished game of up to `plies` random moves.
pub fn random(setup: &Setup, plies: u32, rng: &mut Rng) -> Result<Game, SetupError> {
    let mut setup = setup.clone();
    if setup.mode.scatters_rocks && setup.rocks.is_empty() {
        starts::scatter_rocks(&mut setup, rng);
    }
    let mut game = Game::new(setup)?;
    let shape = game.setup().shape;
    let focus = Cell(rng.below(shape.cell_count().into()) as u16);
    let is_scattered = shape.cell_count() <= MOST_CELLS_TO_SCATTER || game.position().ultimate().is_some();
    for _ in 0..plies {
        let mut moves = game.legal_moves();
        moves.retain(|&played| match played {
            Move::Bomb(_) | Move::Wall(_) => false,
            Move::Place(cell) if !is_scattered && game.position().stage() == Stage::Open => {
                shape.king_steps(cell, focus) <= CLUSTER_REACH
            }
            _ => true,
        });
        match rng.pick(&moves) {
            Some(&played) if game.position().after(played).outcome().is_none() => drop(game.play(played)),
            _ => break,
        }
    }
    Ok(game)
}

/// A random start that a short search by Master finds about even, or else the evenest of several.
pub fn even(setup: &Setup, rng: &mut Rng) -> Result<Game, SetupError> {
    let mut evenest = (Score::MAX, Game::new(setup.clone())?);
    for _ in 0..TRIES {
        let game = random(setup, 2 + rng.below(4), rng)?;
        let level = Level::numbered(6).map(|master| Level {
            nodes: JUDGING_NODES,
            ..master
        });
        let Some(mut search) = level.and_then(|level| Search::for_game(&game, level, None, 0)) else {
            continue;
        };
        search.advance(u64::MAX);
        if search.score().abs() < evenest.0 {
            evenest = (search.score().abs(), game);
        }
        if evenest.0 <= EVEN_ENOUGH {
            break;
        }
    }
    Ok(evenest.1)
}
