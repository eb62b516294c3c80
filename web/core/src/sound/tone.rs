//! Sounds that are not on the scale.

use super::{Sounding, Timbre, Wave};

/// A sound by its frequency, where a [`Note`](super::Note) is by the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// At its start and at its end. For noise, this is the band that is heard.
    pub hertz: [u32; 2],
    pub is_noise: bool,
    pub at_ms: u32,
    pub ms: u32,
    /// Both in hundredths, and as in [`Timbre`].
    pub attack: u8,
    pub peak: u8,
}

impl From<&Tone> for Sounding {
    fn from(
        &Tone {
            hertz,
            is_noise,
            at_ms,
            ms,
            attack,
            peak,
        }: &Tone,
    ) -> Sounding {
        let wave = if is_noise { Wave::Noise } else { Wave::Sine };
        let timbre = Timbre {
            wave,
            brightness: 8.0,
            attack: f32::from(attack) / 100.0,
            peak: f32::from(peak) / 100.0,
        };
        Sounding {
            timbre,
            hertz: hertz.map(|hertz| hertz as f32),
            at_ms,
            ms,
        }
    }
}
