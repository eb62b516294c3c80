//! The fold from facts to totals.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{GameFact, Opponent, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    /// Won, drawn and lost count bot games only: between friends on one device, somebody here always wins.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    fn add(&mut self, game: &GameFact) {
        self.games += 1;
        match (game.opponent, game.verdict()) {
            (Opponent::Bot(_), Verdict::Won) => self.won += 1,
            (Opponent::Bot(_), Verdict::Drawn) => self.drawn += 1,
            (Opponent::Bot(_), Verdict::Lost) => self.lost += 1,
            _ => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub xp: u64,
    pub all: Tally,
    /// By mode key.
    pub modes: IndexMap<String, Tally>,
}

impl Totals {
    /// Each game must be given once; their order does not matter.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a GameFact>) -> Totals {
        let mut totals = Totals::default();
        for game in games {
            totals.xp += u64::from(game.xp);
            totals.all.add(game);
            totals.modes.entry(game.mode_key().to_owned()).or_default().add(game);
        }
        totals.modes.sort_unstable_keys();
        totals
    }
}
