//! Lessons in the form that the trainer reads. The engine works out every feature, so the trainer knows no rules.
//!
//! The first message holds the features' traits and the number of batches. The held-out batches follow, then the others.

mod bags;
mod grids;
mod tensors;

use std::io::{self, Write};

use throughline_ai::Network;
use throughline_ai::fitting::{
    CIRCUMSTANCES, POLICY_PER_LOGIT, Traits, describe, describe_ultimate, model_traits, network_traits, opinion,
};
use throughline_ai::score::PER_LOGIT;
use throughline_rules::{Game, Move, Rng};

use crate::lessons::{Lesson, Lessons};
use crate::pupil::Pupil;
use tensors::{Message, Sums};

/// About a quarter of these are passed over, as positions that no weights are asked about.
const LESSONS_IN_A_BATCH: usize = 384;

/// The part of a batch that depends on the kind of network.
trait Inputs {
    /// Adds a position and its moves. `None` if the pupil would not be asked about it.
    fn add(&mut self, game: &Game, move_features: &mut Sums) -> Option<Vec<Move>>;

    fn write(&self, message: &mut Message);
}

pub fn send_all(pupil: Pupil, lessons: &Lessons, epochs: u32, out: &mut dyn Write) -> io::Result<()> {
    let [of_positions, of_moves] = match pupil {
        Pupil::Small(model) => model_traits(model),
        Pupil::Large(network) => network_traits(network),
    };
    let mut first = Message::default();
    write_traits(&mut first, "traits", &of_positions);
    write_traits(&mut first, "move_traits", &of_moves);
    let batches = |lessons: &[Lesson]| lessons.len().div_ceil(LESSONS_IN_A_BATCH) as i32;
    first.integers(
        "batches",
        &[batches(&lessons.held_out), batches(&lessons.fitted) * epochs as i32],
    );
    first.integers("circumstances", &[CIRCUMSTANCES as i32]);
    first.send(out)?;

    let batch = |some: &[Lesson], is_held_out: bool| {
        let mut inputs: Box<dyn Inputs> = match pupil {
            Pupil::Small(model) => Box::new(bags::Bags::new(of_positions.len(), move |game| describe(model, game))),
            Pupil::Large(Network::Ultimate) => Box::new(bags::Bags::new(of_positions.len(), describe_ultimate)),
            Pupil::Large(network) => Box::new(grids::Grids::new(network, of_positions.len() / 2)),
        };
        let asked = is_held_out.then_some(pupil);
        write_batch(&mut *inputs, of_moves.len(), lessons, some, asked)
    };
    for some in lessons.held_out.chunks(LESSONS_IN_A_BATCH) {
        batch(some, true).send(out)?;
    }
    let mut order = lessons.fitted.clone();
    for epoch in 0..epochs {
        Rng::new(epoch.into()).shuffle(&mut order);
        for some in order.chunks(LESSONS_IN_A_BATCH) {
            batch(some, false).send(out)?;
        }
    }
    out.flush()
}

fn write_traits(message: &mut Message, name: &str, traits: &Traits) {
    let mut sums = Sums::default();
    traits.iter().for_each(|traits| sums.push(traits.iter().copied()));
    message.sums(name, &sums, traits.iter().flatten().max().map_or(0, |last| last + 1));
}

/// With `asked`, the batch also holds what that pupil's weights in the engine say.
fn write_batch(
    inputs: &mut dyn Inputs,
    move_feature_count: usize,
    lessons: &Lessons,
    some: &[Lesson],
    asked: Option<Pupil>,
) -> Message {
    let (mut move_features, mut moves_by_position) = (Sums::default(), Sums::default());
    let (mut targets, mut played) = (Vec::new(), Vec::new());
    let (mut engine_logits, mut engine_policies) = (Vec::new(), Vec::new());
    for &lesson in some {
        let (game, taught) = lessons.position(lesson);
        let first = move_features.len();
        let Some(moves) = inputs.add(&game, &mut move_features) else {
            continue;
        };
        moves_by_position.push(first..move_features.len());
        targets.push(lesson.target);
        let place = moves.iter().position(|&listed| Some(listed) == taught);
        played.push(place.map_or(-1, |place| (first + place) as i32));
        if let Some(opinion) = asked.and_then(|pupil| opinion(&game, matches!(pupil, Pupil::Large(_)))) {
            engine_logits.push(opinion.estimate as f32 / PER_LOGIT as f32);
            engine_policies.extend(
                opinion
                    .policies
                    .iter()
                    .map(|&(_, policy)| policy as f32 / POLICY_PER_LOGIT as f32),
            );
        }
    }
    let mut message = Message::default();
    inputs.write(&mut message);
    message.sums("move_features", &move_features, move_feature_count);
    message.sums("moves_by_position", &moves_by_position, move_features.len());
    message.reals("targets", &targets);
    message.integers("played", &played);
    message.reals("engine_logits", &engine_logits);
    message.reals("engine_policies", &engine_policies);
    message
}
