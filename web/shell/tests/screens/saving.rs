//! What is kept when a tab is killed, or storage fails.

use throughline_core::{Input, Preference};
use throughline_game::GameAction;
use throughline_harness::Device;
use throughline_shell::Event;

const X_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn a_first_win_is_announced_even_if_the_store_had_not_yet_answered() {
    let device = Device::default();
    device.has_store.set(false);
    let mut tab = device.open("play/classic?vs=bot&level=1");
    for (own, reply) in [("a1", "b1"), ("a2", "b2")] {
        tab.press(own);
        tab.bot_plays(reply);
    }
    tab.press("a3");
    device.has_store.set(true);
    assert!(
        tab.reloaded()
            .app
            .view()
            .notices
            .iter()
            .any(|notice| notice.text.contains("Confetti"))
    );
}

#[test]
fn a_game_finished_before_the_store_answers_is_stored_at_the_next_launch() {
    let device = Device::default();
    device.has_store.set(false);
    device.open("play/classic?vs=friend").press(X_WINS);
    device.has_store.set(true);
    assert_eq!(device.games_stored(), 1);
    assert_eq!(device.games_stored(), 1);
}

#[test]
fn the_store_restores_what_local_storage_lost() {
    let device = Device::default();
    let mut tab = device.open("play/grid-6?vs=friend");
    tab.send(Input::Set(Preference::Name(0), " Zoë\n".into()));
    tab.press("a1 b1");
    device.local.borrow_mut().clear();
    let tab = device.open("play/grid-6?vs=friend");
    assert_eq!(
        (tab.words().as_str(), tab.play().headline.as_str()),
        ("a1 b1", "\u{2068}Zoë\u{2069}’s turn")
    );
}

#[test]
fn a_full_disk_is_reported_and_caught_up_on_later() {
    let device = Device::default();
    device.disk.fill_after(Some(0));
    let mut tab = device.open("play/classic?vs=friend");
    tab.press(X_WINS);
    assert!(tab.app.view().notices[0].text.contains("cannot be saved"));
    device.disk.fill_after(None);
    tab.act(GameAction::BeginAgain);
    tab.press(X_WINS);
    assert_eq!((tab.app.view().notices.len(), device.games_stored()), (0, 2));
}

#[test]
fn a_damaged_session_is_kept_and_reported_and_the_rest_opens() {
    let device = Device::default();
    device.open("play/classic?vs=friend").press("b2");
    device
        .local
        .borrow_mut()
        .insert("throughline.session.0bad".into(), "{\"v\":1,\"ga".into());
    let tab = device.open("play/classic?vs=friend");
    assert_eq!(tab.words(), "b2");
    assert!(
        tab.app.view().notices[0]
            .text
            .starts_with("One saved record is damaged")
    );
    assert!(device.local.borrow().contains_key("throughline.session.0bad"));
}

#[test]
fn an_update_waits_for_the_game_to_end() {
    let mut tab = Device::default().open("play/classic?vs=friend");
    tab.press("a1");
    tab.tell(Event::UpdateReady);
    assert_eq!(tab.app.view().notices, []);
    tab.press("a2 b1 b2 c1");
    assert_eq!(tab.app.view().notices[0].text, "A new version is ready.");
}
