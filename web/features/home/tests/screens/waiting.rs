//! What Home offers to do now.

use throughline_feature_home::view::HomeView;
use throughline_harness::online::{devices, pass};
use throughline_harness::{Device, Event, Tab};

fn starts(tab: &Tab) -> Vec<String> {
    tab.screen::<HomeView>()
        .starts
        .iter()
        .map(|card| format!("{}: {}", card.title, card.text))
        .collect()
}

#[test]
fn a_first_visit_starts_one_of_three_games_in_a_tap_and_a_later_one_offers_that_again() {
    let device = Device::default();
    let mut tab = device.open("");
    assert_eq!(starts(&tab), ["Play: Classic", "Play: Connect Four", "Play: Gomoku 15"]);
    tab.send(tab.screen::<HomeView>().starts[1].input.clone());
    assert_eq!(
        (tab.play().title.as_str(), tab.play().headline.as_str()),
        ("Connect Four", "Your turn")
    );
    assert_eq!(starts(&device.open("")), ["Play: Connect Four · Easy bot"]);
}

#[test]
fn the_next_stage_opens_its_briefing_over_the_map() {
    let mut tab = Device::default().open("");
    tab.send(tab.screen::<HomeView>().stage.input.clone());
    assert_eq!(
        (tab.url(), tab.app.view().sheet.unwrap().title.as_str()),
        ("journey", "First reflection")
    );
    tab.choose("Cancel");
    assert_eq!((tab.url(), tab.app.view().sheet), ("journey", None));
}

#[test]
fn the_shortcut_resumes_the_latest_game_or_else_shows_home() {
    let device = Device::default();
    assert_eq!(device.open("resume").url(), "");
    device.open("play/classic?vs=friend").press("a1");
    let mut stage = device.open("journey?stage=pip-1");
    stage.choose("Play");
    stage.press("b2");
    let tab = device.open("resume");
    assert_eq!(
        (tab.play().title.as_str(), tab.words().as_str()),
        ("First reflection", "b2")
    );
}

#[test]
fn it_says_who_is_online_without_an_account_and_asks_seldom() {
    let devices: [Device; 2] = devices();
    let mut seeker = devices[0].open("online");
    seeker.visit("online/casual?id=pente");
    pass(&mut [&mut seeker], 5_000);
    let mut tab = devices[1].open("");
    assert_eq!(tab.screen::<HomeView>().online.text, "1 online now · 1 waiting to play");
    let asked = devices[1].server.requests.get();
    for route in ["modes", ""] {
        tab.visit(route);
        tab.wait(600_000);
        assert_eq!(devices[1].server.requests.get(), asked + u32::from(route.is_empty()));
    }
    tab.visit("modes");
    tab.visit("");
    tab.visit("modes");
    tab.visit("");
    assert_eq!(devices[1].server.requests.get(), asked + 2);
}

#[test]
fn a_site_with_no_server_is_asked_once_until_the_connection_changes() {
    let device = Device::default();
    device.server.is_down.set(true);
    let mut tab = device.open("");
    tab.wait(600_000);
    tab.tell(Event::Visible(true));
    assert_eq!(device.server.requests.get(), 1);
    tab.tell(Event::Online);
    assert_eq!(device.server.requests.get(), 2);
}
