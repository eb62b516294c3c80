//! What is heard and felt. The browser only sounds the notes that it is given.

mod cues;
mod music;
mod note;
mod soundtrack;
mod tone;

pub use cues::Cue;
pub use music::{Mood, Tension};
pub use note::{Note, Sounding, Timbre, Voice, Wave, hertz};
pub use soundtrack::Soundtrack;
pub use tone::Tone;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SoundCommand {
    /// From 0 to 100. At 0 nothing will be played, so no audio device is needed.
    Loudness(u8),
    Sounds(Vec<Note>),
    Tones(Vec<Tone>),
    Music(Vec<Note>),
    StopMusic,
    /// Milliseconds of vibration and of rest, by turns.
    Vibrate(Vec<u16>),
}

/// What a loudness multiplies every note by. The ear hears a square as an even rise.
pub fn gain(loudness: u8) -> f32 {
    (f32::from(loudness) / 100.0).powi(2)
}
