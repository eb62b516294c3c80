//! Rooms on a host's own terms, courtesies, chat, conditional moves and club evenings.

use throughline_core::Input;
use throughline_core::ui::Widget;
use throughline_feature_online::Action;
use throughline_feature_online::view::ChatView;
use throughline_harness::online::{devices, pass};
use throughline_harness::solo::custom_blocks;
use throughline_harness::{Device, Event, Tab};

use crate::support::*;

/// Opens the room of the form on show, and has a guest come by its link.
fn sit_down(mut host: Tab, device: &Device) -> [Tab; 2] {
    host.choose("Open the room");
    let mut guest = device.open(host.url());
    guest.act(Action::Connect);
    let mut tabs = [host, guest];
    pass(&mut tabs.each_mut(), 0);
    tabs
}

fn said(chat: &ChatView) -> Vec<String> {
    chat.bubbles
        .iter()
        .map(|bubble| format!("{} {}", bubble.kind, bubble.text))
        .collect()
}

fn on_page(tab: &Tab) -> Vec<String> {
    said(&custom_blocks::<ChatView>(&tab.page())[0])
}

#[test]
fn a_room_takes_a_board_a_handicap_an_opener_and_a_clock() {
    let devices: [Device; 2] = devices();
    let mut host = devices[0].open("online/room?id=grid-9");
    for (field, choice) in [
        ("Size", "+"),
        ("Head start", "-"),
        ("First move", "You"),
        ("Clock", "Your own"),
        ("Time per player", "-"),
    ] {
        set(&mut host, field, choice);
    }
    assert!(
        host.url().contains("clock=") && host.url().contains("size=10"),
        "{}",
        host.url()
    );
    let [host, guest] = sit_down(host, &devices[1]);
    let board = guest.play().board.clone();
    let marks = board
        .rows
        .iter()
        .flat_map(|row| row.iter())
        .filter(|cell| cell.piece.is_some())
        .count();
    assert_eq!(
        (host.play().headline.as_str(), board.layout.shape.width, marks),
        ("Your turn", 10, 1)
    );
}

#[test]
fn a_rated_room_takes_its_ladders_terms_and_has_no_takebacks() {
    let devices: [Device; 2] = devices();
    let mut host = devices[0].open("online/room?id=grid-6&clock=none&handicap=1&seat=1");
    set(&mut host, "Rated", "");
    let [mut host, guest] = begun(sit_down(host, &devices[1]));
    assert_eq!(
        (guest.play().subtitle.as_str(), guest.play().owner.tally.as_str()),
        ("Private · Rated", "1200?")
    );
    host.choose("More");
    assert_eq!(host.app.view().sheet.unwrap().rows[0].input, None);
}

#[test]
fn a_move_is_taken_back_by_consent_and_an_onlooker_is_let_in() {
    let devices: [Device; 3] = devices();
    let [mut host, mut guest] = begun(sit_down(devices[0].open("online/room?id=classic&seat=1"), &devices[1]));
    host.press("b2");
    pass(&mut [&mut host, &mut guest], 0);
    host.choose("More");
    host.choose("Ask for a takeback");
    pass(&mut [&mut host, &mut guest], 0);
    assert!(guest.play().detail.ends_with("asks to take their move back."));
    guest.choose("Allow");
    host.choose("More");
    set(&mut host, "Let others watch", "");
    let mut onlooker = devices[2].open(&host.url().replace("join/", "online/watch?id="));
    pass(&mut [&mut host, &mut guest, &mut onlooker], 0);
    assert_eq!([&host, &guest, &onlooker].map(Tab::words), ["a3 c3"; 3]);
    assert!(
        host.app
            .view()
            .sheet
            .unwrap()
            .rows
            .iter()
            .any(|row| row.label == "Share a link for watching")
    );
}

