//! Tells the player of a new level or achievement.

use throughline_core::store::Store;
use throughline_core::{Asset, Context, t};
use throughline_game::names::{achievement_name, item_name};
use throughline_progress::Rank;
use throughline_solo::rewards::{ACHIEVEMENTS, Achievement};

const SHOWN_MS: u64 = 6_000;
const TEXT: [Asset; 1] = [Asset::Catalog("solo")];

#[derive(Default)]
pub(crate) struct Rewards {
    /// The level and the achievements, as last counted.
    known: Option<(u32, Vec<&'static Achievement>)>,
    new_level: Option<u32>,
    fresh: Vec<&'static Achievement>,
    /// Set once it is on show.
    until: Option<u64>,
}

impl Rewards {
    /// What arrives from another device is no news.
    pub fn count(&mut self, store: &Store, was_earned_here: bool) {
        let Some(overview) = &store.overview else { return };
        let level = Rank::of(overview.totals.xp).level;
        let earned = Vec::from_iter(
            ACHIEVEMENTS
                .iter()
                .filter(|one| one.is_earned(&overview.totals, &store.career)),
        );
        let Some((old_level, old)) = self.known.replace((level, earned.clone())) else {
            return;
        };
        if was_earned_here && (level > old_level || earned.len() > old.len()) {
            if level > old_level {
                self.new_level = Some(level);
            }
            self.fresh.extend(earned.into_iter().filter(|one| !old.contains(one)));
            self.until = None;
        }
    }

    pub fn dismiss(&mut self) {
        self.new_level = None;
        self.fresh.clear();
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if !self.has_news() {
            return;
        }
        cx.content.want(&TEXT, &mut cx.step);
        if cx.content.has(&TEXT) {
            let until = *self.until.get_or_insert(cx.step.now.steady + SHOWN_MS);
            if cx.step.now.steady < until {
                cx.step.wake_at(until);
            } else {
                self.dismiss();
            }
        }
    }

    pub fn announcement(&self, cx: &Context) -> Option<String> {
        if !self.has_news() || !cx.content.has(&TEXT) {
            return None;
        }
        let mut sentences = Vec::from_iter(self.new_level.map(|level| t!("honour-level", level = level)));
        for achievement in &self.fresh {
            let name = achievement_name(achievement);
            sentences.push(match achievement.prize {
                Some((kind, item)) => t!("honour-prize", name = name, item = item_name(kind, item)),
                None => t!("honour-earned", name = name),
            });
        }
        Some(sentences.join(" "))
    }

    fn has_news(&self) -> bool {
        self.new_level.is_some() || !self.fresh.is_empty()
    }
}
