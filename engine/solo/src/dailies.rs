//! The daily puzzles. They are kept apart from the pack, so that remaking it changes no day's.

use throughline_progress::{Career, Day};

use crate::puzzle::{Listed, Pack, Puzzle};

/// An easy puzzle is a win in this many moves, and a hard one is longer.
const EASY_MOVES: u32 = 2;

#[derive(Clone, Debug)]
pub struct Dailies(pub Vec<Listed>);

fn is_hard(listed: &Listed) -> bool {
    listed.moves > EASY_MOVES
}

impl Dailies {
    pub fn read(text: &str) -> Option<Dailies> {
        Pack::read(text).map(|Pack(all)| Dailies(all))
    }

    /// The day's first puzzle. The days go through them in order, and each time round every puzzle is turned another way.
    pub fn on(&self, day: Day) -> Option<Puzzle> {
        let day = day.0 as usize;
        self.0[day.checked_rem(self.0.len())?]
            .open()?
            .turned(day / self.0.len())
    }

    pub fn is_first_hard(&self, day: Day) -> bool {
        is_hard(&self.0[day.0 as usize % self.0.len()])
    }

    /// One is the day's first puzzle. The days that need a second of that kind go through all of the kind in the
    /// same way.
    pub fn of_level(&self, day: Day, wants_hard: bool) -> Option<Puzzle> {
        if self.is_first_hard(day) == wants_hard {
            return self.on(day);
        }
        let (round, place) = (day.0 as usize / self.0.len(), day.0 as usize % self.0.len());
        let needy = |days: &[Listed]| days.iter().filter(|first| is_hard(first) != wants_hard).count();
        let earlier = round * needy(&self.0) + needy(&self.0[..place]);
        let pool = Vec::from_iter(self.0.iter().filter(|listed| is_hard(listed) == wants_hard));
        pool[earlier.checked_rem(pool.len())?]
            .open()?
            .turned(earlier / pool.len())
    }

    /// Whether it is solved, and after how many mistakes.
    pub fn standing(&self, career: &Career, day: Day, is_hard: bool) -> (bool, u32) {
        let on_its_day = (self.is_first_hard(day) == is_hard).then(|| career.daily(day));
        career.day_puzzle(day, is_hard).max(on_its_day.unwrap_or_default())
    }
}
