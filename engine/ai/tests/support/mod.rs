#![allow(dead_code, reason = "each test file uses a part")]

use std::path::Path;

use throughline_ai::{Level, Search, Solver, Verdict};
use throughline_rules::{Game, Move, Position, Rng, Seat};

pub fn level(number: u8, most_nodes: u64) -> Level {
    let level = Level::numbered(number).unwrap();
    Level {
        nodes: level.nodes.min(most_nodes),
        ..level
    }
}

pub fn searched(position: &Position, level: Level, seed: u64) -> Search {
    let mut search = Search::new(position, level, seed).unwrap();
    assert!(search.advance(u64::MAX));
    assert!(search.nodes() <= level.nodes);
    search
}

pub fn best(position: &Position, level: Level, seed: u64) -> Move {
    searched(position, level, seed).answer()
}

/// A level as the app plays it.
pub fn in_full(position: &Position, number: u8, seed: u64) -> Search {
    searched(position, Level::numbered(number).unwrap().suited_to(position), seed)
}

pub fn solve(game: &Game, nodes: u64, uses_book: bool) -> Verdict {
    let mut solver = Solver::new(game, nodes, uses_book).unwrap();
    assert!(solver.advance(u64::MAX));
    assert!(solver.nodes() <= nodes);
    solver.verdict()
}

pub fn game(line: &str) -> Game {
    line.parse().unwrap()
}

pub fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(played).unwrap();
    next
}

pub fn winner(position: &Position) -> Option<Seat> {
    position.outcome().and_then(|outcome| outcome.winner)
}

/// A whole game of random moves that put off the end for as long as they can.
pub fn drawn_out(line: &str, rng: &mut Rng) -> Game {
    let mut game = game(line);
    while game.outcome().is_none() {
        let mut moves = game.legal_moves();
        rng.shuffle(&mut moves);
        let is_calm = |&&played: &&Move| {
            let next = game.position().after(played);
            next.outcome().is_none() && throughline_rules::threats::winning_moves(&next).next().is_none()
        };
        game.play(*moves.iter().find(is_calm).unwrap_or(&moves[0])).unwrap();
    }
    game
}

/// Other people's data, which is kept beside the repository and may be absent.
pub fn outside_data(name: &str) -> Option<String> {
    let text = std::fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../../shared/data")
            .join(name),
    )
    .ok();
    if text.is_none() {
        // Written directly, as the test harness hides what a passing test prints.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: ../shared/data/{name} is absent\n").as_bytes(),
        )
        .unwrap();
    }
    text
}
