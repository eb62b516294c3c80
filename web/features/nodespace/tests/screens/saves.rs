//! Nodespace's saves: damaged, in two tabs, and on two devices.

use throughline_feature_nodespace::Command;
use throughline_harness::nodespace::won_game;
use throughline_harness::visited::{AccountAction, Form};
use throughline_harness::{Device, Tab};
use throughline_territory::{Game, Kind};

/// Opens the contract that is under way, after a sync.
fn resume(device: &Device) -> Tab {
    device.open("").wait(10_000);
    device.open("nodespace/board")
}

/// A phone that has played three turns of a Marathon, and a tablet on the same account.
fn pair() -> (Device, Device, Game) {
    let phone = Device::default();
    let game = won_game(Kind::Marathon, 4, |_| true);
    let mut tab = phone.open("nodespace");
    tab.earn(50);
    tab.accept(game.contract.offer);
    tab.follow(&game, 1..=3);
    let tablet = phone.twin();
    (phone, tablet, game)
}

fn turn(tab: &Tab) -> String {
    tab.board().turn.value.split('/').next().unwrap().to_owned()
}

#[test]
fn a_marathon_goes_back_and_forth_between_devices_and_is_paid_once() {
    let (phone, tablet, game) = pair();
    // An action that could still be taken back gives way to a turn that was ended.
    resume(&phone).take_words("fortify:B");
    resume(&tablet).follow(&game, 4..=20);
    resume(&tablet);
    let mut tab = resume(&phone);
    assert_eq!(turn(&tab), "21");
    tab.follow(&game, 21..=100);
    assert_eq!(tab.board().state, "won");
    let summaries =
        [&phone, &tablet].map(|device| (resume(device), device.open("nodespace/summary").nodespace_text()).1);
    assert_eq!(summaries[0], summaries[1]);
    assert_eq!(
        summaries[0]
            .split("Recent contracts")
            .nth(1)
            .unwrap()
            .matches("Supremacy Marathon")
            .count(),
        1
    );
    for device in [phone, tablet] {
        assert!(
            !device.local.borrow().keys().any(|key| key.contains("nodespace")),
            "finished saves are cleared away"
        );
    }
}

#[test]
fn a_second_device_offers_to_resume_a_contract_until_it_is_over() {
    let (phone, tablet, game) = pair();
    let opened = |device: &Device| (device.open("").wait(10_000), device.open("resume").url().to_owned()).1;
    assert_eq!(opened(&tablet), "nodespace");
    resume(&phone).follow(&game, 4..=100);
    assert_eq!([opened(&phone), opened(&tablet)], ["", ""]);
}

