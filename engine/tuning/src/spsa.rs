//! Finds better margins by simultaneous perturbation (SPSA): each pair of games sets every margin a step above the best
//! guess against a step below, each at random, and moves the guess a little towards the winner.

use throughline_ai::Margins;
use throughline_rules::{Game, Rng, Seat};

use crate::record::Record;
use crate::self_play::{Player, play};

const KNOBS: usize = Margins::KNOBS.len();

pub struct Spsa {
    first: Margins,
    guess: [f64; KNOBS],
}

impl Spsa {
    pub fn new(first: Margins) -> Spsa {
        Spsa {
            first,
            guess: Margins::KNOBS.each_ref().map(|knob| first.get(knob).into()),
        }
    }

    /// The guess, with each margin moved by this many of its steps and then by `rounding`, and rounded down.
    fn moved(&self, steps: [f64; KNOBS], rounding: f64) -> Margins {
        let mut margins = self.first;
        for ((knob, guess), steps) in Margins::KNOBS.iter().zip(self.guess).zip(steps) {
            margins.set(knob, (guess + steps * f64::from(knob.step) + rounding).floor() as i32);
        }
        margins
    }

    pub fn best(&self) -> Margins {
        self.moved([0.0; KNOBS], 0.5)
    }

    /// `contest` gives the first margins' lead over the second, from -1 to 1. A whole lead moves each by `rate` steps.
    pub fn step(&mut self, rate: f64, rng: &mut Rng, contest: impl FnOnce([Margins; 2], &mut Rng) -> f64) {
        let steps = [(); KNOBS].map(|()| f64::from(rng.below(2)) * 2.0 - 1.0);
        let rounding = f64::from(rng.below(1_000)) / 1_000.0;
        let lead = contest(
            [steps, steps.map(|step| -step)].map(|steps| self.moved(steps, rounding)),
            rng,
        );
        for ((knob, guess), steps) in Margins::KNOBS.iter().zip(&mut self.guess).zip(steps) {
            let moved = *guess + rate * lead * steps * f64::from(knob.step);
            *guess = moved.clamp((*knob.range.start()).into(), (*knob.range.end()).into());
        }
    }
}

/// Plays an opening twice, with the seats exchanged. Returns the games, and the first margins' lead.
pub fn play_pair(opening: &Game, player: Player, margins: [Margins; 2], rng: &mut Rng) -> ([Record; 2], f64) {
    let [first, second] = margins.map(|margins| Player {
        margins: Some(margins),
        ..player
    });
    let records = [[first, second], [second, first]].map(|players| play(opening.clone(), players, rng));
    let [before, after] = records.each_ref().map(|record| {
        let winner = record.game.outcome().and_then(|outcome| outcome.winner);
        winner.map_or(0.5, |winner| f64::from(winner == Seat::BOTH[0]))
    });
    (records, before - after)
}
