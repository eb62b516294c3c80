//! Any bytes are refused in words, or are games that survive being written and read again.

#![no_main]

use throughline_records::{read, read_file, write};
use throughline_rules::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_file(bytes) {
        Err(error) => assert!(error.to_string().len() < 1_000),
        Ok(games) => games.iter().for_each(|imported| check(&imported.game)),
    }
});

fn check(game: &Game) {
    let line = game.to_string();
    assert_eq!(line.parse::<Game>().map(|again| again.to_string()), Ok(line));
    for written in [write::sgf(game), write::psq(game)].into_iter().flatten() {
        assert!(read(&written).is_ok(), "{written}");
    }
}
