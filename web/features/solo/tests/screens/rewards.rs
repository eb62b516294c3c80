//! Achievements, the collection, and solo progress on two devices.

use throughline_core::ui::BlockPage;
use throughline_core::{Input, MatchOptions, Preference, Route, SoloGame};
use throughline_feature_solo::{Action, Address, Preview};
use throughline_game::GameAction;
use throughline_harness::nodespace::won_game;
use throughline_harness::solo::{dailies, pack};
use throughline_harness::visited::HomeView;
use throughline_harness::visited::{AccountAction, Form, ProfileView};
use throughline_harness::{Device, Tab, offered_inputs};
use throughline_progress::Day;
use throughline_rules::{Game, MODES};
use throughline_solo::lesson;
use throughline_solo::rewards::{ACHIEVEMENTS, Achievement};
use throughline_territory::{Kind, Personality};

fn go(tab: &mut Tab, url: &str) {
    tab.send(Input::Go(Route::new(url)));
}

fn on_day(device: &Device, day: u32) {
    device.date.replace(Day(21_000 + day).to_string());
}

fn solve_daily(tab: &mut Tab, device: &Device, day: u32) {
    on_day(device, day);
    go(tab, "puzzles/daily");
    tab.solve(&dailies().on(Day(21_000 + day)).unwrap());
    go(tab, "");
}

fn solve_puzzles(tab: &mut Tab, range: std::ops::Range<usize>) {
    for listed in &pack().0[range] {
        go(tab, &format!("puzzles?id={}", listed.id));
        tab.solve(&listed.open().unwrap());
    }
}

fn learn(tab: &mut Tab, range: std::ops::Range<usize>) {
    for lesson in &lesson::read(include_str!("../../../../../static/content/lessons.txt")).unwrap()[range] {
        for (exercise, step) in lesson.exercises.iter().zip(1..) {
            tab.send(
                Address::Lesson {
                    id: lesson.id.clone(),
                    step,
                }
                .into(),
            );
            tab.make(exercise.answers[0]);
        }
    }
}

/// Plays both sides of a whole line, with the player in seat 1.
fn replay(tab: &mut Tab, line: &str) {
    let game: Game = line.parse().unwrap();
    for &played in game.moves() {
        if tab.job.is_some() {
            tab.bot_plays(&game.word(played))
        } else {
            tab.make(played)
        }
    }
    assert_eq!(tab.play().headline, "You win!", "{line}");
}

fn clear_stages(tab: &mut Tab, range: std::ops::Range<usize>) {
    for line in &Vec::from_iter(include_str!("../../../../../engine/mining/tests/data/stage-wins.txt").lines())[range] {
        let (id, game) = line.split_once(' ').unwrap();
        go(tab, "journey");
        tab.act(Action::Start(SoloGame::Stage(id.into())));
        replay(tab, game);
    }
}

fn win_challenge(tab: &mut Tab, device: &Device, day: u32) {
    on_day(device, day);
    go(tab, "arcade");
    tab.choose("Daily challenge");
    tab.win();
}

fn rush(tab: &mut Tab, score: u32) {
    go(tab, "puzzles/rush");
    tab.choose("Start");
    for _ in 0..score {
        tab.solve_shown(&pack());
        tab.wait(200);
    }
}

fn start(tab: &mut Tab, url: &str) {
    let options = MatchOptions::of_route(&Route::new(url)).unwrap();
    tab.start_game(&options);
}

/// Every page that shows solo progress.
fn pages(device: &Device) -> Vec<BlockPage> {
    [
        "journey",
        "puzzles",
        "puzzles/rush",
        "lessons",
        "arcade",
        "arcade/run",
        "progress",
        "collection",
    ]
    .map(|url| device.open(url).page())
    .into()
}

