//! Online play through its screens, against the real service in memory.

use throughline_core::ui::{Block, Listing, Placeholder};
use throughline_core::{Channel, Input, Preference, ServiceEvent, SocketEvent};
use throughline_feature_online::view::EntryView;
use throughline_feature_online::{Action, EntryKind, OnlineSheet, Page};
use throughline_game::GameAction;
use throughline_harness::online::{devices, pass};
use throughline_harness::solo::custom_blocks;
use throughline_harness::visited::{AccountAction, AnalysisView, Form, FormView, HistoryView};
use throughline_harness::{Device, Event, Tab};
use throughline_protocol::live::{ClientFrame, Emote};

/// The opener first.
fn paired(devices: &[Device], queue: &str) -> [Tab; 2] {
    let mut tabs = [0, 1].map(|index| devices[index].open("online"));
    for tab in tabs.iter_mut() {
        tab.visit(queue);
    }
    pass(&mut tabs.each_mut(), 0);
    tabs.sort_by_key(|tab| tab.play().headline != "Your turn");
    tabs
}

fn play_out(tabs: &mut [Tab; 2], words: &str) {
    for word in words.split(' ') {
        tabs.iter_mut()
            .find(|tab| tab.play().headline == "Your turn")
            .unwrap()
            .press(word);
        pass(&mut tabs.each_mut(), 0);
    }
}

fn control(tab: &mut Tab, label: &str) {
    tab.send(
        tab.play()
            .controls
            .iter()
            .find(|button| button.label == label)
            .and_then(|button| button.input.clone())
            .expect(label),
    );
}

fn message(tab: &Tab) -> String {
    let message = tab.screen::<Placeholder>();
    message.title.clone()
}

fn history(device: &Device) -> Vec<String> {
    let history = device.open("history").screen::<HistoryView>();
    let Listing::Ready(games) = &history.games else {
        return Vec::new();
    };
    games
        .iter()
        .map(|game| format!("{} {}", game.result, game.card.text.split(' ').next().unwrap()))
        .collect()
}

#[test]
fn a_ranked_game_is_rated_recorded_once_and_readable_offline() {
    let devices: [Device; 2] = devices();
    let mut tabs = paired(&devices, "online/ranked?id=grid-6");
    assert_eq!(tabs[0].play().owner.tally, "1200?");
    play_out(&mut tabs, "a1 b1 a2 b2 a3 b3 a4");
    assert_eq!(
        (
            tabs[0].play().headline.as_str(),
            tabs[1].play().owner.tally.replace(['\u{2066}', '\u{2069}'], "")
        ),
        ("You win!", "1038 (−162)".into())
    );
    let winner = tabs[0].device.clone();
    tabs[0].visit("online/ladder?id=grid-6");
    winner.server.is_down.set(true);
    let page = format!("{:?}", winner.open("online/ladder?id=grid-6").page());
    assert!(
        ["1362?", "Placement: 1 of 5", "This is what was last seen.", "Season 1"]
            .iter()
            .all(|part| page.contains(part)),
        "{page}"
    );
    assert_eq!(
        [history(&winner), history(&tabs[1].device)],
        [["Won Guest"], ["Lost Guest"]]
    );
    let mut german = winner.open("");
    german.send(Input::Set(Preference::Language, "de".into()));
    assert_eq!(history(&winner), ["Gewonnen Gast"]);
    german.send(Input::Set(Preference::Language, "en".into()));

    winner.server.is_down.set(false);
    let mut tab = winner.open("account");
    tab.act(AccountAction::Open(Form::SignIn));
    assert!(
        tab.app.view().sheet.unwrap().paragraphs[1]
            .text
            .contains("cannot move to another account")
    );
}

#[test]
fn a_move_shows_at_once_is_sent_again_after_a_drop_and_yields_to_the_server() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = paired(&devices, "online/casual?id=classic");
    one.loses_frames = true;
    one.press("b2");
    assert_eq!((one.words().as_str(), two.words().as_str()), ("b2", ""));
    pass(&mut [&mut one, &mut two], 12_000);
    assert_eq!(one.play().headline, "Reconnecting…");
    one.loses_frames = false;
    pass(&mut [&mut one, &mut two], 14_000);
    assert_eq!(two.words(), "b2");

    // The opponent resigns while this move is on its way.
    two.press("a1");
    pass(&mut [&mut one, &mut two], 0);
    two.send(Action::Send(ClientFrame::Resign).into());
    one.loses_frames = true;
    one.press("c3");
    assert_eq!(one.words(), "b2 a1 c3");
    one.read_sockets();
    assert_eq!(
        (one.words().as_str(), one.play().headline.as_str()),
        ("b2 a1", "You win!")
    );
}

