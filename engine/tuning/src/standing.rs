//! The score of a match played in pairs: each opening twice, with the seats exchanged.

use std::str::FromStr;

/// How often a sequential test may err, each way.
const RISK: f64 = 0.05;
/// Standard errors on each side of a 95% interval.
const SPREAD: f64 = 1.96;

/// For the first player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Each pair's share of its points.
    pairs: Vec<f64>,
}

impl Standing {
    /// A game counts 2 for a win and 1 for a draw.
    pub fn add_pair(&mut self, half_points: [u8; 2]) {
        for game in half_points {
            *[&mut self.losses, &mut self.draws, &mut self.wins][usize::from(game.min(2))] += 1;
        }
        self.pairs.push(f64::from(half_points[0] + half_points[1]) / 4.0);
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        self.pairs.iter().sum::<f64>() / self.pairs.len().max(1) as f64
    }

    /// Of one pair's score. The two games of a pair share an opening, so pairs are what is counted. One won pair and one
    /// lost pair are added, so that a clean sweep does not claim certainty.
    fn variance(&self) -> f64 {
        let mean = self.score();
        let pairs = self.pairs.iter().chain(&[0.0, 1.0]);
        pairs.map(|pair| (pair - mean).powi(2)).sum::<f64>() / (self.pairs.len() + 1) as f64
    }

    /// Half the width of a 95% interval.
    pub fn margin(&self) -> f64 {
        SPREAD * (self.variance() / (self.pairs.len() + 2) as f64).sqrt()
    }

    /// `None` after a clean sweep.
    pub fn elo(&self) -> Option<f64> {
        Some(-400.0 * (1.0 / self.score() - 1.0).log10()).filter(|elo| elo.is_finite())
    }
}

/// A sequential probability ratio test of whether the first player is better by `low` Elo or by `high`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// For `high` against `low`, taking the pairs' mean score to be normally distributed.
    pub fn log_likelihood_ratio(self, standing: &Standing) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        standing.pairs.len() as f64 * (high - low) * (2.0 * standing.score() - low - high) / (2.0 * standing.variance())
    }

    /// `None` while more games are needed.
    pub fn passes(self, standing: &Standing) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(standing);
        (ratio.abs() >= ((1.0 - RISK) / RISK).ln()).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        match text.split_once(',').map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(low), Some(high))) if low < high => Ok(Sprt { low, high }),
            _ => Err("give two Elo differences, the lower first, such as 0,20"),
        }
    }
}
