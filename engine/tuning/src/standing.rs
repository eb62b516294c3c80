//! The score of a match played in pairs: each opening twice, with the seats exchanged.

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

    /// Half the width of a 95% interval. The two games of a pair share an opening, so pairs are what is counted. One won
    /// pair and one lost pair are added to the spread, so that a clean sweep does not claim certainty.
    pub fn margin(&self) -> f64 {
        let count = self.pairs.len() as f64 + 2.0;
        let mean = self.score();
        let squares: f64 = self
            .pairs
            .iter()
            .chain(&[0.0, 1.0])
            .map(|pair| (pair - mean).powi(2))
            .sum();
        SPREAD * (squares / (count - 1.0) / count).sqrt()
    }

    /// `None` after a clean sweep.
    pub fn elo(&self) -> Option<f64> {
        Some(-400.0 * (1.0 / self.score() - 1.0).log10()).filter(|elo| elo.is_finite())
    }
}
