//! A store that fails or crashes, an update that must wait, and a screen that must not sleep.

use throughline_harness::{Device, Tab};
use throughline_protocol::store::{Reply, StorageError};
use throughline_shell::{Event, Notice, ShellAction};

fn notices(tab: &Tab) -> Vec<String> {
    tab.app
        .view()
        .notices
        .into_iter()
        .map(|notice| notice.text)
        .filter(|text| !text.contains("chievement"))
        .collect()
}

/// Opening another tab to look would save it.
fn has_unsaved(device: &Device) -> bool {
    device.local.borrow().keys().any(|key| key.contains("unsaved"))
}

#[test]
fn a_store_that_keeps_crashing_says_so_and_saves_the_game_when_tried_again() {
    let device = Device::default();
    device.has_store.set(false);
    let mut tab = device.open("play/classic?vs=friend");
    tab.press("a1 a2 b1 b2 c1");
    for _ in 0..8 {
        tab.tell(Event::StoreCrashed);
    }
    assert_eq!(notices(&tab), [""; 0]);
    tab.tell(Event::StoreCrashed);
    assert!(notices(&tab)[0].starts_with("Saving has stopped"));
    device.has_store.set(true);
    assert!(has_unsaved(&device));
    tab.act(ShellAction::SaveAgain);
    assert!(!has_unsaved(&device));
    assert_eq!((device.games_stored(), notices(&tab)), (1, vec![]));
}

#[test]
fn a_page_that_comes_back_saves_what_its_stopped_store_missed_however_often() {
    let device = Device::default();
    let mut tab = device.open("play/classic?vs=friend");
    device.has_store.set(false);
    tab.press("a1 a2 b1 b2 c1");
    for _ in 0..20 {
        tab.tell(Event::Thawed);
    }
    device.has_store.set(true);
    assert!(has_unsaved(&device));
    tab.tell(Event::Thawed);
    assert!(!has_unsaved(&device));
    assert_eq!((device.games_stored(), notices(&tab)), (1, vec![]));
}

#[test]
fn crashes_that_are_far_apart_never_add_up() {
    let mut tab = Device::default().open("");
    for _ in 0..20 {
        tab.wait(60_000);
        tab.tell(Event::StoreCrashed);
        assert_eq!(notices(&tab), [""; 0]);
    }
}

#[test]
fn a_dismissed_failure_is_told_again_only_after_saving_has_worked() {
    let mut tab = Device::default().open("play/classic?vs=friend");
    let full = || Event::Store(Reply::Failed(StorageError::Full).into());
    tab.tell(full());
    tab.act(ShellAction::Dismiss(Notice::CannotSave));
    tab.tell(full());
    assert_eq!(notices(&tab), [""; 0]);
    tab.press("a1 a2 b1 b2 c1");
    tab.tell(full());
    assert!(notices(&tab)[0].starts_with("Storage is full"));
}

#[test]
fn the_screen_stays_awake_only_while_a_clock_runs_in_sight() {
    let mut tab = Device::default().open("play/classic?vs=friend");
    tab.press("a1 a2");
    assert!(!tab.app.view().keeps_awake);
    let mut tab = Device::default().open("play/classic?vs=friend&clock=blitz");
    tab.press("a1 a2");
    for is_visible in [true, false, true] {
        tab.tell(Event::Visible(is_visible));
        assert_eq!(tab.app.view().keeps_awake, is_visible);
    }
    tab.press("b1 b2 c1");
    assert!(!tab.app.view().keeps_awake);
}

#[test]
fn an_update_waits_for_the_end_of_a_rush() {
    let mut tab = Device::default().open("puzzles/rush");
    tab.choose("Start");
    tab.tell(Event::UpdateReady);
    assert_eq!((tab.app.view().keeps_awake, notices(&tab)), (true, vec![]));
    tab.wait(600_000);
    assert!(!tab.app.view().keeps_awake);
    assert!(notices(&tab).contains(&"A new version is ready.".to_owned()));
}
