//! Checks that span crates. They are in `tests/`; this holds the data that they and the benchmarks share.

use throughline_progress::{Entry, GameFact, Opponent};
use throughline_rules::{Ending, Game, MODES, Rng, Seat, Setup};

/// The folders of `static/i18n`.
pub const CATALOGS: [&str; 12] = [
    "",
    "solo/",
    "pages/",
    "rivals/",
    "lessons/",
    "nodespace/",
    "analyst/",
    "doctrine/",
    "online/",
    "social/",
    "study/",
    "library/",
];

pub fn catalog(folder: &str, tag: &str) -> String {
    let path = format!("{}/../../static/i18n/{folder}{tag}.ftl", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).expect("every catalog is in every language")
}

/// A finished game of up to forty random moves, in a mode that its id picks.
pub fn game_fact(id: u64, at: u64, xp: u32) -> Entry {
    let mut rng = Rng::new(id);
    let mut game = Game::new(Setup::new(&MODES[id as usize % MODES.len()])).expect("a mode's own setup");
    while let Some(&played) = rng.pick(&game.legal_moves()).filter(|_| game.moves().len() < 40) {
        game.play(played).expect("a legal move");
    }
    let _ = game.end(Ending::Draw);
    let fact = GameFact {
        v: GameFact::VERSION,
        at,
        date: "2026-12-25".to_owned(),
        xp,
        line: game.to_string(),
        opponent: Opponent::Bot(3),
        seat: Seat::One,
        winner: game.outcome().and_then(|outcome| outcome.winner),
        pace: None,
        handicap: 0,
        undos: 0,
        hints: 0,
        is_practice: false,
        venue: None,
        feats: Vec::new(),
        rival: None,
        rival_tag: None,
        friends: Vec::new(),
    };
    fact.entry(&format!("{:016x}", rng.next_u64()))
}