#[test]
fn any_way_out_of_a_game_asks_first_and_no_tab_gives_help_meanwhile() {
    let devices: [Device; 2] = devices();
    let mut tabs = paired(&devices, "online/ranked?id=ultimate");
    play_out(&mut tabs, "e5 d4");
    let [mut one, mut two] = tabs;
    assert_eq!(
        message(&one.device.open("analysis?game=ultimate")),
        "Not during your game"
    );
    let mut account = one.device.open("account");
    account.act(AccountAction::Open(Form::SignIn));
    assert_eq!(
        account
            .app
            .view()
            .sheet
            .unwrap()
            .form
            .as_ref()
            .unwrap()
            .downcast::<FormView>()
            .unwrap()
            .submit
            .input,
        None
    );
    let mut other = one.device.open("play/ultimate?vs=friend");
    other.studies = true;
    other.act(GameAction::Hint);
    assert_eq!(
        (other.play().controls[1].label.as_str(), &other.play().controls[1].input),
        ("Hint", &None)
    );
    for way_out in [Input::Leave, Page::Hub.into()] {
        one.send(way_out);
        assert_eq!(
            (
                one.app.view().sheet.unwrap().title.as_str(),
                one.play().headline.as_str()
            ),
            ("Leave and resign?", "Your turn")
        );
        one.send(Input::CloseSheet);
    }
    one.send(Input::Leave);
    one.send(Action::Resign { and_leave: true }.into());
    pass(&mut [&mut one, &mut two], 0);
    assert_eq!(
        (one.page().title.as_str(), two.play().headline.as_str()),
        ("Online", "You win!")
    );
    assert!(one.device.open("analysis").has_open::<AnalysisView>());
}

#[test]
fn a_dropped_player_is_counted_down_and_finds_the_forfeit_in_their_history() {
    let devices: [Device; 2] = devices();
    let mut tabs = paired(&devices, "online/casual?id=grid-6");
    play_out(&mut tabs, "a1 b1");
    let [mut one, mut two] = tabs;
    two.drop_socket();
    pass(&mut [&mut one], 5_000);
    assert_eq!(one.play().opponent.note, "Away: 40 s");
    assert_eq!(one.play().players().map(|player| player.tally.as_str()), ["", "You"]);
    pass(&mut [&mut one], 40_000);
    assert!(one.play().detail.ends_with("Claim the win, or keep waiting."));
    control(&mut one, "Claim win");
    one.read_sockets();
    assert!(one.play().detail.ends_with("did not come back in time."));
    two.device.open("online");
    assert_eq!(history(&two.device), ["Lost Guest"]);
}

#[test]
fn a_room_is_joined_by_its_code_and_a_newer_tab_displaces_the_older() {
    let [host, guest, third] = devices();
    let mut one = host.open("online/room?id=quantum&clock=none");
    one.choose("Open the room");
    one.read_sockets();
    let code = one
        .page()
        .blocks
        .iter()
        .find_map(|block| {
            if let Block::Codes(view) = block {
                view.qr.as_ref().map(|_| view.codes[0].clone())
            } else {
                None
            }
        })
        .unwrap();
    assert!(host.open("online").tile("Private room").text.starts_with(&code));
    let mut two = guest.open("online");
    two.send(Action::Submit(EntryKind::RoomCode, "nonsense!".into()).into());
    assert!(custom_blocks::<EntryView>(&two.page())[0].error.is_some());
    two.send(
        Action::Submit(
            EntryKind::RoomCode,
            format!(" {} ", code.to_lowercase().replace('-', " ").replace('0', "o")),
        )
        .into(),
    );
    let mut stranger = third.open(&format!("join/{code}"));
    let mut newer = one.reloaded();
    assert_eq!(message(&stranger), "You are invited to a game");
    pass(&mut [&mut two, &mut newer, &mut one], 0);
    stranger.send(Action::Connect.into());
    pass(&mut [&mut stranger], 0);
    assert_eq!(
        [message(&stranger), message(&one)],
        ["This room is private", "You are playing elsewhere"]
    );

    let hello = Input::from(Action::Send(ClientFrame::Emote { emote: Emote::Hello }));
    for (setting, shown) in [("off", None), ("on", Some("Hello!".to_owned()))] {
        two.send(Input::Set(Preference::Emotes, setting.into()));
        newer.send(Input::open_sheet(OnlineSheet::Emotes));
        newer.send(hello.clone());
        two.read_sockets();
        assert_eq!(two.play().opponent.callout, shown);
    }
    let mut tabs = [newer, two];
    for cells in ["a1 b1", "a2 b2"] {
        tabs.iter_mut()
            .find(|tab| tab.play().headline == "Your turn")
            .unwrap()
            .press(cells);
        pass(&mut tabs.each_mut(), 0);
    }
    let [mut newer, mut two] = tabs;
    control(&mut newer, "Offer draw");
    two.read_sockets();
    control(&mut two, "Accept draw");
    for tab in [&mut newer, &mut two] {
        tab.read_sockets();
        control(tab, "Rematch");
    }
    pass(&mut [&mut two, &mut newer], 0);
    assert_eq!(
        (
            two.play().board.result,
            two.play().opponent.score.as_ref().map(|score| score.0)
        ),
        (None, Some(0))
    );
    assert_eq!(history(&guest), ["Drawn Guest"]);
}

