//! Glicko-2, with each game as a rating period of its own, and a few days of absence as an empty one.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use throughline_protocol::ladder::{LISTED_DEVIATION, START_RATING};

use crate::durations::DAY_MS;

/// Stored numbers are whole, so each is kept in millionths.
pub(super) const UNIT: u64 = 1_000_000;
const START_DEVIATION: u64 = 350;
/// From the system's inner scale to the one that is shown.
const SCALE: f64 = 173.7178;
const LOWEST_RATING: f64 = 100.0;
/// A settled rating, with a deviation of 60, then turns provisional after a year away.
const IDLE_PERIOD_DAYS: f64 = 4.66;
/// It comes with a season's first game, so that a rating which is left alone stays settled across seasons.
const NEW_SEASON_RISE: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rating(pub Glicko2Rating);

impl Rating {
    pub const START: Rating = Rating(Glicko2Rating {
        rating: START_RATING as f64,
        deviation: START_DEVIATION as f64,
        volatility: 0.06,
    });

    pub fn from_stored(stored: [u64; 3]) -> Rating {
        let [rating, deviation, volatility] = stored.map(|value| value as f64 / UNIT as f64);
        Rating(Glicko2Rating {
            rating,
            deviation,
            volatility,
        })
    }

    pub fn stored(self) -> [u64; 3] {
        [self.0.rating, self.0.deviation, self.0.volatility].map(|value| (value * UNIT as f64).round() as u64)
    }

    /// The rating and the deviation.
    pub fn shown(self) -> [u32; 2] {
        [self.0.rating, self.0.deviation].map(|value| value.round() as u32)
    }

    fn daily_variance(self) -> f64 {
        (self.0.volatility * SCALE).powi(2) / IDLE_PERIOD_DAYS
    }

    pub fn after_absence(self, ms: u64) -> Rating {
        let deviation = (self.0.deviation.powi(2) + (ms / DAY_MS) as f64 * self.daily_variance()).sqrt();
        Rating(Glicko2Rating {
            deviation: deviation.min(START_DEVIATION as f64),
            ..self.0
        })
    }

    pub fn in_new_season(self) -> Rating {
        Rating(Glicko2Rating {
            deviation: (self.0.deviation + NEW_SEASON_RISE).min(START_DEVIATION as f64),
            ..self.0
        })
    }

    /// How long an absence takes the deviation past what the ladder lists. Knowing it lets a page be read from an index.
    pub fn listed_for_ms(self) -> u64 {
        let room = f64::from(LISTED_DEVIATION).powi(2) - self.0.deviation.powi(2);
        if room < 0.0 {
            0
        } else {
            ((room / self.daily_variance()).min(36_500.0) as u64 + 1) * DAY_MS
        }
    }

    pub fn after(self, games: &[(Rating, Outcomes)]) -> Rating {
        let games = Vec::from_iter(games.iter().map(|&(opponent, outcome)| (opponent.0, outcome)));
        let rated = glicko2_rating_period(&self.0, &games, &Glicko2Config::new());
        Rating(Glicko2Rating {
            rating: rated.rating.max(LOWEST_RATING),
            deviation: rated.deviation.min(START_DEVIATION as f64),
            ..rated
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: u64, deviation: u64) -> Rating {
        Rating::from_stored([rating * UNIT, deviation * UNIT, 60_000])
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn glickmans_worked_example() {
        let games = [
            (rating(1_400, 30), Outcomes::WIN),
            (rating(1_550, 100), Outcomes::LOSS),
            (rating(1_700, 300), Outcomes::LOSS),
        ];
        let Rating(after) = Rating::from_stored(rating(1_500, 200).after(&games).stored());
        assert!(
            (after.rating - 1_464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.01,
            "{after:?}"
        );
        assert!((after.volatility - 0.05999).abs() < 0.000_01);
    }

    #[test]
    fn a_settled_rating_turns_provisional_after_a_year() {
        let deviations = [355, 375].map(|days| rating(1_500, 60).after_absence(days * DAY_MS).shown()[1]);
        assert_eq!(
            deviations.map(|deviation| deviation > throughline_protocol::ladder::SETTLED_DEVIATION),
            [false, true]
        );
    }

    #[test]
    fn a_player_is_listed_exactly_while_absence_leaves_the_deviation_at_most_150() {
        let settled = rating(1_500, 60);
        let until = rating(1_500, 60).listed_for_ms();
        assert_eq!(until / DAY_MS, 811);
        assert!(
            settled.after_absence(until - 1).0.deviation <= 150.0 && settled.after_absence(until).0.deviation > 150.0
        );
        assert_eq!(
            (
                rating(1_500, 151).listed_for_ms(),
                settled.after_absence(9_000 * DAY_MS).shown()
            ),
            (0, [1_500, 350])
        );
    }
}
