//! Games of a level against itself, from random starts and from the middle of earlier games.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use throughline_ai::fitting::opinion;
use throughline_ai::score::Score;
use throughline_ai::{Aids, Level, Margins, Search, SharedTable, nodes_between_clock_reads};
use throughline_rules::{Ending, Game, Move, Rng, Setup, SetupError};

use crate::openings;
use crate::record::Record;

const MOST_RANDOM_PLIES: u32 = 8;
/// Starts more lopsided than this teach little, so they are drawn again.
const LOPSIDED: Score = 280;
/// A branch may be worse for one side, since search must learn to tell by how much.
const HOPELESS: Score = 2 * LOPSIDED;
const LIKELY_MOVES: usize = 9;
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

/// What a very short search makes of an unfinished game.
fn glance(game: &Game, level: Level) -> Option<Score> {
    let judge = Level {
        nodes: JUDGING_NODES,
        ..level
    };
    let mut search = Search::for_game(game, judge, None, 0)?;
    search.advance(u64::MAX);
    Some(search.score())
}

/// An unfinished game that this level finds about even, or else the last of several.
pub fn start(setup: &Setup, level: Level, rng: &mut Rng) -> Result<Game, SetupError> {
    let mut draw = || openings::random(setup, 1 + rng.below(MOST_RANDOM_PLIES), rng);
    for _ in 1..DRAWS {
        let game = draw()?;
        if glance(&game, level).is_some_and(|score| score.abs() <= LOPSIDED) {
            return Ok(game);
        }
    }
    draw()
}

/// A start that leaves a played game by a likely move or two, and is still in doubt. A search judges many more such
/// positions than well-played ones. `None` if several tries find none.
fn branch(record: &Record, level: Level, rng: &mut Rng) -> Option<Game> {
    let played = record.game.moves();
    let searched = Vec::from_iter(played.len() - record.scores.len()..played.len());
    let mut draw = || {
        let ply = *rng.pick(&searched)?;
        let mut game = record.game.rewound(ply);
        for _ in 0..1 + rng.below(2) {
            game.play(*rng.pick(&likely_moves(&game, level)?)?).ok()?;
        }
        // A score of 0 is a proved draw, or a forced move's.
        let is_in_doubt = |score: Score| score != 0 && score.abs() <= HOPELESS;
        (game.moves()[ply] != played[ply] && is_in_doubt(glance(&game, level)?)).then_some(game)
    };
    (0..DRAWS).find_map(|_| draw())
}

/// `None` where the game is over, or a win or a block is at hand.
fn likely_moves(game: &Game, level: Level) -> Option<Vec<Move>> {
    game.to_move()?;
    let mut policies = opinion(game, level.uses_network)?.policies;
    policies.sort_by_key(|&(_, policy)| Reverse(policy));
    Some(Vec::from_iter(
        policies.iter().take(LIKELY_MOVES).map(|&(likely, _)| likely),
    ))
}

/// A game from a random start, and then up to this many branches of it.
pub fn family(setup: &Setup, player: Player, branches: usize, rng: &mut Rng) -> Result<Vec<Record>, SetupError> {
    let mut records = vec![play(start(setup, player.level, rng)?, [player; 2], rng)];
    for _ in 0..branches {
        if let Some(game) = branch(&records[0], player.level, rng) {
            records.push(play(game, [player; 2], rng));
        }
    }
    Ok(records)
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
