//! A month of daily puzzles. The address says which.

use throughline_core::ui::Button;
use throughline_core::{Context, Icon, Input, Route, t, text};
use throughline_progress::Day;
use throughline_solo::Dailies;

use crate::{Address, Daily};

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarView {
    pub month: String,
    pub earlier: Button,
    pub later: Button,
    pub weekdays: Vec<String>,
    /// That of the month's first day, from 0 on Monday.
    pub first_weekday: u32,
    pub days: Vec<CalendarDay>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarDay {
    pub number: String,
    /// Spoken after the number.
    pub label: String,
    /// The easy one, and the hard.
    pub solved: [bool; 2],
    pub has_kept_streak: bool,
    pub is_today: bool,
    /// `None` for a day that is yet to come.
    pub input: Option<Input>,
}

pub(crate) fn view(cx: &Context, dailies: &Dailies) -> CalendarView {
    let named = cx
        .navigation
        .route
        .query()
        .name("month")
        .and_then(|month| Day::of(&format!("{month}-01")));
    let first = named.unwrap_or(cx.today).min(cx.today).first_of_month();
    let next = Day(first.0 + 31).first_of_month();
    let turn = |id, icon, to: Option<Day>| {
        let route = |(year, month, _)| Route::puzzles().with("month", &format!("{year}-{month:02}"));
        Button::new(t!(id), to.map(|day| Input::Replace(route(day.parts()))))
            .icon(icon)
            .repeating()
    };
    let (year, month, _) = first.parts();
    let month = text::nth("calendar-months", usize::from(month) - 1);
    CalendarView {
        month: t!("calendar-month", month = month, year = year),
        earlier: turn("calendar-earlier", Icon::Back, first.0.checked_sub(1).map(Day)),
        later: turn(
            "calendar-later",
            Icon::Next,
            Some(next).filter(|&next| next <= cx.today),
        ),
        weekdays: (0..7).map(|weekday| text::nth("calendar-weekdays", weekday)).collect(),
        first_weekday: first.weekday(),
        days: (first.0..next.0).map(|number| day(cx, dailies, Day(number))).collect(),
        note: t!("calendar-note"),
    }
}

fn day(cx: &Context, dailies: &Dailies, day: Day) -> CalendarDay {
    let career = &cx.store.career;
    let solved @ [is_easy_solved, _] = [false, true].map(|is_hard| dailies.standing(career, day, is_hard).0);
    let daily = Daily {
        day: (day < cx.today).then_some(day),
        is_hard: is_easy_solved,
    };
    CalendarDay {
        number: t!("number", number = day.parts().2),
        label: t!(
            "calendar-solved",
            count = solved.into_iter().filter(|&is_solved| is_solved).count()
        ),
        solved,
        has_kept_streak: career.has_kept_streak(day),
        is_today: day == cx.today,
        input: (day <= cx.today).then(|| Address::Daily(Some(daily)).into()),
    }
}
