//! How near each seat came to the best play, from 0 to 100.

use throughline_protocol::study::Finding;
use throughline_rules::{Game, Seat};

/// A move that costs this many percent of its side's chances scores 1 / e.
const DECAY_PERCENT: f32 = 25.0;
/// So that one terrible move does not make the harmonic mean 0.
const LEAST_SCORE: f32 = 0.08;
/// With chances no better than this, every move costs next to nothing, and that is no merit.
const HOPELESS_PERCENT: u8 = 5;
const HOPELESS_WEIGHT: f32 = 0.1;

/// By seat. It is midway between the mean of the moves' scores and their harmonic mean, which one blunder pulls down. A seat
/// with no move to judge has 100.
pub fn accuracy(game: &Game, findings: &[Finding]) -> [u8; 2] {
    Seat::BOTH.map(|seat| {
        let (mut weights, mut sum, mut inverses) = (0.0, 0.0, 0.0);
        let is_own_choice =
            |finding: &&Finding| game.movers().get(finding.ply) == Some(&seat) && finding.other.is_some();
        for finding in findings
            .iter()
            .filter(|finding| finding.is_judged)
            .filter(is_own_choice)
        {
            let score = (-f32::from(finding.cost()) / DECAY_PERCENT).exp();
            let is_hopeless = finding.best_worth().percent() <= HOPELESS_PERCENT;
            let weight = if is_hopeless { HOPELESS_WEIGHT } else { 1.0 };
            weights += weight;
            sum += weight * score;
            inverses += weight / score.max(LEAST_SCORE);
        }
        if weights == 0.0 {
            100
        } else {
            (50.0 * (sum / weights + weights / inverses)).round() as u8
        }
    })
}
