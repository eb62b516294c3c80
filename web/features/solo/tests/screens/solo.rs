//! The journey, puzzles and lessons, as a player meets them.

use throughline_board::{BoardInput, Pointer};
use throughline_core::sound::SoundCommand;
use throughline_core::ui::{Listing, Placeholder};
use throughline_core::{Input, Preference, Route, Shared, SoloGame};
use throughline_feature_solo::{Action, Address, SoloSheet};
use throughline_game::GameAction;
use throughline_harness::solo::{dailies, pack};
use throughline_harness::visited::HistoryView;
use throughline_harness::{Device, Tab};
use throughline_progress::Day;
use throughline_rules::Game;
use throughline_solo::journey::{Journey, RIVALS};
use throughline_solo::lesson;
use throughline_solo::puzzle::{Judgement, Puzzle};

fn journey() -> Journey {
    Journey::read(include_str!("../../../../../static/content/journey.txt")).unwrap()
}

fn start_stage(device: &Device, id: &str) -> Tab {
    let mut tab = device.open("journey");
    tab.act(Action::Start(SoloGame::Stage(id.into())));
    tab
}

fn daily(device: &Device) -> Puzzle {
    dailies().on(Day::of(&device.date.borrow()).unwrap()).unwrap()
}

fn miss(tab: &mut Tab, puzzle: &Puzzle) {
    let is_refuted = |played: &_| matches!(puzzle.judge(&puzzle.game, *played), Judgement::Wrong(Some(_)));
    tab.make(puzzle.game.legal_moves().into_iter().find(is_refuted).unwrap());
    tab.wait(600);
}

#[test]
fn the_first_chapter_is_cleared_against_the_real_rival_and_opens_the_second() {
    let mut tab = Device::default().open("journey");
    tab.choose("Next:");
    for line in include_str!("../../../../../engine/mining/tests/data/stage-wins.txt")
        .lines()
        .take(7)
    {
        let kept: Game = line.split_once(' ').unwrap().1.parse().unwrap();
        assert!(tab.app.view().sheet.unwrap().paragraphs.len() >= 4);
        tab.choose("Play");
        assert!(tab.play().opponent.name == "Pip" && !tab.play().speech.as_ref().unwrap().is_empty());
        tab.finish(kept.rewound(0), false, |game| kept.moves()[game.moves().len()]);
        assert_eq!(tab.play().detail, "All three stars!", "{line}");
        // Ten for the win, and twenty for each new star.
        assert!(
            tab.reloaded()
                .play()
                .owner
                .earnings
                .as_ref()
                .is_some_and(|earned| (70..75).contains(&earned.xp))
        );
        tab.choose("Next stage");
    }
    let next = tab.reloaded().tile("Next:");
    assert_eq!(
        (next.text.as_str(), next.meter.unwrap().label.as_str()),
        ("Classic · Mo", "21 of 126 stars")
    );
}

#[test]
fn every_stage_has_its_briefing_and_every_world_its_own_music() {
    let device = Device::default();
    let mut bars = Vec::new();
    for stage in journey().0 {
        let mut tab = device.open("journey");
        tab.send(Input::open_sheet(SoloSheet::Stage(stage.id.clone())));
        let sheet = tab.app.view().sheet.unwrap();
        assert_eq!(
            sheet.buttons[1].input.is_some(),
            stage.chapter == 0 && stage.place < 2,
            "{}",
            stage.id
        );
        assert_eq!(sheet.paragraphs.len(), 4 + usize::from(stage.is_boss()));
    }
    for rival in RIVALS {
        let mut tab = start_stage(&Device::default(), &format!("{rival}-1"));
        assert!(tab.app.view().root_attributes.contains(&("data-world", rival.into())));
        tab.send(Input::Set(Preference::Music, "on".into()));
        let bar = tab.sounds.iter().find_map(|command| {
            if let SoundCommand::Music(notes) = command {
                Some(notes[0].ms)
            } else {
                None
            }
        });
        assert!(bar.is_some() && !bars.contains(&bar), "{rival}");
        bars.push(bar);
    }
}