#[test]
fn when_both_played_on_the_player_picks_and_the_other_line_is_kept_for_study() {
    let (phone, tablet, game) = pair();
    phone.server.is_down.set(true);
    resume(&phone).follow(&game, 4..=8);
    resume(&tablet).take_words("wait wait");
    phone.server.is_down.set(false);
    resume(&phone);
    let mut tab = resume(&tablet);
    assert_eq!(
        [tab.nodespace_page().title, resume(&phone).nodespace_page().title],
        ["Choose a line"; 2]
    );
    let text = tab.nodespace_text();
    assert_eq!(
        resume(&phone).nodespace_text(),
        text,
        "both devices number the lines alike"
    );
    tab.push(
        text.lines()
            .find(|line| line.contains("Turn 6"))
            .unwrap()
            .split(':')
            .next()
            .unwrap(),
    );
    tab.take_words("wait");
    resume(&tablet);

    let mut tab = resume(&phone);
    assert_eq!(turn(&tab), "7");
    tab.take_words("wait");
    assert_eq!(turn(&tab.reloaded()), "8");
    for device in [phone, tablet] {
        assert!(
            device
                .open("nodespace/study")
                .nodespace_text()
                .starts_with("Supremacy Marathon T4: Set aside · Asymmetric · Unfinished, turn 9")
        );
    }
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_the_last_whole_round_goes_on() {
    let device = Device::default();
    let game = won_game(Kind::Control, 1, |_| true);
    let mut tab = device.open("nodespace");
    tab.accept(game.contract.offer);
    tab.follow(&game, 1..=2);
    tab.take_words("fortify:B");
    let key = format!("throughline.nodespace.save.{}", tab.saved_contract().id);
    let save = tab.saved_contract().save();
    // This would be a legal game, but for the checksum.
    let damaged = save.replace("B #", ". #");
    assert!(Game::from_line(damaged.split(" #").next().unwrap()).is_ok());
    device.local.borrow_mut().insert(key, damaged.clone());

    let mut tab = tab.reloaded();
    assert!(
        tab.app.view().notices[0]
            .text
            .starts_with("One saved record is damaged.")
    );
    assert_eq!((turn(&tab).as_str(), tab.board().state), ("3", "player"));
    tab.follow(&game, 3..=99);
    assert!(device.local.borrow().values().any(|value| *value == damaged));
    assert!(
        device
            .open("nodespace/summary")
            .nodespace_text()
            .contains("Download a damaged save")
    );
}

#[test]
fn a_second_tab_follows_and_a_store_that_never_answers_loses_nothing() {
    let device = Device::default();
    let game = won_game(Kind::Control, 1, |_| true);
    let mut tab = device.open("nodespace");
    tab.accept(game.contract.offer);
    let mut other = tab.reloaded();
    device.has_store.set(false);
    tab.follow(&game, 1..=4);
    tab.take_words("fortify:B");
    other.notice_other_tabs();
    other.command(Command::Undo);
    other.follow(&game, 5..=99);
    device.has_store.set(true);
    assert!(
        device
            .open("nodespace/summary")
            .nodespace_text()
            .starts_with("Played: 1\nWon: 100%")
    );
    assert_eq!(device.open("nodespace/study").nodespace_text().lines().count(), 1);
}

#[test]
fn an_accounts_contract_leaves_the_device_with_it() {
    let (phone, ..) = pair();
    let mut tab = phone.open("account");
    tab.act(AccountAction::Submit(Form::SignOut, Vec::new()));
    tab.wait(10_000);
    assert_eq!(phone.open("nodespace/board").nodespace_page().title, "Nothing here");
    assert_eq!(phone.open("nodespace").nodespace_page().standing[0].value, "0");
}

#[test]
fn version_1_saves_and_facts_open_whole() {
    let device = Device::default();
    let saves = include_str!("../../../../../tests/fixtures/v1/nodespace-saves.txt");
    for save in saves.lines() {
        let game = Game::load(save).unwrap();
        assert_eq!(game.save(), save);
        device
            .local
            .borrow_mut()
            .insert(format!("throughline.nodespace.save.{}", game.id), save.to_owned());
    }
    assert!(
        device
            .open("nodespace/summary")
            .nodespace_text()
            .starts_with("Played: 9\nWon: 88%\nCredits: 8015")
    );

    let device = Device::default();
    for (line, number) in include_str!("../../../../../tests/fixtures/v1/nodespace-facts.jsonl")
        .lines()
        .zip(0..)
    {
        device
            .local
            .borrow_mut()
            .insert(format!("throughline.unsaved.{number}"), line.to_owned());
    }
    let mut tab = device.open("nodespace/study");
    let lines = [
        "As played · Adaptive · Abandoned on turn 2",
        "Set aside · Adaptive · Unfinished, turn 3",
    ];
    assert_eq!(
        tab.nodespace_text(),
        lines.map(|line| format!("Network Severance T3: {line}")).join("\n")
    );
    tab.push("Network Severance T3");
    assert!(tab.nodespace_text().contains("Bookmarks\nTurn 2"));
    assert!(
        device
            .open("nodespace/summary")
            .nodespace_text()
            .starts_with("Played: 1\nWon: 0%")
    );
}
