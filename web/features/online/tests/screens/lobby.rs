//! The lobby, and a wait that goes on behind other screens.

use throughline_core::ui::Placeholder;
use throughline_core::{PushCommand, PushEvent, ServiceEvent};
use throughline_feature_online::view::{Pulse, SeekList};
use throughline_game::GameView;
use throughline_harness::online::{devices, pass};
use throughline_harness::solo::custom_blocks;
use throughline_harness::{Device, Event, Tab};

use crate::support::*;

fn seats(tab: &Tab) -> Vec<String> {
    let lists = custom_blocks::<SeekList>(&tab.page());
    lists
        .iter()
        .flat_map(|list| &list.seeks)
        .map(|seek| seek.terms.clone())
        .collect()
}

fn answer(tab: &mut Tab, is_yes: bool) {
    let question = tab.app.view().notices.remove(0);
    tab.send(
        if is_yes {
            question.action.unwrap()
        } else {
            question.dismiss
        }
        .input
        .unwrap(),
    );
}

/// The first has made a move against the offered bot when the second takes their seat.
fn interrupted(devices: &[Device; 2]) -> [Tab; 2] {
    let [mut one, mut two] = devices.each_ref().map(|device| device.open("online"));
    one.visit("online/casual?id=classic");
    pass(&mut [&mut one, &mut two], 22_000);
    one.choose("Easy bot");
    one.press("b2");
    pass(&mut [&mut one, &mut two], 1_000);
    two.choose("Classic ·");
    pass(&mut [&mut one, &mut two], 0);
    assert!(
        toasts(&one)[0].ends_with("is here to play Classic."),
        "{:?}",
        toasts(&one)
    );
    [one, two]
}

#[test]
fn looking_makes_no_account_and_one_tap_takes_a_seat() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = devices.each_ref().map(|device| device.open("online"));
    one.visit("online/casual?id=pente");
    pass(&mut [&mut one, &mut two], 4_000);
    assert_eq!((seats(&one).len(), seats(&two).len()), (0, 1));
    assert_eq!(custom_blocks::<Pulse>(&two.page())[0].text, "2 online · 0 playing");
    assert!(shown(&two).contains("gives this device a guest account"));
    two.choose("Pente ·");
    pass(&mut [&mut one, &mut two], 0);
    assert_eq!([&one, &two].map(|tab| tab.play().title.clone()), ["Pente"; 2]);
}

#[test]
fn quick_play_waits_for_every_ticked_game() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = devices.each_ref().map(|device| device.open("online"));
    one.choose("Gomoku");
    one.choose("Quick play");
    two.visit("online/casual?id=gomoku-15");
    pass(&mut [&mut one, &mut two], 3_000);
    assert!(seats(&two)[0].ends_with("or Connect Four"), "{:?}", seats(&two));
    two.visit("online/casual?id=connect-four");
    pass(&mut [&mut one, &mut two], 1_500);
    assert_eq!([&one, &two].map(|tab| tab.play().title.clone()), ["Connect Four"; 2]);
}

#[test]
fn a_player_who_is_asked_plays_and_comes_back_to_the_game_that_they_left() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = interrupted(&devices);
    assert_eq!(one.words(), "b2");
    answer(&mut one, true);
    pass(&mut [&mut one, &mut two], 0);
    let [mut one, mut two] = begun([one, two]);
    two.choose("Resign");
    two.choose("Resign");
    pass(&mut [&mut one, &mut two], 0);
    one.choose("Go back");
    assert_eq!(
        (one.words().as_str(), one.play().opponent.name.as_str()),
        ("b2", "Easy bot")
    );
}

#[test]
fn a_player_who_declines_keeps_their_game_and_the_other_waits_again() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = interrupted(&devices);
    answer(&mut one, false);
    pass(&mut [&mut one, &mut two], 1_000);
    assert!(one.has_open::<GameView>() && toasts(&one).iter().all(|text| !text.contains("here to play")));
    assert!(shown(&two).contains("Looking for an opponent"));
}

#[test]
fn a_wait_ends_when_it_is_cancelled_forgotten_overnight_or_taken_over_by_another_tab() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = devices.each_ref().map(|device| device.open("online"));
    one.visit("online/casual?id=pente");
    one.choose("Cancel");
    pass(&mut [&mut one, &mut two], 1_000);
    assert_eq!((one.url(), seats(&two).len()), ("online", 0));

    one.visit("online/casual?id=pente");
    one.visit("settings");
    pass(&mut [&mut one, &mut two], 1_000);
    assert_eq!(seats(&two).len(), 1);
    one.tell(Event::Visible(false));
    one.pass_time_everywhere(8 * 3_600_000);
    one.tell(Event::Visible(true));
    pass(&mut [&mut one, &mut two], 7_000);
    assert_eq!(
        (toasts(&one), seats(&two).len()),
        (vec!["You are no longer waiting for a game.".to_owned()], 0)
    );

    one.visit("online/casual?id=pente");
    let mut newer = one.reloaded();
    pass(&mut [&mut one, &mut newer], 1_000);
    assert_eq!(one.screen::<Placeholder>().title, "You are playing elsewhere");
}

#[test]
fn asking_to_be_told_makes_the_account_and_then_asks_the_browser() {
    let mut tab = device_with_push().open("online");
    set(&mut tab, "Tell me when someone wants a game", "");
    pass(&mut [&mut tab], 0);
    assert!(tab.push_commands.contains(&PushCommand::Subscribe("key".into())));
    assert!(shown(&tab).contains("is_on: true"));
    tab.tell(ServiceEvent::Push(PushEvent::Denied).into());
    assert!(shown(&tab).contains("is_on: false"));
}
