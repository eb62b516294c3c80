//! Days as the player's own calendar has them. A streak counts dates, so no clock change can break one.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month, OffsetDateTime};

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

const EPOCH: i32 = OffsetDateTime::UNIX_EPOCH.to_julian_day();

impl Day {
    /// From `YYYY-MM-DD`.
    pub fn of(date: &str) -> Option<Day> {
        let mut parts = date.split('-');
        let year = parts.next()?.parse().ok()?;
        let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
        let day = parts.next()?.parse().ok()?;
        let date = Date::from_calendar_date(year, month, day).ok()?;
        u32::try_from(date.to_julian_day() - EPOCH).ok().map(Day)
    }

    /// A stored number may lie past the calendar's last day, and then counts as that day.
    fn date(self) -> Date {
        Date::from_julian_day(EPOCH.saturating_add_unsigned(self.0)).unwrap_or(Date::MAX)
    }

    /// The year, the month from 1, and the day of the month.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, day) = self.date().to_calendar_date();
        (year, month.into(), day)
    }

    pub fn first_of_month(self) -> Day {
        Day(self.0 + 1 - u32::from(self.date().day()))
    }

    /// From 0, on Monday.
    pub fn weekday(self) -> u32 {
        self.date().weekday().number_days_from_monday().into()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{year}-{month:02}-{day:02}")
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
        assert_eq!(["", "2026-12", "2026-02-30", "x-1-1"].map(Day::of), [None; 4]);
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
