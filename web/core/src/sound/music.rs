//! Music made up a bar at a time. As the board grows tense it quickens, gains a pulse and climbs.

use throughline_rules::Rng;

use super::{Note, Voice};

const BEATS: u32 = 8;
/// Each bar's lowest step. Rest circles around C; tension keeps to A and D, the scale's minor side.
const RESTFUL_ROOTS: [i32; 4] = [-5, -6, -4, -7];
const TENSE_ROOTS: [i32; 4] = [-6, -6, -4, -6];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tension {
    #[default]
    Calm,
    Rising,
    /// A threat has just been made or met.
    High,
    /// Someone is one move from winning.
    Critical,
}

/// The melody's voice, how many steps it is lifted, and the length of a beat in percent.
type Colour = (Voice, i32, u32);

/// For each of the journey's worlds.
const COLOURS: [Colour; 6] = [
    (Voice::Chime, 3, 90),
    (Voice::Pipe, -3, 100),
    (Voice::Pluck, -2, 135),
    (Voice::Horn, 0, 72),
    (Voice::Pipe, 4, 115),
    (Voice::Chime, 5, 150),
];

#[derive(Clone, Copy, Default)]
pub struct Mood {
    pub tension: Tension,
    pub world: Option<usize>,
}

impl Mood {
    fn colour(self) -> Colour {
        self.world.map_or((Voice::Pluck, 0, 100), |world| COLOURS[world])
    }

    pub fn bar_ms(self) -> u32 {
        BEATS * ([450, 400, 330, 260][self.tension as usize] * self.colour().2 / 100)
    }
}

pub fn bar(number: u32, mood: Mood, rng: &mut Rng) -> Vec<Note> {
    let tension = mood.tension;
    let (voice, lift, _) = mood.colour();
    let beat_ms = mood.bar_ms() / BEATS;
    let is_tense = tension >= Tension::High;
    let root = if is_tense { TENSE_ROOTS } else { RESTFUL_ROOTS }[number as usize % 4];
    // Three steps of this scale make a fifth above every root used.
    let mut notes = [0, 3, 5]
        .map(|above| Note::new(Voice::Pad, root + above, mood.bar_ms() * 3 / 2))
        .to_vec();
    let mut melody = root + 10 + tension as i32;
    for beat in 0..BEATS {
        if rng.below(BEATS) < [2, 3, 5, 7][tension as usize] {
            melody = (melody + rng.below(5) as i32 - 2).clamp(2, 12);
            notes.push(Note::new(voice, melody + lift, 3 * beat_ms).later(beat * beat_ms));
        }
        if is_tense && (tension == Tension::Critical || beat % 2 == 0) {
            notes.push(Note::new(Voice::Bass, root, beat_ms).later(beat * beat_ms));
        }
    }
    notes
}
