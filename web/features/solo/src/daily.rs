//! Which daily puzzle is on the board, and what playing it records.

use throughline_core::Context;
use throughline_game::PuzzleAttempt;
use throughline_game::puzzle::Task;
use throughline_progress::{Day, SoloFact};
use throughline_solo::Dailies;

use crate::{Address, Daily};

#[derive(Clone, Copy)]
pub(crate) struct DailyPuzzle {
    pub day: Day,
    pub is_hard: bool,
    /// Whether it is the one of the two that the day's bare address has.
    pub is_first: bool,
    /// Whether it was taken from the calendar, and so can neither keep a streak nor mend one.
    pub is_past: bool,
}

impl DailyPuzzle {
    /// `began` is the day on which the screen was opened. `None` for another address, or a day that is yet to come.
    pub fn at(address: &Address, began: Day, cx: &Context) -> Option<DailyPuzzle> {
        let &Address::Daily(daily) = address else { return None };
        let day = Some(daily.and_then(|daily| daily.day).unwrap_or(began)).filter(|&day| day <= began)?;
        let is_first_hard = cx.content.get::<Dailies>()?.is_first_hard(day);
        let is_hard = daily.map_or(is_first_hard, |daily| daily.is_hard);
        Some(DailyPuzzle {
            day,
            is_hard,
            is_first: is_hard == is_first_hard,
            is_past: day < began,
        })
    }

    pub fn address(self, is_hard: bool) -> Address {
        Address::Daily(Some(Daily {
            day: self.is_past.then_some(self.day),
            is_hard,
        }))
    }

    pub fn attempt(self, cx: &Context) -> Option<PuzzleAttempt> {
        let dailies = cx.content.get::<Dailies>()?;
        let (is_solved, mistakes) = dailies.standing(&cx.store.career, self.day, self.is_hard);
        let mut attempt = PuzzleAttempt::new(Task::Puzzle(dailies.of_level(self.day, self.is_hard)?));
        attempt.mistakes = mistakes;
        if is_solved {
            attempt.skip_to_end();
        }
        Some(attempt)
    }

    pub fn solo_facts(self, is_solved: bool, mistakes: u32, today: Day) -> Vec<SoloFact> {
        let DailyPuzzle {
            day,
            is_hard,
            is_first,
            is_past,
        } = self;
        let keeps_streak = is_solved && !is_past;
        let solo_facts = [
            Some(SoloFact::DayPuzzle {
                day,
                is_hard,
                is_solved,
                mistakes,
            }),
            (is_first && !is_past).then_some(SoloFact::Daily {
                day,
                is_solved,
                mistakes,
            }),
            (keeps_streak && !is_first).then_some(SoloFact::LateDaily { day }),
            (keeps_streak && day < today).then_some(SoloFact::LateDaily { day: today }),
        ];
        solo_facts.into_iter().flatten().collect()
    }
}
