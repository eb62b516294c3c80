//! The two daily puzzles, their calendar, and the puzzle rating.

use std::collections::HashSet;

use throughline_core::ui::Placeholder;
use throughline_feature_solo::view::CalendarView;
use throughline_harness::solo::{custom_blocks, dailies, pack};
use throughline_harness::visited::HomeView;
use throughline_harness::{Device, Tab};
use throughline_progress::Day;
use throughline_solo::Theme;
use throughline_solo::puzzle::Judgement;

fn solve(tab: &mut Tab, date: &str, is_hard: bool) {
    let puzzle = dailies().of_level(Day::of(date).unwrap(), is_hard).unwrap();
    assert!(tab.shows(&puzzle.game), "{date} {is_hard}");
    tab.solve(&puzzle);
    assert!(tab.puzzle().is_solved);
}

fn streak(device: &Device) -> String {
    device.open("").screen::<HomeView>().today.streak.clone()
}

#[test]
fn each_day_has_an_easy_and_a_hard_one_of_which_one_is_the_puzzle_that_it_always_had() {
    let dailies = dailies();
    let mut seconds = Vec::new();
    for day in (20_800..21_000).map(Day) {
        let [easy, hard] = [false, true].map(|is_hard| dailies.of_level(day, is_hard).unwrap());
        assert!(easy.moves() == 2 && hard.moves() > 2, "{day}");
        let [first, second] = if dailies.is_first_hard(day) {
            [hard, easy]
        } else {
            [easy, hard]
        };
        assert_eq!(Some(first), dailies.on(day));
        seconds.push(second.id);
    }
    assert_eq!(HashSet::<&String>::from_iter(&seconds).len(), seconds.len());
}

#[test]
fn either_keeps_the_streak_and_leads_to_the_other() {
    let device = Device::default();
    for (date, level, is_hard) in [
        ("2027-01-15", "easy", false),
        ("2027-01-16", "hard", true),
        ("2027-01-17", "easy", false),
    ] {
        device.date.replace(date.into());
        solve(&mut device.open(&format!("puzzles/daily?level={level}")), date, is_hard);
    }
    assert_eq!(streak(&device), "3-day streak");
    let ticks = || {
        device
            .open("")
            .screen::<HomeView>()
            .today
            .tiles
            .each_ref()
            .map(|tile| tile.is_done)
    };
    assert_eq!(ticks(), [true, false, false]);
    let mut tab = device.open("puzzles/daily?level=easy");
    tab.choose("Hard puzzle");
    solve(&mut tab, "2027-01-17", true);
    assert_eq!(
        (ticks(), streak(&device).as_str()),
        ([true, true, false], "3-day streak")
    );
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let device = Device::default();
    solve(&mut device.open("puzzles/daily?level=easy"), "2027-01-15", false);
    for is_hard in [false, true] {
        let mut tab = device.open("puzzles");
        tab.choose("14, ");
        solve(&mut tab, "2027-01-14", is_hard);
    }
    let calendar = custom_blocks::<CalendarView>(&device.open("puzzles").page()).remove(0);
    let days = Vec::from_iter(
        calendar.days[13..16]
            .iter()
            .map(|day| (day.solved, day.has_kept_streak, day.input.is_some())),
    );
    assert_eq!(
        days,
        [
            ([true, true], false, true),
            ([true, false], true, true),
            ([false, false], false, false)
        ]
    );
    assert_eq!((calendar.first_weekday, streak(&device).as_str()), (4, "1-day streak"));
}

#[test]
fn the_calendar_turns_back_by_months_and_no_address_opens_a_day_to_come() {
    let device = Device::default();
    let mut tab = device.open("puzzles");
    let month = |tab: &Tab| {
        let calendar = custom_blocks::<CalendarView>(&tab.page()).remove(0);
        (
            calendar.month.clone(),
            calendar.days.len(),
            calendar.later.input.is_some(),
        )
    };
    assert_eq!(month(&tab), ("January 2027".to_owned(), 31, false));
    tab.choose("Previous month");
    tab.choose("Previous month");
    assert_eq!(month(&tab.reloaded()), ("November 2026".to_owned(), 30, true));
    assert_eq!(month(&device.open("puzzles?month=2099-01")).0, "January 2027");
    for day in ["2027-01-16", "2027-02-30", "soon"] {
        assert!(
            device
                .open(&format!("puzzles/daily?day={day}"))
                .has_open::<Placeholder>(),
            "{day}"
        );
    }
}

#[test]
fn the_rating_follows_first_tries_and_picks_the_next_puzzle() {
    let (pack, mut tab) = (pack(), Device::default().open("puzzles"));
    tab.choose("Solve puzzles");
    let mut difficulties = Vec::new();
    for is_clean in [true; 8].into_iter().chain([false; 3]) {
        let puzzle = tab.shown_puzzle(&pack);
        difficulties.push(puzzle.rating);
        if !is_clean {
            let is_refuted = |played: &_| matches!(puzzle.judge(&puzzle.game, *played), Judgement::Wrong(Some(_)));
            tab.make(puzzle.game.legal_moves().into_iter().find(is_refuted).unwrap());
            tab.wait(600);
            tab.wait(3_000);
        }
        tab.solve(&puzzle);
        assert_eq!(tab.puzzle().note.contains('+'), is_clean, "{}", tab.puzzle().note);
        tab.choose("Next puzzle");
    }
    assert!(
        difficulties[8] > difficulties[0] + 300 && difficulties[10] < difficulties[8] - 80,
        "{difficulties:?}"
    );
}

#[test]
fn a_theme_leads_from_one_of_its_puzzles_to_another() {
    let (pack, mut tab) = (pack(), Device::default().open("puzzles"));
    tab.choose("Stacked threats");
    for _ in 0..3 {
        let puzzle = tab.shown_puzzle(&pack);
        assert!(puzzle.themes.contains(&Theme::Stack), "{}", puzzle.id);
        tab.solve(&puzzle);
        tab.choose("Next puzzle");
    }
}
