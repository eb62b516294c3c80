//! Turns what has happened into sound, vibration and music, as the settings allow.

use throughline_progress::Profile;
use throughline_rules::Rng;

use super::{Mood, SoundCommand, music};
use crate::{Effect, Preference, Step};

/// A bar is sent this long before it begins, so that a late timer leaves no gap.
const LEAD_MS: u64 = 300;

pub struct Soundtrack {
    /// What the shell was last told.
    loudness: u8,
    /// While music plays: the number of its next bar, and when that begins.
    next_bar: Option<(u32, u64)>,
    rng: Rng,
}

impl Soundtrack {
    pub fn new(seed: u64) -> Soundtrack {
        Soundtrack {
            loudness: 0,
            next_bar: None,
            rng: Rng::stream(seed, 1),
        }
    }

    /// A page that is out of sight makes no sound at all. With no mood, there is no music.
    pub fn play(&mut self, profile: &Profile, mood: Option<Mood>, is_visible: bool, step: &mut Step) {
        let is_on = |preference: Preference| is_visible && preference.is_on(profile);
        let is_wanted = Preference::Sounds.is_on(profile) || Preference::Music.is_on(profile);
        let loudness = if is_wanted {
            Preference::Loudness.of(profile).parse().unwrap_or(0)
        } else {
            0
        };
        if std::mem::replace(&mut self.loudness, loudness) != loudness {
            step.emit(Effect::Sound(SoundCommand::Loudness(loudness)));
        }
        for cue in std::mem::take(&mut step.cues) {
            let notes = cue.notes();
            if is_on(Preference::Sounds) && loudness > 0 && !notes.is_empty() {
                step.emit(Effect::Sound(SoundCommand::Sounds(notes)));
            }
            if is_on(Preference::Haptics) {
                step.emit(Effect::Sound(SoundCommand::Vibrate(cue.vibration())));
            }
        }
        if let Some(mood) = mood.filter(|_| is_on(Preference::Music) && loudness > 0) {
            self.play_on(mood, step);
        } else if self.next_bar.take().is_some() {
            step.emit(Effect::Sound(SoundCommand::StopMusic));
        }
    }

    fn play_on(&mut self, mood: Mood, step: &mut Step) {
        let now = step.now.steady;
        let (number, begins) = self.next_bar.get_or_insert((0, now));
        if *begins <= now + LEAD_MS {
            let notes = music::bar(*number, mood, &mut self.rng);
            let wait = begins.saturating_sub(now);
            step.emit(Effect::Sound(SoundCommand::Music(
                notes.into_iter().map(|note| note.later(wait as u32)).collect(),
            )));
            *number += 1;
            *begins = now + wait + u64::from(mood.bar_ms());
        }
        step.wake_at(*begins - LEAD_MS);
    }
}
