//! Simulated players, to measure the screen by. All of them, copiers too, take their time as people do.

use throughline_rules::{Game, Rng, Seat, Setup};

use crate::agreement::search;
use crate::{Findings, Flag, GAMES_WEIGHED, flags};

/// A copier is taken to meet strong people, and anybody else their equals.
const STRONGEST_OPPONENT: u8 = 4;
const MEDIAN_THOUGHT_MS: f64 = 3_000.0;
const THOUGHT_SPREAD: f64 = 0.8;

/// Log-normal, by the sum of twelve uniform numbers.
fn thought_ms(rng: &mut Rng) -> u64 {
    let normal = (0..12).map(|_| f64::from(rng.below(1_000)) / 1_000.0).sum::<f64>() - 6.0;
    (MEDIAN_THOUGHT_MS * (THOUGHT_SPREAD * normal).exp()) as u64
}

/// A whole game, with the level in this seat.
pub fn play(setup: &Setup, level: u8, seat: Seat, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new(setup.clone()).ok()?;
    while let Some(mover) = game.to_move() {
        let level = if mover == seat {
            level
        } else {
            level.min(STRONGEST_OPPONENT)
        };
        game.play(search(&game, level, u64::MAX, rng.next_u64())?.answer())
            .ok()?;
    }
    Some(game)
}

/// Screens a player who takes every move from this level, after each of ten games in these setups in turn.
/// Gives the first flag, and after how many games it came.
pub fn screen(setups: &[Setup], level: u8, seed: u64) -> Option<(Flag, usize)> {
    let mut rng = Rng::new(seed);
    let mut all = Vec::new();
    for (number, setup) in setups.iter().cycle().take(GAMES_WEIGHED).enumerate() {
        let seat = Seat::BOTH[number % 2];
        let game = play(setup, level, seat, &mut rng)?;
        let thoughts = Vec::from_iter(game.moves().iter().map(|_| thought_ms(&mut rng)));
        let mut findings = Findings::new(&game, seat, &thoughts, number.to_string());
        let mut next = 0;
        while let Some(ply) = findings.examine_next(&game, seat, next) {
            next = ply + 1;
        }
        all.push(findings);
        if let Some(&flag) = flags(&all).first() {
            return Some((flag, all.len()));
        }
    }
    None
}
