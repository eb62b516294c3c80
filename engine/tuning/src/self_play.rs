//! Games of a level against itself, from random starts.

use std::time::{Duration, Instant};

use throughline_ai::score::Score;
use throughline_ai::{Aids, Level, Margins, Search, SharedTable, nodes_between_clock_reads};
use throughline_rules::{Ending, Game, Rng, Setup, SetupError};

use crate::openings;
use crate::record::Record;

const MOST_RANDOM_PLIES: u32 = 8;
/// Starts more lopsided than this teach little, so they are drawn again.
const LOPSIDED: Score = 280;
const DRAWS: usize = 12;
const JUDGING_NODES: u64 = 400;
/// A game this long is a draw in all but name.
const MOST_PLIES: usize = 120;
/// A seat's table is kept through a game, and has room for the nodes of this many moves.
const MOVES_REMEMBERED: u64 = 16;

#[derive(Clone, Copy)]
pub struct Player {
    pub level: Level,
    /// For each move, if the level's nodes last that long.
    pub time: Option<Duration>,
    pub margins: Option<Margins>,
}

/// An unfinished game that this level finds about even, or else the last of several.
pub fn start(setup: &Setup, level: Level, rng: &mut Rng) -> Result<Game, SetupError> {
    let judge = Level {
        nodes: JUDGING_NODES,
        ..level
    };
    let mut draw = || openings::random(setup, 1 + rng.below(MOST_RANDOM_PLIES), rng);
    for _ in 1..DRAWS {
        let game = draw()?;
        let is_even = |mut search: Search| search.advance(u64::MAX) && search.score().abs() <= LOPSIDED;
        if Search::for_game(&game, judge, None, 0).is_some_and(is_even) {
            return Ok(game);
        }
    }
    draw()
}

/// `players` are by seat.
pub fn play(mut game: Game, players: [Player; 2], rng: &mut Rng) -> Record {
    let aids = players.map(|player| Aids {
        table: Some(SharedTable::new(player.level.nodes.saturating_mul(MOVES_REMEMBERED), 1)),
        margins: player.margins,
    });
    let slice = nodes_between_clock_reads(&game).div_ceil(4);
    let mut scores = Vec::new();
    while let Some(seat) = game.to_move() {
        let (player, aids) = (players[seat.index()], &aids[seat.index()]);
        aids.table.iter().for_each(SharedTable::grow_older);
        let started = Instant::now();
        let mut search = Search::aided(&game, player.level, None, rng.next_u64(), aids).expect("the game is not over");
        while !search.advance(slice) && player.time.is_none_or(|time| started.elapsed() < time) {}
        scores.push(search.score());
        game.play(search.answer()).expect("a search answers with a legal move");
        if game.moves().len() >= MOST_PLIES {
            // It fails only if that move ended the game anyway.
            let _ = game.end(Ending::Draw);
        }
    }
    Record { game, scores }
}
