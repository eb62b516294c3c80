//! The fold from facts to totals.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{GameFact, ModeKey, Opponent, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    /// Won, drawn and lost count bot and online games: between friends on one device, somebody here always wins.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, game: &GameFact) {
        self.games += 1;
        if game.is_own() {
            *[&mut self.won, &mut self.lost, &mut self.drawn][game.verdict() as usize] += 1;
        }
    }
}

/// The record against one level of bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub tally: Tally,
    /// Wins in a row. A draw neither adds to it nor ends it.
    pub streak: u32,
    pub best_streak: u32,
}

impl Rivalry {
    fn add(&mut self, game: &GameFact) {
        self.tally.add(game);
        self.streak = if game.verdict() == Verdict::Lost {
            0
        } else {
            self.streak + u32::from(game.verdict() == Verdict::Won)
        };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub xp: u64,
    pub all: Tally,
    /// By mode key.
    pub modes: IndexMap<ModeKey, Tally>,
    /// By level, from 1. Games from the analysis board are left out.
    pub rivalries: [Rivalry; 6],
    /// How many wins had each feat.
    pub feats: IndexMap<String, u32>,
}

impl Totals {
    /// Wins against bots of this level, from 1, or a higher one.
    pub fn bots_beaten(&self, from_level: usize) -> u32 {
        self.rivalries[from_level - 1..]
            .iter()
            .map(|rivalry| rivalry.tally.won)
            .sum()
    }

    /// Each game must be given once; their order does not matter.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a GameFact>) -> Totals {
        let mut totals = Totals::default();
        let mut games = Vec::from_iter(games);
        games.sort_unstable_by_key(|game| (game.at, game.verdict() as u8));
        for game in games {
            totals.xp += u64::from(game.xp);
            totals.all.add(game);
            totals.modes.entry(game.mode_key().into()).or_default().add(game);
            for feat in game.feats.iter() {
                *totals.feats.entry(feat.clone()).or_default() += 1;
            }
            if let (Opponent::Bot(level @ 1..=6), false) = (game.opponent, game.is_practice) {
                totals.rivalries[usize::from(level) - 1].add(game);
            }
        }
        totals.modes.sort_unstable_keys();
        totals.feats.sort_unstable_keys();
        totals
    }
}
