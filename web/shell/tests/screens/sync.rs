//! When the page syncs.

use throughline_core::{Input, Preference, Route};
use throughline_feature_account::{Action as AccountAction, Form};
use throughline_feature_home::view::HomeView;
use throughline_harness::{Device, Tab};
use throughline_shell::Event;

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn signed_in(device: &Device) -> Tab {
    let mut tab = device.open("account");
    tab.act(AccountAction::Submit(
        Form::Register,
        vec!["Ada".into(), "correct horse".into()],
    ));
    tab.send(Input::Go(Route::home()));
    tab
}

fn sync_status(tab: &Tab) -> String {
    let home = tab.screen::<HomeView>();
    home.sync.button.label.clone()
}

#[test]
fn an_offline_edit_goes_up_by_itself_and_the_tries_back_off() {
    let device = Device::default();
    let mut tab = signed_in(&device);
    assert_eq!(sync_status(&tab), "Synced");
    device.server.is_down.set(true);
    device.server.requests.set(0);
    tab.send(Input::Set(Preference::Avatar, "owl".into()));
    for _ in 0..600 {
        tab.wait(1_000);
    }
    assert_eq!(sync_status(&tab), "Offline, saved on this device");
    assert!(
        (8..=12).contains(&device.server.requests.get()),
        "{} tries in ten minutes",
        device.server.requests.get()
    );
    device.server.is_down.set(false);
    tab.wait(300_000);
    assert_eq!(sync_status(&tab), "Synced");
}

#[test]
fn a_game_that_a_killed_tab_left_unsaved_goes_with_the_account_that_played_it() {
    let device = Device::default();
    let mut tab = signed_in(&device);
    device.has_store.set(false);
    device.open("play/classic?vs=friend").press(X_WINS);
    device.has_store.set(true);
    tab.notice_other_tabs();
    tab.act(AccountAction::Submit(Form::SignOut, Vec::new()));
    assert_eq!(device.games_stored(), 0);
    tab.act(AccountAction::Submit(
        Form::SignIn,
        vec!["Ada".into(), "correct horse".into()],
    ));
    assert_eq!(device.games_stored(), 1);
}

#[test]
fn one_tab_polls_for_all_and_a_hidden_one_does_not_poll() {
    let device = Device::default();
    let mut tabs = [signed_in(&device), device.open(""), device.open("")];
    let minutes = |tabs: &mut [Tab]| {
        device.server.requests.set(0);
        for _ in 0..10 {
            tabs[0].pass_time(60_010);
            for tab in tabs.iter_mut() {
                tab.tell(Event::Wake);
            }
        }
        device.server.requests.get()
    };
    assert_eq!(minutes(&mut tabs), 10);
    for tab in tabs.iter_mut() {
        tab.tell(Event::Visible(false));
    }
    assert_eq!(minutes(&mut tabs), 0);
}
