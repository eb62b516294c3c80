//! Prints a backup file of the given number of games, for the sync benchmark.

use pollster::block_on;
use throughline_rules::Rng;
use throughline_store::memory::Memory;
use throughline_store::{Store, backup};
use throughline_workspace_tests::game_fact;

fn main() {
    let games: u64 = std::env::args()
        .nth(1)
        .and_then(|count| count.parse().ok())
        .expect("a number of games");
    let mut rng = Rng::new(games);
    let mut store = Store::new(
        Memory::default(),
        Box::new(move || std::array::from_fn(|_| rng.next_u32() as u8)),
    );
    let entries: Vec<_> = (0..games)
        .map(|id| game_fact(id, 1_700_000_000_000 + id * 60_000, 10))
        .collect();
    block_on(store.save(&entries)).expect("memory does not fail");
    println!(
        "{}",
        backup::write(block_on(store.all_changes()).expect("memory does not fail"))
    );
}
