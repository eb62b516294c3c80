//! The daily challenge, the gauntlet and runs, as a player meets them.

use throughline_board::BoardInput;
use throughline_core::{Input, Route, SoloGame};
use throughline_feature_solo::{Action, Address};
use throughline_game::GameAction;
use throughline_harness::visited::HomeView;
use throughline_harness::{Device, Event, Tab};
use throughline_progress::Day;
use throughline_rules::Game;

fn make_a_move(tab: &mut Tab) {
    if let Some(job) = tab.job.clone() {
        let game: Game = job.line.parse().unwrap();
        tab.bot_plays(&game.word(game.legal_moves()[0]));
    }
    tab.act(BoardInput::Type(tab.play().entry.clone().unwrap().example));
}

fn unfinished(tab: &mut Tab) -> Vec<(String, Input)> {
    tab.send(Input::Go(Route::home()));
    let home = tab.screen::<HomeView>();
    home.unfinished
        .iter()
        .map(|(card, discard)| (card.text.clone(), discard.input.clone().unwrap()))
        .collect()
}

#[test]
fn only_the_first_finished_challenge_counts() {
    let mut tab = Device::default().open("arcade");
    tab.choose("Daily challenge");
    assert!(tab.play().controls[..2].iter().all(|help| help.input.is_none()));
    assert_eq!(tab.play().controls[2].label, "Lesson");
    tab.act(GameAction::Resign);
    tab.choose("Try again");
    assert!(tab.play().controls[..3].iter().all(|help| help.input.is_none()));
    tab.win();
    assert!(tab.play().detail.ends_with("Your first game counts, with 0."));
    tab.choose("Continue");
    assert_eq!(tab.standing(), "Today’s score 0; Streak 1; Best streak 1");
}

#[test]
fn a_challenge_that_is_finished_the_next_morning_keeps_that_days_streak() {
    let device = Device::default();
    let mut tab = device.open("arcade");
    tab.choose("Daily challenge");
    device.date.replace("2027-01-16".into());
    tab.act(GameAction::Resign);
    device.date.replace("2027-01-17".into());
    assert!(device.open("arcade").standing().ends_with("Streak 2; Best streak 2"));
}

#[test]
fn a_challenges_head_start_counts_in_its_xp() {
    for (wanted, percent) in [(1, 80), (-1, 120)] {
        let challenge = |day: &Day| throughline_solo::arcade::Challenge::of(*day);
        let is_wanted = |day: &Day| challenge(day).head_start == wanted && challenge(day).encounter.pace.is_none();
        let day = (21_000..).map(Day).find(is_wanted).unwrap();
        let device = Device::default();
        device.date.replace(day.to_string());
        let mut tab = device.open("arcade");
        device.has_store.set(false);
        tab.act(Action::Start(SoloGame::Challenge(day)));
        tab.win();
        let xp = 10 * u32::from(challenge(&day).encounter.level) * percent / 100;
        assert!(
            device
                .local
                .borrow()
                .values()
                .any(|entry| entry.contains(&format!(r#"\"xp\":{xp},"#))),
            "{wanted}"
        );
    }
}

#[test]
fn a_gauntlet_costs_a_life_for_each_loss_and_resumes_its_game() {
    let mut tab = Device::default().open("arcade");
    tab.choose("Gauntlet");
    tab.win();
    tab.choose("Next game");
    tab.act(BoardInput::Type(tab.play().entry.clone().unwrap().example));
    let begun = tab.words();
    tab.act(GameAction::Undo);
    tab.send(Address::Arcade.into());
    tab.choose("Gauntlet");
    assert!(!begun.is_empty() && tab.words() == begun);
    let mut old_offers = Vec::new();
    for lives in [2, 1, 0] {
        tab.act(GameAction::Resign);
        old_offers.extend(tab.play().controls[2].input.clone().filter(|_| lives > 0));
        assert_eq!(tab.reloaded().play().owner.pips.as_ref().unwrap().filled, lives);
        tab.choose(if lives > 0 { "Next game" } else { "Arcade" });
    }
    assert!(tab.tile("Gauntlet").text.ends_with("Best: 1."));
    for offer in old_offers {
        tab.send(offer);
        assert_eq!(tab.page().title, "Arcade");
    }
}

#[test]
fn an_arcade_games_card_says_so_and_throwing_it_away_is_a_loss() {
    let mut tab = Device::default().open("arcade");
    tab.choose("Gauntlet");
    make_a_move(&mut tab);
    let (text, discard) = unfinished(&mut tab).remove(0);
    assert!(text.starts_with("Arcade"));
    tab.send(discard);
    tab.choose("Resign");
    assert!(unfinished(&mut tab).is_empty());
    tab.send(Address::Arcade.into());
    assert_eq!(tab.tile("Gauntlet").pips.unwrap().filled, 2);
}

#[test]
fn an_old_results_offer_leads_to_the_gauntlet_that_is_going_on() {
    let mut tab = Device::default().open("arcade");
    tab.choose("Gauntlet");
    for _ in 0..2 {
        tab.act(GameAction::Resign);
        tab.choose("Next game");
    }
    tab.act(GameAction::Resign);
    let again = tab.play().controls[2].input.clone().unwrap();
    tab.send(again.clone());
    tab.act(GameAction::Resign);
    tab.send(again);
    assert_eq!(tab.play().owner.pips.as_ref().unwrap().filled, 2);
}

#[test]
fn an_abandoned_runs_fight_goes_with_it_in_every_window() {
    let mut tab = Device::default().open("arcade/run");
    tab.choose("Begin a run");
    for _ in 0..3 {
        tab.send(tab.tiles().into_iter().find_map(|tile| tile.input).unwrap());
    }
    make_a_move(&mut tab);
    let mut other = tab.reloaded();
    assert_eq!(unfinished(&mut other).len(), 1);
    other.send(Address::Run.into());
    other.act(Action::NewRun);
    assert!(unfinished(&mut other).is_empty());
    tab.notice_other_tabs();
    tab.tell(Event::Local(vec![("throughline.news".into(), Some("1".into()))]));
    assert_eq!(tab.page().title, "Arcade");
}

#[test]
fn a_run_is_climbed_to_its_boss_with_a_reload_at_every_step() {
    let mut tab = Device::default().open("arcade/run");
    tab.choose("Begin a run");
    while !tab.standing().starts_with("The boss is beaten!") {
        let before = tab.page();
        tab = tab.reloaded();
        assert_eq!(tab.page(), before);
        tab.climb();
    }
    tab.send(Address::Arcade.into());
    assert!(tab.tile("Run").text.ends_with("Most floors: 8."));
}
