//! Nodespace's three voices: a hum for who holds more, pulses for the opponent's actions left, and events.

use throughline_core::sound::{SoundCommand, Tone};
use throughline_core::{Effect, Preference, Step};
use throughline_progress::Profile;
use throughline_territory::{Action, Contract, Game, Kind, Moment, Personality, Position, Side, Verb};

const BEAT_MS: u64 = 1_000;
const SWELL_MS: u32 = 2_000;
/// Between the events of a turn that is played all at once.
const EVENT_GAP_MS: u32 = 320;

fn tone(hertz: u32, ms: u32) -> Tone {
    Tone {
        hertz: [hertz; 2],
        is_noise: false,
        at_ms: 0,
        ms,
        attack: 10,
        peak: 14,
    }
}

fn run(pitches: [u32; 3], at_ms: u32, gap_ms: u32, shape: Tone) -> [Tone; 3] {
    [0, 1, 2].map(|index| Tone {
        hertz: [pitches[index]; 2],
        at_ms: at_ms + index as u32 * gap_ms,
        ..shape
    })
}

/// Nodes that touch only their enemy's, with the siege itself counted as one more.
fn encircled(contract: &Contract, position: &Position) -> usize {
    let board = &contract.board;
    let is_hemmed_in = |&node: &_| {
        position
            .owner(node)
            .is_some_and(|owner| (board.neighbours(node) - position.owned(owner.other())).is_empty())
    };
    let is_siege = contract.offer.kind == Kind::Encirclement && position.meets_goal(contract, Side::Player);
    board.nodes().iter().filter(is_hemmed_in).count() + usize::from(is_siege)
}

/// The third voice.
pub fn events(contract: &Contract, moment: &Moment) -> Vec<Tone> {
    let Moment { action, before, after } = moment;
    let mut tones = match (action, moment.side()) {
        (Action::On(Verb::Claim, _), _) => vec![tone(440, 260)],
        (Action::On(Verb::Contest, _), _) => vec![Tone {
            hertz: [330, 220],
            attack: 25,
            ..tone(330, 420)
        }],
        (Action::On(Verb::Capture, _), Side::Opponent) => vec![Tone {
            peak: 22,
            ..tone(165, 600)
        }],
        (Action::On(Verb::Capture, _), Side::Player) => vec![Tone {
            hertz: [330, 440],
            attack: 25,
            ..tone(330, 420)
        }],
        (Action::On(Verb::Fortify, _), _) => vec![Tone {
            peak: 10,
            ..tone(262, 120)
        }],
        _ => Vec::new(),
    };
    if !moment.severed().is_empty() {
        tones.push(Tone {
            hertz: [2_000, 500],
            is_noise: true,
            at_ms: 120,
            attack: 30,
            ..tone(0, 600)
        });
    }
    if encircled(contract, after) > encircled(contract, before) {
        tones.extend(run([880; 3], 300, 120, Tone { peak: 6, ..tone(0, 90) }));
    }
    if after.mover == Side::Opponent
        && *action == Action::Wait
        && contract.phase(after.turn) != contract.phase(after.turn - 1)
    {
        tones.extend(run(
            [220, 330, 440],
            0,
            0,
            Tone {
                attack: 55,
                peak: 7,
                ..tone(0, 2_200)
            },
        ));
    }
    if let Some(outcome) = after.outcome {
        let pitches = if outcome.winner == Side::Player {
            [440, 554, 659]
        } else {
            [440, 330, 220]
        };
        tones.extend(run(pitches, 400, 260, tone(0, 900)));
    }
    tones
}

/// The first voice, on one of the seconds since the board was opened.
pub fn hum(game: &Game, beat: u32) -> Vec<Tone> {
    let contract = &game.contract;
    let position = game.position();
    let [own, theirs] = Side::BOTH.map(|side| position.supplied(side).len());
    let centre = if contract.personality == Personality::Defensive {
        110
    } else {
        220
    };
    // From a fifth below the centre, with nothing, to a fifth above it.
    let pitch = centre * (4 * theirs + 6 * own) / (5 * (own + theirs));
    let drift = |swell: u32| {
        if contract.personality == Personality::Adaptive {
            pitch - 15 + [0, 15, 30, 15][swell as usize % 4]
        } else {
            pitch
        }
    };
    let attack = contract.phase(position.turn).map_or(50, |phase| [50, 12, 88][phase]);
    let swell = Tone {
        hertz: [drift(beat / 2), drift(beat / 2 + 1)],
        attack,
        peak: 4,
        ..tone(0, SWELL_MS)
    };
    let has_pulse = contract.personality == Personality::Aggressive && beat.is_multiple_of(3);
    beat.is_multiple_of(2)
        .then_some(swell)
        .into_iter()
        .chain(has_pulse.then_some(Tone {
            peak: 3,
            ..tone(440, 140)
        }))
        .collect()
}

#[derive(Default)]
pub(crate) struct Sounds {
    events: Vec<Tone>,
    /// The hum's next beat, and when it is due.
    beat: (u32, u64),
    next_pulse_at: u64,
}

impl Sounds {
    /// Takes in what a game did after its first so many actions.
    pub fn add_events(&mut self, game: &Game, known: usize) {
        let sounds = game.moments().skip(known).map(|moment| events(&game.contract, &moment));
        for (tones, index) in sounds.filter(|tones| !tones.is_empty()).zip(0..) {
            self.events.extend(tones.into_iter().map(|tone| Tone {
                at_ms: tone.at_ms + index * EVENT_GAP_MS,
                ..tone
            }));
        }
    }

    /// `game` is the one in view.
    pub fn tick(&mut self, game: Option<&Game>, profile: &Profile, step: &mut Step) {
        let mut tones = std::mem::take(&mut self.events);
        let now = step.now.steady;
        let is_heard = Preference::Sounds.is_on(profile) && Preference::Loudness.of(profile) != "0";
        let Some(game) = game.filter(|_| is_heard) else { return };
        let position = game.position();
        if Preference::Hum.is_on(profile) && !game.is_over() {
            if self.beat.1 <= now {
                tones.extend(hum(game, self.beat.0));
                self.beat = (self.beat.0 + 1, now + BEAT_MS);
            }
            step.wake_at(self.beat.1);
        }
        if position.mover == Side::Opponent && position.pool > 0 && !game.is_over() {
            if self.next_pulse_at <= now {
                tones.push(Tone {
                    peak: 5,
                    ..tone(330, 70)
                });
                self.next_pulse_at = now + BEAT_MS / u64::from(4 - position.pool.min(3));
            }
            step.wake_at(self.next_pulse_at);
        }
        if !tones.is_empty() {
            step.emit(Effect::Sound(SoundCommand::Tones(tones)));
        }
    }
}
