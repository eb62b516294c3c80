//! What brings a player back each day: the dailies with their streak, and the journey's next stage.

use throughline_core::ui::{Pips, Tile};
use throughline_core::{Context, Icon, Input, Route, t, text};
use throughline_game::view::{challenge_tile, daily_puzzle_tile};
use throughline_progress::Day;
use throughline_solo::journey::{RIVALS, STAGES_PER_CHAPTER, is_cleared, next_stage, stage_id};

#[derive(Clone, Debug, PartialEq)]
pub struct TodayView {
    pub streak: String,
    /// The last seven days, today last: each one's initial, and whether it kept the streak.
    pub week: Vec<(String, bool)>,
    /// To the calendar of past days.
    pub calendar: Input,
    /// The two daily puzzles, and the daily challenge.
    pub tiles: [Tile; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct StageCard {
    pub rival: &'static str,
    pub title: String,
    pub text: String,
    /// The chapter's stages that are cleared.
    pub cleared: Pips,
    pub input: Input,
}

pub(crate) fn today(cx: &Context) -> TodayView {
    let career = &cx.store.career;
    let mark = |days_ago: u32| {
        let day = Day(cx.today.0.saturating_sub(days_ago));
        (
            text::nth("calendar-weekdays", day.weekday() as usize),
            career.has_kept_streak(day),
        )
    };
    TodayView {
        streak: match career.daily_streak(cx.today).current {
            0 => t!("home-no-streak"),
            days => t!("solo-streak", days = days),
        },
        week: (0..7).rev().map(mark).collect(),
        calendar: Route::puzzles().into(),
        tiles: [
            daily_puzzle_tile(false, cx),
            daily_puzzle_tile(true, cx),
            challenge_tile(cx),
        ],
    }
}

pub(crate) fn stage_card(cx: &Context) -> StageCard {
    let career = &cx.store.career;
    let next = next_stage(career);
    let chapter = next.map_or(RIVALS.len() - 1, |(chapter, _)| chapter);
    let rival = RIVALS[chapter];
    let (title, text, route) = match next {
        Some((_, place)) => (
            t!("stage-next"),
            t!("home-stage", number = place + 1, rival = t!(&format!("rival-{rival}"))),
            Route::stage(&stage_id(chapter, place)),
        ),
        None => (t!("solo-journey"), t!("home-journey-done"), Route::journey()),
    };
    let filled = (0..STAGES_PER_CHAPTER)
        .filter(|&place| is_cleared(chapter, place, career))
        .count() as u32;
    let total = STAGES_PER_CHAPTER as u32;
    StageCard {
        rival,
        title,
        text,
        cleared: Pips {
            icon: Icon::Step,
            filled,
            total,
            label: t!("meter", done = filled, total = total),
        },
        input: route.into(),
    }
}
