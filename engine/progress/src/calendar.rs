//! Days as the player's own calendar has them. A streak counts dates, so no clock change can break one.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

fn months() -> impl Iterator<Item = ((u32, u32), u32)> {
    (FIRST_YEAR..=LAST_YEAR).flat_map(|year| {
        (1..)
            .zip(month_lengths(year))
            .map(move |(month, days)| ((year, month), days))
    })
}

impl Day {
    /// From `YYYY-MM-DD`.
    pub fn of(date: &str) -> Option<Day> {
        let mut numbers = date.split('-').map(|number| number.parse::<u32>().ok());
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let years = year.checked_sub(FIRST_YEAR).filter(|_| year <= LAST_YEAR)?;
        let leap_days = |until: u32| (until - 1) / 4 - (until - 1) / 100 + (until - 1) / 400;
        let this_year: u32 = month_lengths(year)
            .get(..(month as usize).checked_sub(1)?)?
            .iter()
            .sum();
        let before = 365 * years + leap_days(year) - leap_days(FIRST_YEAR) + this_year;
        Some(Day(before + day.checked_sub(1).filter(|&day| day < 31)?))
    }

    /// From 0, on Monday.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut left = self.0;
        for ((year, month), days) in months() {
            match left.checked_sub(days) {
                Some(rest) => left = rest,
                None => return write!(out, "{year}-{month:02}-{:02}", left + 1),
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It lives on until a whole day has been missed.
    pub current: u32,
    pub best: u32,
}

impl Streak {
    pub fn of(mut days: Vec<Day>, today: Day) -> Streak {
        days.sort_unstable();
        days.dedup();
        let mut streak = Streak::default();
        for run in days.chunk_by(|day, next| day.0 + 1 == next.0) {
            // Flying west can leave the latest day in the future.
            if run[0].0 <= today.0 + 1 && run[run.len() - 1].0 + 1 >= today.0 {
                streak.current = run.len() as u32;
            }
            streak.best = streak.best.max(run.len() as u32);
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_numbered_and_written_back() {
        for (date, number, weekday) in [
            ("1970-01-01", 0, 3),
            ("2024-02-29", 19_782, 3),
            ("2026-12-25", 20_812, 4),
        ] {
            let day = Day::of(date).unwrap();
            assert_eq!(
                (day.0, day.weekday(), day.to_string().as_str()),
                (number, weekday, date)
            );
        }
        assert!(
            (0..60_000)
                .step_by(13)
                .all(|number| Day::of(&Day(number).to_string()) == Some(Day(number)))
        );
        assert_eq!(["", "2026-12", "2026-12-0", "x-1-1"].map(Day::of), [None; 4]);
    }

    #[test]
    fn a_streak_runs_through_a_short_day_and_ends_with_a_missed_one() {
        let days =
            ["2026-03-29", "2026-03-28", "2026-03-30", "2026-03-29", "2026-03-20"].map(|date| Day::of(date).unwrap());
        let on = |today| Streak::of(days.into(), Day::of(today).unwrap());
        assert_eq!(
            ["2026-03-29", "2026-03-30", "2026-03-31", "2026-04-01"].map(|today| on(today).current),
            [3, 3, 3, 0]
        );
        assert_eq!(on("2027-01-01").best, 3);
    }
}
