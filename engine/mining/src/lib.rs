//! Makes the solo game's content, and checks it against the engine.

pub mod lessons;
pub mod plain;
pub mod puzzles;
pub mod stages;
pub mod themes;

use std::sync::Mutex;

use throughline_ai::{Level, Search};
use throughline_rules::{Game, Style};

/// A finished search. `None` if the game is over.
fn searched(game: &Game, level: Level, style: Option<Style>, seed: u64) -> Option<Search> {
    let mut search = Search::for_game(game, level, style, seed)?;
    search.advance(u64::MAX);
    Some(search)
}

fn level(number: u8, most_nodes: u64) -> Level {
    let level = Level::numbered(number).expect("a level from 1 to 6").without_network();
    Level {
        nodes: level.nodes.min(most_nodes),
        ..level
    }
}

/// The results are in the items' order, however many threads there are.
pub fn on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let waiting = Mutex::new(items.iter().enumerate());
    let take = || waiting.lock().expect("no thread panics while it takes an item").next();
    let share = || Vec::from_iter(std::iter::from_fn(take).map(|(index, item)| (index, work(item))));
    let mut results: Vec<(usize, R)> = std::thread::scope(|scope| {
        let threads = Vec::from_iter(
            (0..std::thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(share)),
        );
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("a worker panicked"))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
