//! Tells the player of a new level or achievement.

use throughline_progress::Rank;
use throughline_solo::rewards::{ACHIEVEMENTS, Achievement};

use crate::IS_WHOLE;
use crate::message::Step;
use crate::saving::Saving;

const SHOWN_MS: u64 = 6_000;

#[derive(Default)]
pub(crate) struct Honours {
    /// The level and the achievements, as last counted.
    known: Option<(u32, Vec<&'static Achievement>)>,
    pub new_level: Option<u32>,
    pub fresh: Vec<&'static Achievement>,
    /// Set once it is on show.
    until: Option<u64>,
}

impl Honours {
    /// What arrives from another device is no news.
    pub fn count(&mut self, saving: &Saving, was_earned_here: bool) {
        let Some(totals) = saving.overview.as_ref().map(|overview| &overview.totals) else {
            return;
        };
        // The starter build has only plain games, and no room for the rest.
        let is_earned = |one: &&Achievement| match IS_WHOLE {
            true => one.is_earned(totals, &saving.career),
            false => one.is_earned_in_games(totals),
        };
        let (level, earned) = (
            Rank::of(totals.xp).level,
            Vec::from_iter(ACHIEVEMENTS.iter().filter(is_earned)),
        );
        let Some((old_level, old)) = self.known.replace((level, earned.clone())).filter(|_| was_earned_here) else {
            return;
        };
        if level > old_level || earned.len() > old.len() {
            self.new_level = Some(level).filter(|&level| level > old_level).or(self.new_level);
            self.fresh.extend(earned.into_iter().filter(|one| !old.contains(one)));
            self.until = None;
        }
    }

    pub fn has_news(&self) -> bool {
        self.new_level.is_some() || !self.fresh.is_empty()
    }

    pub fn dismiss(&mut self) {
        (self.new_level, self.fresh) = Default::default();
    }

    pub fn tick(&mut self, has_words: bool, step: &mut Step) {
        if self.has_news() && has_words {
            match *self.until.get_or_insert(step.now.steady + SHOWN_MS) {
                until if step.now.steady < until => step.wake_at(until),
                _ => self.dismiss(),
            }
        }
    }
}