#[test]
fn a_stage_survives_a_reload_and_its_next_try_keeps_the_seat_but_not_the_seed() {
    let mut tab = start_stage(&Device::default(), "pip-1").reloaded();
    tab.press("a1");
    let first = tab.job.clone().unwrap().seed;
    assert_eq!(
        (tab.play().title.as_str(), first),
        ("First reflection", journey().0[0].encounter.seed + 1)
    );
    tab.act(GameAction::Resign);
    tab.choose("Try again");
    tab.press("a1");
    assert!(tab.words() == "a1" && tab.job.clone().unwrap().seed != first);
    tab.send(Input::Go(Route::home()));
    tab.send(Input::Go(Route::new("play/classic?vs=bot&level=1&style=copycat")));
    assert_eq!((tab.words().as_str(), &tab.play().speech), ("", &None));
}

#[test]
fn a_boss_wins_by_its_own_rule() {
    let mut tab = start_stage(&Device::default(), "nyx-7");
    for (own, reply) in [("a1", "b15"), ("a3", "c15"), ("a5", "d15"), ("a7", "e15")] {
        assert_eq!(tab.play().owner.tally, "Allow no threats");
        tab.press(own);
        tab.bot_plays(reply);
    }
    assert_eq!(
        (tab.play().headline.as_str(), tab.play().detail.as_str()),
        ("Nyx wins!", "That was one threat too many.")
    );
    tab.send(Input::Go(Route::history()));
    let history = tab.screen::<HistoryView>();
    let Listing::Ready(games) = &history.games else {
        unreachable!()
    };
    assert!(games[0].card.text.starts_with("Nyx") && games[0].card.text.ends_with("Journey"));
}

#[test]
fn a_mistake_is_refuted_taken_back_and_kept_for_a_retry() {
    let puzzle = pack().find("11dde879").unwrap().open().unwrap();
    let mut tab = Device::default().open("puzzles?id=11dde879");
    let before = tab.puzzle().board;
    tab.act(BoardInput::Type("h8".into()));
    tab.wait(600);
    assert_eq!(
        tab.puzzle().detail,
        "h8 is answered by f4, and then you cannot win in 2."
    );
    assert!(!tab.puzzle().board.takes_moves);
    tab.wait(2_300);
    assert_eq!(tab.puzzle().board, before);
    tab.act(BoardInput::Type("h8".into()));
    tab.wait(600);
    tab.act(BoardInput::Press(before.layout.shape.centre(), Pointer::Precise));
    assert_eq!(tab.puzzle().board, before);
    tab.solve(&puzzle);
    assert_eq!(
        (tab.puzzle().headline.as_str(), tab.puzzle().detail.as_str()),
        ("Solved!", "With 2 mistakes or hints.")
    );

    tab.send(Address::Puzzles.into());
    assert_eq!(tab.tile("Pente").meter.unwrap().label, "1 of 67");
    tab.choose("Retry missed");
    tab.solve(&puzzle);
    tab.choose("Next puzzle");
    assert!(tab.tiles().iter().all(|tile| !tile.title.contains("Retry")));
}

#[test]
fn the_daily_keeps_a_streak_tells_no_move_and_changes_at_midnight() {
    let device = Device::default();
    let mut tab = device.open("puzzles/daily");
    for (date, streak) in [
        ("2026-03-28", "1-day"),
        ("2026-03-29", "2-day"),
        ("2026-03-30", "3-day"),
        ("2026-04-01", "1-day"),
    ] {
        device.date.replace(date.into());
        let time = tab.wake_at.unwrap() - tab.steady();
        assert!(time <= 60_000);
        tab.wait(time);
        assert!(tab.puzzle().headline.starts_with("Win in"), "{date}");
        tab.solve(&daily(&device));
        assert!(tab.puzzle().detail.contains(streak), "{date}: {}", tab.puzzle().detail);
        tab.wait(60_000);
    }
    let Some(Input::Share(Shared::TextWithLink { text, .. })) = tab.reloaded().puzzle().controls[1].input.clone()
    else {
        panic!()
    };
    let puzzle = daily(&device);
    let mode = throughline_core::t!(&format!("mode-{}", puzzle.game.setup().mode.key));
    assert_eq!(
        text,
        format!(
            "Throughline daily puzzle, 2026-04-01\n{mode} · Win in {} moves\nAt the first try.\n1-day streak",
            puzzle.moves()
        )
    );
}

