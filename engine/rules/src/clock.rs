//! Game clocks as values. The time is passed in, in milliseconds from any steady source.

use serde::{Deserialize, Serialize};

use crate::{Mode, Seat};

/// One of the two time controls that every mode has.
///
/// ```
/// use throughline_rules::Mode;
/// use throughline_rules::clock::Pace;
///
/// let mode = Mode::by_key("grid-6").unwrap();
/// assert_eq!(Pace::Standard.seconds(mode), (240, 5));
/// assert_eq!(Pace::Blitz.seconds(mode), (80, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Standard,
    Blitz,
}

impl Pace {
    pub const ALL: [Pace; 2] = [Pace::Standard, Pace::Blitz];

    pub fn word(self) -> &'static str {
        ["standard", "blitz"][self as usize]
    }

    /// Seconds for the game, and seconds added for each move.
    pub fn seconds(self, mode: &Mode) -> (u32, u32) {
        match self {
            Pace::Standard => mode.clock,
            Pace::Blitz => ((mode.clock.0 / 3).max(30), 3),
        }
    }
}

/// Both players' time, in milliseconds. It reads no clock itself: each call is told the time.
///
/// ```
/// use throughline_rules::Seat;
/// use throughline_rules::clock::Clock;
///
/// let mut clock = Clock::of([60_000, 60_000], 0);
/// clock.run(Some(Seat::One), 0);
/// assert_eq!(clock.remaining(Seat::One, 15_000), 45_000);
/// assert_eq!(clock.flagged(61_000), Some(Seat::One));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    banked: [u64; 2],
    increment: u64,
    /// Whose time is running, and since when.
    running: Option<(Seat, u64)>,
}

impl Clock {
    pub fn new(mode: &Mode, pace: Pace) -> Clock {
        let (seconds, increment) = pace.seconds(mode);
        Clock::of([u64::from(seconds) * 1000; 2], increment)
    }

    /// A stopped one with these milliseconds, that adds so many seconds for each move.
    pub fn of(banked: [u64; 2], increment: u32) -> Clock {
        Clock {
            banked,
            increment: u64::from(increment) * 1000,
            running: None,
        }
    }

    /// This clock, stopped, showing these times.
    pub fn showing(self, banked: [u64; 2]) -> Clock {
        Clock {
            banked,
            running: None,
            ..self
        }
    }

    pub fn remaining(&self, seat: Seat, now: u64) -> u64 {
        let spent = self
            .running
            .filter(|&(on, _)| on == seat)
            .map_or(0, |(_, since)| now.saturating_sub(since));
        self.banked[seat.index()].saturating_sub(spent)
    }

    pub fn times(&self, now: u64) -> [u64; 2] {
        Seat::BOTH.map(|seat| self.remaining(seat, now))
    }

    pub fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// Runs this seat's time from now on; `None` pauses.
    pub fn run(&mut self, seat: Option<Seat>, now: u64) {
        if seat != self.running() {
            self.banked = self.times(now);
            self.running = seat.map(|seat| (seat, now));
        }
    }

    pub fn add_increment(&mut self, seat: Seat) {
        self.banked[seat.index()] = self.banked[seat.index()].saturating_add(self.increment);
    }

    /// When the running seat's time ends.
    pub fn deadline(&self) -> Option<u64> {
        self.running
            .map(|(seat, since)| since.saturating_add(self.banked[seat.index()]))
    }

    pub fn flagged(&self, now: u64) -> Option<Seat> {
        self.running().filter(|&seat| self.remaining(seat, now) == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blitz_is_a_third_of_the_time_plus_three_seconds() {
        assert_eq!(Pace::Blitz.seconds(Mode::by_key("classic").unwrap()), (40, 3));
        assert_eq!(Pace::Blitz.seconds(Mode::by_key("gomoku-pro").unwrap()), (200, 3));
    }

    #[test]
    fn only_the_running_seat_loses_time_and_a_pause_costs_none() {
        let mut clock = Clock::new(Mode::by_key("classic").unwrap(), Pace::Standard);
        clock.run(Some(Seat::Two), 1_000);
        clock.run(None, 6_000);
        clock.run(Some(Seat::Two), 900_000);
        clock.add_increment(Seat::One);
        assert_eq!(clock.times(901_000), [123_000, 114_000]);
        assert_eq!(clock.deadline(), Some(1_015_000));
        assert_eq!(clock.flagged(1_014_999), None);
        assert_eq!(clock.flagged(1_015_000), Some(Seat::Two));
    }
}