#[test]
fn a_rooms_chat_is_counted_read_and_reported_without_leaving_the_game() {
    let devices: [Device; 2] = devices();
    let [mut host, mut guest] = begun(sit_down(devices[0].open("online/room?id=classic"), &devices[1]));
    host.choose("Chat");
    host.act(Action::Say("<b>hi</b>".into()));
    pass(&mut [&mut host, &mut guest], 0);
    guest.choose("Chat 1");
    let chat = guest
        .app
        .view()
        .sheet
        .unwrap()
        .form
        .as_ref()
        .and_then(Widget::downcast::<ChatView>)
        .unwrap();
    assert_eq!(said(&chat), ["theirs <b>hi</b>"]);
    guest.send(
        chat.buttons
            .iter()
            .find(|button| button.label == "Report")
            .unwrap()
            .input
            .clone()
            .unwrap(),
    );
    for label in ["Send the report", "Block", "Block"] {
        guest.choose(label);
    }
    pass(&mut [&mut host, &mut guest], 0);
    assert!(guest.play().board.result.is_none() && guest.play().controls.iter().any(|button| button.label == "Chat"));
}

#[test]
fn a_message_that_fails_is_kept_and_is_read_only_while_in_view() {
    let devices: [Device; 2] = devices();
    let [mut ada, mut bo] = friends(&devices);
    ada.choose("More for Bo");
    ada.choose("Chat");
    ada.device.server.is_down.set(true);
    ada.act(Action::Say("one".into()));
    assert_eq!(on_page(&ada), ["unsent one"]);
    ada.device.server.is_down.set(false);
    ada.choose("Try again");
    pass(&mut [&mut ada, &mut bo], 0);
    assert_eq!(
        (on_page(&ada), toasts(&bo)),
        (vec!["own one".into()], vec!["Ada has written to you.".into()])
    );
    bo.send(bo.app.view().notices[0].action.clone().unwrap().input.unwrap());
    bo.tell(Event::Visible(false));
    ada.act(Action::Say("two".into()));
    pass(&mut [&mut ada, &mut bo], 0);
    assert_eq!(on_page(&bo).len(), 1);
    bo.tell(Event::Visible(true));
    pass(&mut [&mut ada, &mut bo], 0);
    assert_eq!(on_page(&bo), ["theirs one", "theirs two"]);
    bo.choose("Delete");
    bo.choose("Delete");
    assert_eq!((on_page(&bo).len(), on_page(&ada).len()), (0, 2));
}

#[test]
fn a_planned_answer_is_played_and_the_next_game_is_one_tap_away() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = mail_game(&devices);
    two.choose("Plan answers");
    for line in ["a1 c3", "a1 b2"] {
        two.press(line);
        two.choose("Save");
    }
    two.choose("Plans: 1");
    two.send(Input::CloseSheet);
    two.choose("Done");
    one.press("a1");
    pass(&mut [&mut one, &mut two], 0);
    assert_eq!([one.words(), two.words()], ["a1 b2"; 2]);

    two.visit("online/room?id=pente&clock=2&seat=2");
    two.choose("Make an invitation");
    let first = one.url().to_owned();
    one.visit(two.url());
    pass(&mut [&mut one, &mut two], 0);
    one.press("j10");
    pass(&mut [&mut one, &mut two], 0);
    one.choose("Next game");
    assert_eq!(one.url(), first);
}

#[test]
fn a_round_robin_is_opened_joined_by_its_link_and_won() {
    let devices: [Device; 2] = devices();
    let mut host = devices[0].open("tournaments");
    host.choose("New round robin");
    set(&mut host, "Starts in", "5 min");
    host.choose("Open the round robin");
    let mut guest = devices[1].open(host.url());
    pass(&mut [&mut host, &mut guest], 0);
    guest.choose("Enter");
    pass(&mut [&mut host, &mut guest], 301_000);
    let [mut host, mut guest] = begun([host, guest]);
    guest.act(Action::Resign { and_leave: false });
    pass(&mut [&mut host, &mut guest], 0);
    let winner = host.play().owner.name.clone();
    guest.choose("Tournament");
    pass(&mut [&mut host, &mut guest], 0);
    assert_eq!(
        (guest.page().title.as_str(), guest.standing()),
        ("Classic round robin", format!("{winner} wins"))
    );
}
