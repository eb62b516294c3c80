//! What is heard and felt. The shell only sounds the notes that it is given.

mod cues;
pub mod deck;
mod music;
mod note;

use throughline_progress::Profile;
use throughline_rules::Rng;

pub(crate) use cues::Cue;
pub(crate) use music::{Mood, Tension};
pub use note::{Note, Sounding, Timbre, Voice, Wave, hertz};

use crate::message::Step;
use crate::{Effect, Preference};

/// A bar is sent this long before it begins, so that a late timer leaves no gap.
const LEAD_MS: u64 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// From 0 to 100. At 0 nothing will be played, so no audio device is needed.
    Loudness(u8),
    Sounds(Vec<Note>),
    Tones(Vec<deck::Tone>),
    Music(Vec<Note>),
    StopMusic,
    /// Milliseconds of vibration and of rest, by turns.
    Vibrate(Vec<u16>),
}

/// What a loudness multiplies every note by. The ear hears a square as an even rise.
pub fn gain(loudness: u8) -> f32 {
    (f32::from(loudness) / 100.0).powi(2)
}

pub(crate) struct Soundtrack {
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
    pub fn drive(&mut self, profile: &Profile, cues: &[Cue], mood: Option<Mood>, is_visible: bool, step: &mut Step) {
        let is_on = |preference: Preference| is_visible && preference.is_on(profile);
        let is_wanted = Preference::Sounds.is_on(profile) || Preference::Music.is_on(profile);
        let loudness = Preference::Loudness
            .of(profile)
            .parse()
            .ok()
            .filter(|_| is_wanted)
            .unwrap_or(0);
        if std::mem::replace(&mut self.loudness, loudness) != loudness {
            step.ask(Effect::Sound(Order::Loudness(loudness)));
        }
        for cue in cues {
            let notes =
                Some(cue.notes()).filter(|notes| is_on(Preference::Sounds) && loudness > 0 && !notes.is_empty());
            let pulses = Some(cue.vibration()).filter(|pulses| is_on(Preference::Haptics) && !pulses.is_empty());
            let orders = notes.map(Order::Sounds).into_iter().chain(pulses.map(Order::Vibrate));
            orders.for_each(|order| step.ask(Effect::Sound(order)));
        }
        if let Some(mood) = mood.filter(|_| is_on(Preference::Music) && loudness > 0) {
            self.play_on(mood, step);
        } else if self.next_bar.take().is_some() {
            step.ask(Effect::Sound(Order::StopMusic));
        }
    }

    fn play_on(&mut self, mood: Mood, step: &mut Step) {
        let now = step.now.steady;
        let (number, begins) = self.next_bar.get_or_insert((0, now));
        if *begins <= now + LEAD_MS {
            let (notes, wait) = (music::bar(*number, mood, &mut self.rng), begins.saturating_sub(now));
            step.ask(Effect::Sound(Order::Music(
                notes.into_iter().map(|note| note.later(wait as u32)).collect(),
            )));
            (*number, *begins) = (*number + 1, now + wait + u64::from(mood.bar_ms()));
        }
        step.wake_at(*begins - LEAD_MS);
    }
}