#[test]
fn play_alone_reaches_every_achievement_and_every_item() {
    let device = Device::default();
    let mut tab = device.open("progress");
    assert_eq!(tab.standing(), "XP 0; Achievements 0");
    tab.earn(50);
    for personality in [Personality::Defensive, Personality::Adaptive] {
        tab.win_contract(&won_game(Kind::Control, 3, |offer| offer.personality() == personality));
    }
    for _ in 0..5 {
        tab.win_contract(&won_game(Kind::Encirclement, 2, |_| true));
    }
    tab.win_contract(&won_game(Kind::Marathon, 4, |_| true));
    // The store catches up at the end, which is far quicker than after each of two thousand facts.
    device.has_store.set(false);
    clear_stages(&mut tab, 0..42);
    learn(&mut tab, 0..21);
    solve_puzzles(&mut tab, 572..1_072);
    for day in 0..30 {
        solve_daily(&mut tab, &device, day);
    }
    for day in 0..12 {
        win_challenge(&mut tab, &device, day);
    }
    rush(&mut tab, 12);
    go(&mut tab, "arcade");
    tab.choose("Gauntlet");
    for _ in 0..6 {
        tab.win();
        tab.choose("Next game");
    }
    go(&mut tab, "arcade/run");
    while tab.tiles().iter().filter(|tile| tile.input.is_none()).count() < 5 || !tab.standing().starts_with("The boss")
    {
        tab.climb();
    }
    for mode in MODES
        .iter()
        .filter(|mode| ["misere", "wild-4", "gomoku-pro"].contains(&mode.key))
    {
        start(&mut tab, &format!("play/{}?vs=bot&level=1&opening=free", mode.key));
        tab.win();
    }
    start(&mut tab, "play/pente?vs=bot&level=1");
    replay(
        &mut tab,
        "pente a1 b1 a3 c1 d1 b3 a5 c3 d3 b5 a7 c5 d5 b7 a9 c7 d7 b9 m13 c9 d9",
    );
    start(&mut tab, "play/grid-6?vs=bot&level=1&seat=1&turn=2");
    replay(
        &mut tab,
        "grid-6,turn=2 a1 f1 a2 f3 a3 a4 b1 f5 c1 d1 b3 e5 c3 d3 b6 d5 f6 c5",
    );
    for _ in 0..230 {
        start(&mut tab, "play/classic?vs=bot&level=6&clock=blitz&handicap=-1");
        replay(&mut tab, "classic a1 c2 b1 a3 c1");
    }
    device.has_store.set(true);

    let mut tab = device.open("progress");
    let waiting = Vec::from_iter(
        tab.tiles()
            .into_iter()
            .skip(1)
            .filter(|tile| !tile.is_done)
            .map(|tile| (tile.title, tile.meter)),
    );
    assert_eq!(
        (waiting, tab.tiles().len() - 1, tab.tiles()[0].title.as_str()),
        (vec![], ACHIEVEMENTS.len(), "Level 50")
    );
    go(&mut tab, "collection");
    for (kind, &name) in Preference::WORN
        .iter()
        .flat_map(|&kind| kind.choices()[1..].iter().map(move |name| (kind, name)))
    {
        assert!(
            kind.choices().len() > 6 && Achievement::behind(kind.key(), name).is_some(),
            "{name}"
        );
        tab.act(Preview { kind, name });
        tab.choose("Use");
        let is_on_page = tab
            .app
            .view()
            .root_attributes
            .contains(&(&*format!("data-{}", kind.key()).leak(), name.into()));
        assert!(is_on_page || kind == Preference::Title, "{name}");
    }
    assert!(device.open("profile").screen::<ProfileView>().title.as_deref() == Some("Legend"));
}

#[test]
fn an_item_can_be_tried_but_not_worn_until_it_is_earned_and_then_the_player_is_told() {
    let mut tab = Device::default().open("collection");
    let can_wear = |tab: &mut Tab| {
        go(tab, "collection");
        tab.choose("Celebrations");
        tab.choose("Confetti");
        offered_inputs(&tab.app.view()).contains(&Input::Set(Preference::Celebration, "confetti".into()))
    };
    assert!(!can_wear(&mut tab));
    start(&mut tab, "play/classic?vs=bot&level=2&clock=blitz");
    replay(&mut tab, "classic a1 a2 b1 b2 c1");
    assert_eq!(tab.play().owner.earnings.as_ref().unwrap().xp, 25);
    assert_eq!(
        tab.app.view().notices[0].text,
        "Achievement: Off the mark. It unlocks Confetti in your collection."
    );
    assert_eq!(tab.reloaded().app.view().notices, []);
    tab.wait(7_000);
    assert!(tab.app.view().notices.is_empty() && can_wear(&mut tab));
}

#[test]
fn a_streak_against_a_level_ends_with_a_loss_and_keeps_its_best() {
    let mut tab = Device::default().open("");
    for wins in [true, true, true, false, true] {
        start(&mut tab, "play/classic?vs=bot&level=3");
        if wins {
            replay(&mut tab, "classic a1 a2 b1 b2 c1")
        } else {
            tab.act(GameAction::Resign)
        }
    }
    go(&mut tab, "progress");
    let is_medium = |record: &_| format!("{record:?}").contains(r#"name: "Medium", counts: ["4", "0", "1", "1 (3)"]"#);
    assert!(tab.page().blocks.iter().any(is_medium));
}

#[test]
fn two_devices_that_play_apart_merge_to_what_one_would_show() {
    // The halves overlap, so that doing a thing on both devices is seen to count once.
    let first = |device: &Device| {
        let mut tab = device.open("");
        for day in 1..=5 {
            solve_daily(&mut tab, device, day);
        }
        clear_stages(&mut tab, 0..4);
        solve_puzzles(&mut tab, 0..8);
        learn(&mut tab, 0..2);
        win_challenge(&mut tab, device, 5);
        go(&mut tab, "arcade");
        tab.choose("Gauntlet");
        tab.win();
    };
    let second = |device: &Device| {
        device.set_time(5_000_000);
        let mut tab = device.open("");
        solve_daily(&mut tab, device, 6);
        clear_stages(&mut tab, 4..7);
        solve_puzzles(&mut tab, 5..12);
        learn(&mut tab, 1..4);
        rush(&mut tab, 3);
        win_challenge(&mut tab, device, 6);
        device.set_time(9_000_000);
        go(&mut tab, "arcade/run");
        for _ in 0..4 {
            tab.climb();
        }
    };
    let alone = Device::default();
    let phone = Device::default();
    let mut tablet = Device::default();
    tablet.server = phone.server.clone();
    first(&alone);
    second(&alone);
    first(&phone);
    second(&tablet);
    assert_ne!(pages(&tablet), pages(&alone));

    let submit = |device: &Device, form| {
        let mut tab = device.open("account");
        tab.act(AccountAction::Submit(form, vec!["Ada".into(), "correct horse".into()]));
        tab.wait(10_000);
    };
    submit(&phone, Form::Register);
    submit(&tablet, Form::SignIn);
    on_day(&phone, 6);
    phone.set_time(10_000_000);
    phone.open("").wait(10_000);
    assert_eq!(pages(&phone), pages(&alone));
    assert_eq!(pages(&tablet), pages(&alone));
    assert_eq!(phone.open("").screen::<HomeView>().today.streak, "6-day streak");
}