#[test]
fn a_search_sleeps_while_its_page_is_hidden() {
    let devices: [Device; 2] = devices();
    let [mut hidden, mut other] = devices.each_ref().map(|device| device.open("online"));
    hidden.visit("online/ranked?id=grid-6");
    hidden.tell(Event::Visible(false));
    other.visit("online/ranked?id=grid-6");
    pass(&mut [&mut hidden, &mut other], 30_000);
    assert!(format!("{:?}", other.page()).contains("Looking for an opponent"));
    hidden.tell(Event::Visible(true));
    pass(&mut [&mut hidden, &mut other], 0);
    assert!(
        [other, hidden]
            .iter()
            .any(|tab| tab.play().owner.note.starts_with("Called off in 45 s"))
    );
}

#[test]
fn a_game_that_the_opponent_calls_off_leads_back_to_the_search() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = paired(&devices, "online/ranked?id=grid-6");
    let clocks = |tab: &Tab| tab.play().players().map(|player| player.clock);
    let before = clocks(&one);
    one.press("a1");
    pass(&mut [&mut one, &mut two], 20_000);
    assert_eq!(clocks(&one), before);
    control(&mut two, "Call off");
    two.choose("Call off");
    pass(&mut [&mut one, &mut two], 0);
    assert_eq!(message(&two), "The game is called off");
    assert!(format!("{:?}", one.page()).contains("Looking for an opponent"));
    assert!(one.app.view().notices[0].text.contains("first in line"));
    assert!(devices.iter().all(|device| history(device).is_empty()));
}

#[test]
fn a_frame_that_cannot_be_read_asks_for_an_update() {
    let mut tab = Device::default().open("online");
    tab.visit("online/casual?id=classic");
    tab.read_sockets();
    let id = tab.sockets[Channel::Wait as usize].as_ref().unwrap().0;
    let event = SocketEvent::Text(r#"{"type":"news"}"#.into());
    tab.tell(
        ServiceEvent::Socket {
            channel: Channel::Wait,
            id,
            event,
        }
        .into(),
    );
    assert_eq!(
        (message(&tab).as_str(), &tab.sockets[Channel::Wait as usize]),
        ("Please update", &None)
    );
}

#[test]
fn a_win_is_not_announced_and_a_resignation_is_not_lost_on_a_stalled_socket() {
    for resigns in [false, true] {
        let devices: [Device; 2] = devices();
        let mut tabs = paired(&devices, "online/casual?id=classic");
        play_out(&mut tabs, "a1 b1 a2 b2");
        tabs[0].loses_frames = true;
        if resigns {
            tabs[0].send(Action::Resign { and_leave: false }.into())
        } else {
            tabs[0].press("a3")
        }
        assert_eq!(tabs[0].play().headline, "Sending…");
        pass(&mut tabs.each_mut(), 12_000);
        tabs[0].loses_frames = false;
        pass(&mut tabs.each_mut(), 14_000);
        assert_eq!(tabs[usize::from(resigns)].play().headline, "You win!");
    }
}

#[test]
fn ranked_renju_leads_both_players_through_taraguchi_to_a_rated_end() {
    let devices: [Device; 2] = devices();
    let mut tabs = paired(&devices, "online/ranked?id=renju");
    assert!(tabs[0].play().detail.starts_with("Place a black stone in the centre."));
    let steps = "h8,Keep White,i9,Keep Black,j10,Keep White,g9,Offer ten,h9,h7,g8,i8,g7,i7,h10,f9,j9,a1,a1";
    for step in steps.split(',') {
        let mover = tabs.iter_mut().find(|tab| tab.play().board.takes_moves).unwrap();
        assert!(!mover.play().detail.is_empty(), "nothing leads to {step}");
        if step.contains(' ') {
            mover.choose(step);
        } else {
            mover.press(step);
        }
        pass(&mut tabs.each_mut(), 0);
    }
    play_out(&mut tabs, "h9 a3 f9 a5 e9");
    assert_eq!(tabs[1].play().headline, "You win!");
    assert!(tabs[1].play().owner.tally.starts_with("1362"));
}

#[test]
fn the_ranked_openings_trade_sides() {
    for (mode, first_step) in [("gomoku-swap2", "Sides are chosen"), ("connect-four", "may swap")] {
        let devices: [Device; 2] = devices();
        let tabs = paired(&devices, &format!("online/ranked?id={mode}"));
        assert!(tabs[0].play().detail.contains(first_step), "{}", tabs[0].play().detail);
    }
}

#[test]
fn a_room_takes_a_named_board_and_leaves_out_an_opening_of_another_mode() {
    let devices: [Device; 2] = devices();
    let mut host = devices[0].open("online/room?id=connect-four&size=9x7&opening=taraguchi10");
    host.choose("Open the room");
    pass(&mut [&mut host], 0);
    let mut guest = devices[1].open(host.url());
    pass(&mut [&mut host, &mut guest], 0);
    guest.send(Action::Connect.into());
    pass(&mut [&mut host, &mut guest], 0);
    let mut tabs = [host, guest];
    play_out(&mut tabs, "i1 i1");
    assert_eq!(tabs[0].words(), "9 9");
}
