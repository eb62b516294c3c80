//! Notes, all in C major pentatonic, and the voices that sound them.

use throughline_rules::{Cell, Shape};

const MIDDLE_C_HERTZ: f32 = 261.626;
/// In semitones above C.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
/// The top right cell of a large board is E6.
const HIGHEST_CELL_STEP: i32 = 12;

/// A pitch is a count of steps of the scale from middle C.
pub fn hertz(step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(5) + SCALE[step.rem_euclid(5) as usize];
    MIDDLE_C_HERTZ * (semitones as f32 / 12.0).exp2()
}

/// Low at the bottom left and high at the top right. On the smallest boards, each cell has a note of its own.
pub fn step_of(shape: Shape, cell: Cell) -> i32 {
    let way = |cell: Cell| shape.coordinates(cell).iter().sum::<i32>();
    match shape.cell_count() {
        ..=9 => cell.0.into(),
        count => way(cell) * HIGHEST_CELL_STEP / way(Cell(count - 1)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Seat 1.
    Mallet,
    /// Seat 2.
    Reed,
    /// A falling mark, on its way down.
    Tumble,
    Vanish,
    Capture,
    /// A bomb, a wall or a refusal.
    Thud,
    /// Low time.
    Tick,
    /// The end of a game.
    Bell,
    Pad,
    Pluck,
    Bass,
    /// These three take the melody in the journey's worlds.
    Chime,
    Pipe,
    Horn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A band of it, around the pitch.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timbre {
    pub wave: Wave,
    /// A low-pass filter's corner, as a multiple of the pitch.
    pub brightness: f32,
    /// The share of the note over which it swells. It dies away over the rest.
    pub attack: f32,
    /// At its loudest, of a full scale of 1.
    pub peak: f32,
}

impl Voice {
    pub fn timbre(self) -> Timbre {
        let (wave, brightness, attack, peak) = match self {
            Voice::Mallet => (Wave::Sine, 8.0, 0.01, 0.3),
            Voice::Reed => (Wave::Square, 3.0, 0.06, 0.18),
            Voice::Tumble => (Wave::Triangle, 4.0, 0.05, 0.1),
            Voice::Vanish => (Wave::Sine, 4.0, 0.4, 0.09),
            Voice::Capture => (Wave::Saw, 5.0, 0.03, 0.12),
            Voice::Thud => (Wave::Triangle, 6.0, 0.02, 0.3),
            Voice::Tick => (Wave::Square, 6.0, 0.05, 0.1),
            Voice::Bell => (Wave::Triangle, 8.0, 0.01, 0.17),
            Voice::Pad => (Wave::Triangle, 2.0, 0.35, 0.05),
            Voice::Pluck => (Wave::Sine, 4.0, 0.01, 0.06),
            Voice::Bass => (Wave::Triangle, 3.0, 0.04, 0.08),
            Voice::Chime => (Wave::Triangle, 9.0, 0.01, 0.05),
            Voice::Pipe => (Wave::Square, 2.0, 0.15, 0.035),
            Voice::Horn => (Wave::Saw, 3.0, 0.05, 0.045),
        };
        Timbre {
            wave,
            brightness,
            attack,
            peak,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub voice: Voice,
    pub step: i32,
    /// The step to which it has slid by its end.
    pub last_step: i32,
    /// From now.
    pub at_ms: u32,
    pub ms: u32,
}

impl Note {
    pub fn new(voice: Voice, step: i32, ms: u32) -> Note {
        Note {
            voice,
            step,
            last_step: step,
            at_ms: 0,
            ms,
        }
    }

    pub fn later(self, ms: u32) -> Note {
        Note {
            at_ms: self.at_ms + ms,
            ..self
        }
    }

    pub fn sliding(self, steps: i32) -> Note {
        Note {
            last_step: self.step + steps,
            ..self
        }
    }
}

/// What the shell is to sound, in its own terms.
pub struct Sounding {
    pub timbre: Timbre,
    /// At its start and at its end.
    pub hertz: [f32; 2],
    pub at_ms: u32,
    pub ms: u32,
}

impl From<&Note> for Sounding {
    fn from(
        &Note {
            voice,
            step,
            last_step,
            at_ms,
            ms,
        }: &Note,
    ) -> Sounding {
        Sounding {
            timbre: voice.timbre(),
            hertz: [hertz(step), hertz(last_step)],
            at_ms,
            ms,
        }
    }
}
