//! One phone and two people, and a browser that may clear the site's storage.

use pollster::block_on;
use throughline_board::BoardInput;
use throughline_core::ui::Button;
use throughline_core::{Input, Route};
use throughline_feature_account::sheets::FormView;
use throughline_feature_account::view::AccountView;
use throughline_feature_account::{Action, Form};
use throughline_harness::visited::{HomeAction, HomeView, Safeguard, SoloAction};
use throughline_harness::{Device, Event, Tab, offered_inputs};
use throughline_store::{Storage, Table};

const PASSWORD: &str = "correct horse";

const DAY_MS: u64 = 86_400_000;

fn submit(device: &Device, form: Form, values: &[&str]) -> Tab {
    let mut tab = device.open("account");
    tab.act(Action::Open(form.clone()));
    tab.act(Action::Submit(
        form,
        values.iter().map(|&value| value.to_owned()).collect(),
    ));
    tab
}

fn unfinished(tab: &mut Tab) -> usize {
    tab.send(Input::CloseSheet);
    tab.send(Input::Go(Route::home()));
    let home = tab.screen::<HomeView>();
    home.unfinished.len()
}

fn finish_game(device: &Device) -> Tab {
    let mut tab = device.open("play/classic?vs=friend");
    tab.press("a1 a2 b1 b2 c1");
    tab
}

fn leave_games_unfinished(device: &Device) {
    finish_game(device);
    device.open("play/pente?vs=friend").press("g7 h7");
    let mut tab = device.open("arcade");
    tab.act(SoloAction::PlayGauntlet);
    let first_cell = offered_inputs(&tab.app.view())
        .into_iter()
        .find(|input| matches!(input, Input::Send(_, message) if message.read::<BoardInput>().is_some()));
    tab.send(first_cell.unwrap());
    device
        .local
        .borrow_mut()
        .insert("throughline.nodespace.notes.7".into(), "her notes".into());
}

fn everything_local(device: &Device) -> String {
    format!("{:?}", device.local.borrow())
}

fn main_actions(tab: &Tab) -> Vec<Button> {
    let account = tab.screen::<AccountView>();
    account.main_actions.clone()
}

#[test]
fn what_an_account_leaves_unfinished_is_hidden_from_others_and_is_there_again_at_sign_in() {
    let device = Device::default();
    submit(&device, Form::Register, &["Ada", PASSWORD]);
    leave_games_unfinished(&device);
    let mut stale = device.open("play/pente?vs=friend");
    assert_eq!(unfinished(&mut device.open("")), 2);

    assert_eq!(unfinished(&mut submit(&device, Form::SignOut, &[])), 0);
    stale.notice_other_tabs();
    assert!(stale.has_open::<HomeView>());
    assert!(
        !["session.", "pente", "her notes"]
            .iter()
            .any(|mark| everything_local(&device).contains(mark))
    );
    submit(&device, Form::Register, &["Bob", PASSWORD]);
    assert_eq!(unfinished(&mut device.open("")), 0);
    let series = device.open("play/classic?vs=friend").play();
    assert_eq!(series, Device::default().open("play/classic?vs=friend").play());
    device.open("play/wild?vs=friend").press("a1");
    submit(&device, Form::SignOut, &[]);

    assert_eq!(unfinished(&mut submit(&device, Form::SignIn, &["Ada", PASSWORD])), 2);
    assert_eq!(device.open("play/pente?vs=friend").words(), "g7 h7");
    assert_ne!(device.open("play/classic?vs=friend").play(), series);
    assert!(everything_local(&device).contains("her notes") && !everything_local(&device).contains("wild"));
}

#[test]
fn a_page_that_was_killed_while_signing_out_hands_nothing_on() {
    let device = Device::default();
    submit(&device, Form::Register, &["Ada", PASSWORD]);
    leave_games_unfinished(&device);
    device.open("");
    let before = device.local.borrow().clone();
    submit(&device, Form::SignOut, &[]);
    device.local.replace(before);
    for _ in 0..2 {
        assert_eq!(unfinished(&mut device.open("")), 0);
    }
}

#[test]
fn losing_local_storage_after_a_sign_out_loses_no_unfinished_game() {
    let device = Device::default();
    submit(&device, Form::Register, &["Ada", PASSWORD]);
    submit(&device, Form::SignOut, &[]);
    device.open("play/pente?vs=friend").press("g7 h7");
    device.local.borrow_mut().clear();
    assert_eq!(unfinished(&mut device.open("")), 1);
}

