use throughline_records::read_file;
use throughline_rules::{Game, Rng, Setup};

/// Each game's line, and then each fault.
pub fn lines(bytes: &[u8]) -> String {
    match read_file(bytes, &mut |_| {}) {
        Ok(reading) => {
            let games = reading
                .games
                .iter()
                .map(|imported| imported.record.game().unwrap().to_string());
            Vec::from_iter(games.chain(reading.faults.iter().map(ToString::to_string))).join(" | ")
        }
        Err(error) => error.to_string(),
    }
}

pub fn random_game(setup: Setup, plies: usize, seed: u64) -> Game {
    let mut game = Game::new(setup).unwrap();
    let mut rng = Rng::new(seed);
    while let Some(&played) = rng.pick(&game.legal_moves()).filter(|_| game.moves().len() < plies) {
        game.play(played).unwrap();
    }
    game
}
