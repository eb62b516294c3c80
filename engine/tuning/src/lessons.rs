//! What self-play teaches: how each position stood, and what was played there.

use throughline_ai::score::{PER_LOGIT, plies_to_end};
use throughline_rules::{Game, Move};

use crate::record::Record;

/// How much of a position's target is its game's result. The rest is the scores of the searches that followed.
const RESULT_SHARE: f32 = 0.1;
/// How much each later search counts, against the one before it.
const FADING: f32 = 0.45;
/// Games are held out in runs, since a match plays each opening twice.
const RUN: usize = 10;
/// One run in this many is kept out of the fitting, to judge it by, until there are enough positions.
const HELD_OUT_EVERY: usize = 20;
const ENOUGH_HELD_OUT: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    game: u32,
    ply: u16,
    /// The mover's expected share of the point.
    pub target: f32,
    /// A move in a lost position only draws the loss out.
    teaches_move: bool,
}

#[derive(Default)]
pub struct Lessons {
    games: Vec<Game>,
    pub fitted: Vec<Lesson>,
    pub held_out: Vec<Lesson>,
}

fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Lessons {
    pub fn add(&mut self, Record { game, scores }: Record) {
        let Some(&last_mover) = game.movers().last() else {
            return;
        };
        let is_held_out = self.games.len() / RUN % HELD_OUT_EVERY == 1 && self.held_out.len() < ENOUGH_HELD_OUT;
        let part = if is_held_out {
            &mut self.held_out
        } else {
            &mut self.fitted
        };
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let result = winner.map_or(0.5, |winner| f32::from(winner == last_mover));
        let mut outlook = result;
        for (ply, &score) in (0..game.moves().len()).rev().zip(scores.iter().rev()) {
            let for_mover = |share: f32| {
                if game.movers()[ply] == last_mover {
                    share
                } else {
                    1.0 - share
                }
            };
            // A move that is forced is played without a search, and its score of 0 says nothing.
            if score != 0 {
                outlook = FADING * outlook + (1.0 - FADING) * for_mover(chance(score as f32 / PER_LOGIT as f32));
            }
            let is_proved = plies_to_end(score).is_some();
            part.push(Lesson {
                game: self.games.len() as u32,
                ply: ply as u16,
                target: if is_proved {
                    f32::from(score > 0)
                } else {
                    for_mover(outlook + RESULT_SHARE * (result - outlook))
                },
                teaches_move: !(is_proved && score < 0),
            });
        }
        self.games.push(game);
    }

    /// The game as it stood, and the move to learn there, if any.
    pub fn position(&self, lesson: Lesson) -> (Game, Option<Move>) {
        let (game, ply) = (&self.games[lesson.game as usize], usize::from(lesson.ply));
        (game.rewound(ply), lesson.teaches_move.then(|| game.moves()[ply]))
    }
}
