//! Any bytes are refused in words, or are records that survive being written and read again.

#![no_main]

use throughline_records::{read, read_file, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (games, faults) = match read_file(bytes, &mut |_| {}) {
        Ok(reading) => (reading.games, reading.faults),
        Err(error) => (Vec::new(), vec![error]),
    };
    for said in faults.iter().map(ToString::to_string) {
        assert!(said.len() < 1_000 && !said.contains(char::is_control), "{said:?}");
    }
    for record in games.into_iter().map(|imported| imported.record) {
        let game = record.game().unwrap();
        let again = read(&write::sgf([&record])).unwrap().games.remove(0).record;
        assert_eq!(again.tree.size(), record.tree.size());
        assert_eq!(again.game().unwrap().outcome(), game.outcome());
        let others = [write::psq(&game).map(String::into_bytes), write::renlib(&[record])];
        for written in others.into_iter().flatten() {
            assert!(read_file(&written, &mut |_| {}).is_ok());
        }
    }
});
