//! A clock as it is shown.

use throughline_core::text;
use throughline_rules::clock::{Clock, Pace};
use throughline_rules::{MODES, Seat};

use crate::game_match::LOW_TIME_MS;

/// A clock face that can be read again as time passes, without a new view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub clock: Clock,
    pub seat: Seat,
}

impl ClockView {
    /// One that runs out at this steady time.
    pub fn until(steady: u64) -> ClockView {
        let mut clock = Clock::new(&MODES[0], Pace::Standard).showing([steady; 2]);
        clock.run(Some(Seat::One), 0);
        ClockView { clock, seat: Seat::One }
    }

    pub fn is_running(&self) -> bool {
        self.clock.running() == Some(self.seat)
    }

    pub fn is_low(&self, steady: u64) -> bool {
        self.clock.remaining(self.seat, steady) < LOW_TIME_MS
    }

    /// Rounds up, so that it reads zero only when the time is gone.
    pub fn face(&self, steady: u64) -> String {
        let remaining = self.clock.remaining(self.seat, steady);
        let seconds = remaining.div_ceil(1000);
        let tenths = remaining.div_ceil(100);
        text::local_digits(&if self.is_low(steady) {
            format!("0:{:02}.{}", tenths / 10, tenths % 10)
        } else {
            format!("{}:{:02}", seconds / 60, seconds % 60)
        })
    }
}
