//! How long to think. Time that one move saves is worth something only where the whole match has a clock.

use std::time::{Duration, Instant};

use throughline_rules::Move;

/// Kept back for reading the board and writing the reply.
const SPARE_MS: u64 = 5;
/// A move that stays the best throughout gets this share of the time left in the match, and no move gets more than that.
const EASY_SHARE: u64 = 20;
const MOST_SHARE: u64 = 6;
/// A move must stay the best until the search has run this many times as long as it took to find it.
const CONFIRMATION: u32 = 4;

pub(super) struct Pace {
    pub most_ms: u64,
    least: Duration,
    started: Instant,
    /// The best move so far, and how long the search had run when it became that.
    best: Option<(Move, Duration)>,
}

impl Pace {
    pub fn new(turn_ms: u64, left_ms: Option<u64>) -> Pace {
        let ms = left_ms.map_or(turn_ms, |left| turn_ms.min(left / MOST_SHARE));
        Pace {
            most_ms: (ms - ms / 50).saturating_sub(SPARE_MS),
            least: left_ms.map_or(Duration::MAX, |left| Duration::from_millis(left / EASY_SHARE)),
            started: Instant::now(),
            best: None,
        }
    }

    pub fn is_enough(&mut self, best: Move) -> bool {
        self.is_enough_after(self.started.elapsed(), best)
    }

    fn is_enough_after(&mut self, elapsed: Duration, best: Move) -> bool {
        self.best.take_if(|(earlier, _)| *earlier != best);
        let (_, found) = *self.best.get_or_insert((best, elapsed));
        elapsed >= self.least.max(found * CONFIRMATION)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When it stops, if the best move changes once.
    fn ms_used(mut pace: Pace, change_at: u64) -> u64 {
        let most = pace.most_ms;
        let is_enough =
            |&ms: &u64| pace.is_enough_after(Duration::from_millis(ms), Move::Drop(u8::from(ms >= change_at)));
        (0..most).find(is_enough).unwrap_or(most)
    }

    #[test]
    fn a_move_found_late_gets_more_of_the_clock_and_without_a_clock_the_whole_turn_is_used() {
        let used = [0, 200, 450].map(|change_at| ms_used(Pace::new(5_000, Some(10_000)), change_at));
        assert_eq!(used, [500, 800, 1_628]);
        assert_eq!(ms_used(Pace::new(1_000, None), 0), 975);
    }
}
