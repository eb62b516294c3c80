//! What each command says about one game.

use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use throughline_ai::{Level, Search};
use throughline_rules::{Game, Outcome, Seat};

const NODES_BETWEEN_CLOCK_READS: u64 = 128;

#[derive(Args)]
pub struct BestOptions {
    /// From 1 (Beginner) to 6 (Master)
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=6))]
    level: u8,
    /// Chooses among equally good moves
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Search at most this many nodes, in place of the level's budget
    #[arg(long)]
    nodes: Option<u64>,
    /// Search at most this many milliseconds, in place of the level's budget
    #[arg(long)]
    ms: Option<u64>,
}

pub fn state(game: &Game) -> Value {
    let legal: Vec<String> = game.legal_moves().into_iter().map(|played| game.word(played)).collect();
    json!({ "to_move": game.to_move().map(Seat::number), "result": game.outcome().map(Outcome::word), "legal": legal })
}

pub fn perft(game: &Game, depth: u32) -> Value {
    let nodes = if game.outcome().is_some() { u64::from(depth == 0) } else { game.position().perft(depth) };
    json!({ "nodes": nodes })
}

pub fn best(game: &Game, options: &BestOptions) -> Result<Value, String> {
    let started = Instant::now();
    let mut level = Level::numbered(options.level).ok_or("there is no such level")?;
    level.nodes = options.nodes.or(options.ms.map(|_| u64::MAX)).unwrap_or(level.nodes);
    let search = game.to_move().and_then(|_| Search::new(game.position(), level, options.seed));
    let mut search = search.ok_or("the game is over")?;
    let time = options.ms.map_or(Duration::MAX, Duration::from_millis);
    while !search.advance(NODES_BETWEEN_CLOCK_READS) && started.elapsed() < time {}
    Ok(json!({ "move": game.word(search.answer()), "nodes": search.nodes() }))
}