#[test]
fn a_reload_does_not_forget_the_dailys_mistake_and_midnight_does_not_take_it_away() {
    let device = Device::default();
    let mut tab = device.open("puzzles/daily");
    let puzzle = daily(&device);
    miss(&mut tab, &puzzle);
    let mut tab = tab.reloaded();
    device.date.replace("2027-01-16".into());
    tab.solve(&puzzle);
    assert_eq!(
        tab.puzzle().detail,
        "With 1 mistake or hint. 2-day streak. Today’s puzzle is ready too."
    );
    let mut tab = tab.reloaded();
    tab.solve(&daily(&device));
    assert_eq!(
        tab.puzzle().detail,
        "At the first try. 2-day streak. Today’s other puzzle is waiting."
    );
}

#[test]
fn a_rush_ends_at_the_fifth_miss_or_with_its_time_and_keeps_its_best() {
    let mut tab = Device::default().open("puzzles/rush");
    let pack = pack();
    tab.choose("Start");
    for _ in 0..7 {
        let puzzle = tab.shown_puzzle(&pack);
        tab.solve(&puzzle);
        tab.wait(200);
    }
    for left in (1..=5).rev() {
        assert_eq!(
            (tab.puzzle().pips.filled, tab.puzzle().title.as_str()),
            (left, "Rush: 7")
        );
        let puzzle = tab.shown_puzzle(&pack);
        miss(&mut tab, &puzzle);
        tab.wait(1_200);
    }
    assert_eq!(tab.standing(), "A new personal best!; Solved 7; Missed 5; Best 7");
    tab.choose("Go again");
    let puzzle = tab.shown_puzzle(&pack);
    tab.pass_time(180_000);
    tab.solve(&puzzle);
    assert_eq!(tab.standing(), "Time is up; Solved 0; Missed 0; Best 7");
}

#[test]
fn a_reload_takes_a_puzzle_up_where_it_stood() {
    let puzzle = pack().find("11dde879").unwrap().open().unwrap();
    let mut tab = Device::default().open("puzzles?id=11dde879");
    tab.make(puzzle.solution[0]);
    tab = tab.reloaded();
    tab.choose("Hint");
    let before = tab.puzzle();
    let mut tab = tab.reloaded();
    assert_eq!(
        (tab.puzzle().headline.as_str(), tab.puzzle().board),
        ("Win in 1 move", before.board)
    );
    tab.make(puzzle.solution[2]);
    assert_eq!(tab.puzzle().detail, "With 1 mistake or hint.");
}

#[test]
fn a_rush_outlasts_a_reload_with_its_puzzle_its_misses_and_its_clock() {
    let mut tab = Device::default().open("puzzles/rush");
    let pack = pack();
    tab.choose("Start");
    tab.solve_shown(&pack);
    tab.wait(200);
    let before = tab.puzzle().board;
    let mut tab = tab.reloaded();
    assert_eq!(
        (tab.puzzle().title.as_str(), tab.puzzle().board),
        ("Rush: 1", before.clone())
    );
    let puzzle = tab.shown_puzzle(&pack);
    miss(&mut tab, &puzzle);
    let tab = tab.reloaded();
    assert!(tab.puzzle().pips.filled == 4 && tab.puzzle().board != before);
    tab.pass_time(179_000);
    assert_eq!(
        tab.reloaded().standing(),
        "A new personal best!; Solved 1; Missed 1; Best 1"
    );
}

#[test]
fn skipping_goes_on_through_the_shelf() {
    let mut tab = Device::default().open("puzzles");
    let mut boards = Vec::new();
    tab.choose("Pente");
    for _ in 0..10 {
        assert!(!boards.contains(&tab.puzzle().board) && tab.puzzle().subtitle.starts_with("Pente"));
        boards.push(tab.puzzle().board);
        tab.choose("Skip");
    }
}

#[test]
fn a_lesson_is_complete_only_when_every_step_is_solved_in_whatever_order() {
    let lesson = lesson::read(include_str!("../../../../../static/content/lessons.txt"))
        .unwrap()
        .remove(0);
    let device = Device::default();
    let total = lesson.exercises.len();
    let mut tab = device.open(&format!("lessons?id={}&step={total}", lesson.id));
    tab.make(lesson.exercises[total - 1].answers[0]);
    assert!(tab.puzzle().headline != "Lesson complete!");
    for exercise in &lesson.exercises[..total - 1] {
        assert_eq!(device.open("lessons").tile("Next:").meter.unwrap().percent, 0);
        tab.choose("Continue");
        tab = tab.reloaded();
        tab.make(exercise.answers[0]);
    }
    assert!(device.open("lessons").tile("Next:").meter.unwrap().percent > 0);
}