#[test]
fn the_device_that_deletes_an_account_keeps_nothing_of_it() {
    let device = Device::default();
    submit(&device, Form::Register, &["Ada", PASSWORD]);
    leave_games_unfinished(&device);
    assert_eq!(unfinished(&mut submit(&device, Form::Delete, &[PASSWORD])), 0);
    let rows = Table::ALL
        .into_iter()
        .flat_map(|table| block_on(device.disk.scan(table, "")).unwrap());
    assert_eq!(Vec::from_iter(rows.map(|(key, _)| key)), ["identity"]);
    assert!(
        !["session.", "pente", "her notes", "Ada"]
            .iter()
            .any(|mark| everything_local(&device).contains(mark))
    );
}

#[test]
fn a_sign_out_made_offline_reaches_the_server_by_itself() {
    let device = Device::default();
    submit(&device, Form::Register, &["Ada", PASSWORD]);
    device.server.is_down.set(true);
    submit(&device, Form::SignOut, &[]);
    let mut tab = device.open("");
    let waiting = || block_on(device.disk.count(Table::Meta, "revoke/")).unwrap();
    assert_eq!(waiting(), 1);
    device.server.is_down.set(false);
    tab.tell(Event::Online);
    assert_eq!(waiting(), 0);
}

#[test]
fn a_device_whose_account_is_gone_is_offered_three_ways_on() {
    let device = Device::default();
    finish_game(&device);
    submit(&device, Form::Register, &["Ada", PASSWORD]);
    device.server.edge.databases.borrow_mut().clear();
    let labels = Vec::from_iter(
        main_actions(&device.open("account"))
            .into_iter()
            .map(|button| button.label),
    );
    assert_eq!(labels, ["Sign in", "Keep this progress as a guest", "Export a backup"]);
    submit(&device, Form::KeepAsGuest, &[]);
    assert_eq!(
        (device.games_stored(), main_actions(&device.open("account")).len()),
        (1, 2)
    );
}

#[test]
fn recovery_codes_that_were_closed_can_be_shown_again_until_the_account_leaves() {
    let device = Device::default();
    let mut tab = submit(&device, Form::Register, &["Ada", PASSWORD]);
    let shown = tab.app.view().sheet.unwrap();
    tab.send(Input::CloseSheet);
    tab.send(main_actions(&tab).pop().unwrap().input.unwrap());
    assert!(shown.needs_answer && tab.app.view().sheet == Some(shown));
    tab.act(Action::Submit(Form::SignOut, Vec::new()));
    tab.act(Action::ShowCodes);
    assert_eq!(tab.app.view().sheet, None);
}

#[test]
fn persistence_is_asked_for_again_when_it_could_be_granted() {
    let device = Device::default();
    assert_eq!(
        (device.open("").asked_to_persist, finish_game(&device).asked_to_persist),
        (0, 1)
    );
    assert_eq!(finish_game(&device).asked_to_persist, 0);
    device.set_time(8 * DAY_MS);
    assert_eq!(finish_game(&device).asked_to_persist, 1);
    for times in [1, 0] {
        let mut tab = device.open("");
        tab.tell(Event::Installed);
        assert_eq!(tab.asked_to_persist, times);
    }
}

#[test]
fn where_persistence_is_refused_a_player_with_real_progress_is_led_to_an_account_once() {
    let device = Device::default();
    let home = |is_granted| {
        let mut tab = device.open("");
        tab.tell(Event::Persisted(is_granted));
        let home = tab.screen::<HomeView>();
        (home.safeguard.is_some(), tab)
    };
    for _ in 0..5 {
        assert!(!home(false).0);
        finish_game(&device);
    }
    let (is_offered, mut tab) = home(false);
    assert!(is_offered && !home(true).0);
    tab.act(HomeAction::Safeguard(Safeguard::CreateAccount));
    assert_eq!(
        tab.app
            .view()
            .sheet
            .unwrap()
            .form
            .as_ref()
            .unwrap()
            .downcast::<FormView>()
            .unwrap()
            .form,
        Form::Register
    );
    assert!(!home(false).0);
}