#[test]
fn a_lesson_stops_saying_that_a_move_loses_once_it_is_off_the_board() {
    let lessons = lesson::read(include_str!("../../../../../static/content/lessons.txt")).unwrap();
    let mut steps = lessons
        .iter()
        .flat_map(|lesson| lesson.exercises.iter().zip(1..).map(move |step| (lesson, step)));
    let (lesson, step, wrong) = steps
        .find_map(|(lesson, (exercise, step))| {
            let loses = |&played: &_| throughline_rules::threats::exposure(exercise.game.position(), played) == 1;
            let mut wrong = exercise
                .game
                .legal_moves()
                .into_iter()
                .filter(|played| !exercise.answers.contains(played));
            Some((lesson, step, wrong.find(loses)?))
        })
        .unwrap();
    let mut tab = Device::default().open(&format!("lessons?id={}&step={step}", lesson.id));
    tab.make(wrong);
    tab.wait(600);
    assert!(tab.puzzle().headline.starts_with("That loses"));
    tab.wait(2_300);
    assert!(tab.puzzle().headline.starts_with("Step"));
}

#[test]
fn every_lesson_takes_each_of_its_answers_and_no_other_move() {
    let mut tab = Device::default().open("lessons");
    tab.choose("Next:");
    for lesson in lesson::read(include_str!("../../../../../static/content/lessons.txt")).unwrap() {
        for (exercise, step) in lesson.exercises.iter().zip(1..) {
            let here = Route::from(Address::Lesson {
                id: lesson.id.clone(),
                step,
            });
            if let Some(wrong) = exercise
                .game
                .legal_moves()
                .into_iter()
                .find(|played| !exercise.answers.contains(played))
            {
                tab.make(wrong);
                assert_eq!(tab.puzzle().verdict, Some("wrong"), "{} {step}", lesson.id);
            }
            for &answer in &exercise.answers {
                for route in [Route::home(), here.clone()] {
                    tab.send(Input::Replace(route));
                }
                tab.make(answer);
                assert_eq!(tab.puzzle().verdict, Some("right"), "{} {step}", lesson.id);
            }
            tab.choose(if step < lesson.exercises.len() {
                "Continue"
            } else {
                "Next lesson"
            });
        }
    }
    assert_eq!(tab.tile("Every lesson").meter.unwrap().percent, 100);
}

#[test]
fn only_a_modes_first_game_offers_its_lesson() {
    let mut tab = Device::default().open("play/vanish?vs=bot");
    tab.choose("Lesson");
    assert_eq!(tab.puzzle().title, "Counting ahead");
    tab.send(Input::Leave);
    tab.act(GameAction::Resign);
    tab.act(GameAction::BeginAgain);
    assert_eq!(tab.play().controls[2].label, "Restart");
}

#[test]
fn a_hint_picks_the_piece_that_it_means_and_a_losing_move_says_so() {
    let mut tab = Device::default().open("lessons?id=order-chaos&step=2");
    tab.act(BoardInput::Type("e3".into()));
    assert_eq!(tab.puzzle().detail, "Order wins! 5 in a row.");
    for _ in 0..2 {
        tab.wait(2_300);
    }
    tab.choose("Hint");
    tab.act(BoardInput::Type("e3".into()));
    assert_eq!(tab.puzzle().verdict, Some("right"));
}

#[test]
fn content_that_cannot_be_fetched_says_so_and_comes_on_a_retry() {
    let device = Device::default();
    device.has_files.set(false);
    let mut tab = device.open("puzzles");
    let message = tab.screen::<Placeholder>();
    device.has_files.set(true);
    tab.send(message.actions[0].input.clone().unwrap());
    assert_eq!(tab.page().title, "Puzzles");
    for url in [
        "puzzles?id=nothing",
        "lessons?id=classic&step=9",
        "lessons?id=classic&step=0",
    ] {
        assert!(
            device.open(url).app.view().title.starts_with("There is no such page"),
            "{url}"
        );
    }
}
